"""What the database holds while nothing is under way, and the rules worked out afresh from it."""

from collections import defaultdict
from datetime import UTC, datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from bot.model.ratings import Rating
from engine import GAMES

_TABLES = (
    *("attempts", "events", "players", "tallies", "public_channels", "daily_posts"),
    *("members", "daily_games", "season_scores", "entrants"),
    *("daily_zones", "voids", "closed_seasons", "contenders", "champions", "role_holders", "todos"),
    *("puzzles", "puzzle_visits", "puzzle_stats"),
)
_COUNTED = ("solved", "missed")
_FURTHEST_EAST = "Pacific/Kiritimati"


class Records:
    @classmethod
    async def read(cls, database, now):
        return cls(now, {n: await database.reads.rows(f"SELECT * FROM {n}") for n in _TABLES})

    def __init__(self, now, rows):
        self.now, self.events, self._rows = now, rows["events"], rows
        # No server's month is ahead of this.
        self._season = f"{datetime.fromtimestamp(now // 1000, ZoneInfo(_FURTHEST_EAST)):%Y-%m}"
        players, tallies = rows["players"], rows["tallies"]
        self.attempts = {row["id"]: row for row in rows["attempts"]}
        self.hidden = {row["id"] for row in players if row["hidden"]}
        self.usually_private = {row["id"] for row in players if row["private"]}
        self.tallies = {(r.pop("player"), r.pop("game"), r.pop("period")): r for r in tallies}
        self.public_channels = {row["channel"] for row in rows["public_channels"]}
        self.daily_channels = {row["channel"] for row in rows["daily_posts"]}
        self.entrants = {(row["event"], row["player"]) for row in rows["entrants"]}
        self.season_points = {
            (row["guild"], row["season"], row["player"]): row["points"]
            for row in rows["season_scores"]
        }
        self.reminded = {row["id"] for row in players if row["reminder"]}
        self.excluded = {(r["guild"], r["player"]) for r in rows["members"] if r["excluded"]}
        self.champions = {(r["guild"], r["season"], r["player"]) for r in rows["champions"]}
        leaving = (todo["subject"] for todo in rows["todos"] if todo["work"] == "take-role")
        self.given_the_role = {row["player"] for row in rows["role_holders"]}
        self.given_the_role |= {int(each.split()[1]) for each in leaving}
        self.visits = {row["id"]: row for row in rows["puzzle_visits"]}
        self.puzzle_totals = {
            row["player"]: (row["played"], row["solved"], round(row["rating"] - Rating().value))
            for row in rows["puzzle_stats"]
            if row["played"]
        }

    def excludes(self, channel):
        return bool(self.public_channels) and channel not in self.public_channels

    def is_private(self, attempt):
        if attempt["event"] or attempt["audience"] == "private":
            return True
        return attempt["audience"] == "usual" and attempt["player"] in self.usually_private

    def is_secret(self, attempt):
        """Whether its deal's number is."""
        if attempt["deadline"] and self.now < attempt["deadline"]:
            return True
        in_play = attempt["state"] == "open" and attempt["bot_chose"]
        return bool(in_play and GAMES[attempt["game"]].hides_cards)

    def numbers(self, *, secret):
        found = {a["number"] for a in self.attempts.values() if self.is_secret(a) == secret}
        return found | {e["number"] for e in self.events if self._is_on(e) == secret}

    def _is_on(self, event):
        return event["stage"] == "playing" and self.now < event["deadline"]

    def recount(self):
        """In the shape of `tallies`."""
        results = [
            attempt
            for attempt in self.attempts.values()
            if attempt["state"] in ("won", "lost")
            and attempt["started"]
            and attempt["mode"] not in ("practice", "table")
        ]
        filed = defaultdict(list)
        for result in sorted(results, key=lambda result: result["ordinal"]):
            ended = datetime.fromtimestamp(result["ended_at"] // 1000, UTC)
            for period in ("all", f"{ended:%Y-%m}", f"{ended:%G-W%V}"):
                for game in ("*", result["game"]):
                    filed[result["player"], game, period].append(result)
        return {key: _totals(each) for key, each in filed.items()}

    def recount_puzzles(self):
        """In the shape of `puzzle_totals`: rated first tries, those solved, and the gain."""
        rated = {row["id"] for row in self._rows["puzzles"] if row["rating"] is not None}
        counted = defaultdict(list)
        for each in self.visits.values():
            if each["is_dealt"] and each["puzzle"] in rated and each["result"] in _COUNTED:
                counted[each["player"]].append((1, each["result"] == "solved", each["gain"]))
        return {
            player: tuple(map(sum, zip(*all_, strict=True))) for player, all_ in counted.items()
        }

    def recount_season(self):
        """In the shape of `season_points`."""
        scores = defaultdict(list)
        for each in self.attempts.values():
            is_over = each["state"] in ("won", "lost")
            if each["mode"] == "daily" and is_over:
                for guild in self._guilds_of(each["player"]):
                    if each["score"] and self._counts_in(guild, each):
                        scores[guild, each["event"][:7], each["player"]].append(each["score"])
        # A newcomer brings only this month's dailies along.
        counted = (key for key in scores if key[1] == self._season or key in self.season_points)
        return {key: sum(sorted(scores[key])[-20:]) for key in counted}

    def recount_champions(self):
        """In the shape of `champions`."""
        points, champions = self.recount_season(), set()
        contenders = {(r["guild"], r["season"], r["player"]) for r in self._rows["contenders"]}
        running = {key for key in contenders & points.keys() if key[::2] not in self.excluded}
        for closed in self._rows["closed_seasons"]:
            rivals = [key for key in running if key[:2] == (closed["guild"], closed["season"])]
            best = max([closed["vacated_points"], *map(points.get, rivals)])
            champions |= {key for key in rivals if points[key] == best}
        return champions

    def _guilds_of(self, player):
        return [row["guild"] for row in self._rows["members"] if row["player"] == player]

    def _counts_in(self, guild, daily):
        day, _, zone = daily["event"].partition(" ")
        game = self._in_force("daily_games", "game", guild, day) or "bisley"
        its_zone = self._in_force("daily_zones", "zone", guild, day) or "UTC"
        voids = {row["attempt"] for row in self._rows["voids"] if row["guild"] == guild}
        return (daily["game"], zone or "UTC") == (game, its_zone) and daily["id"] not in voids

    def _in_force(self, table, column, guild, day):
        chosen = (row for row in self._rows[table] if row["guild"] == guild)
        so_far = [(row["from_day"], row[column]) for row in chosen if row["from_day"] <= day]
        return max(so_far)[1] if so_far else None


def _totals(results):
    ranked = [each for each in results if each["bot_chose"]]
    wins = [each["state"] == "won" for each in results]
    are_clean = [each["state"] == "won" and not each["assists"] for each in ranked]
    clean = [each for each, is_clean in zip(ranked, are_clean, strict=True) if is_clean]
    timed = [each for each in clean if each["is_timed"] and each["ended_at"] >= each["shown_at"]]
    return {
        "played": len(results),
        "wins": sum(wins),
        "streak": _runs(wins)[-1],
        "best_streak": max(_runs(wins)),
        "ranked": len(ranked),
        "ranked_wins": sum(each["state"] == "won" for each in ranked),
        "clean_wins": len(clean),
        "clean_streak": _runs(are_clean)[-1],
        "best_clean_streak": max(_runs(are_clean)),
        "fewest_moves": min((each["moves"] for each in clean), default=None),
        "perfect": sum(each["moves"] <= (each["par"] or 0) for each in clean),
        "par_wins": sum(bool(each["par"]) for each in clean),
        "over_par": sum(each["moves"] - each["par"] for each in clean if each["par"]),
        "best_time": min((each["ended_at"] - each["shown_at"] for each in timed), default=None),
    }


def _runs(flags):
    return [sum(run) for _flag, run in groupby(flags)] or [0]
