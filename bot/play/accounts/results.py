"""Looking up stats: one player's, two players', a server's."""

from collections import Counter

from bot.model.events.ranking import compare
from bot.model.games.attempts import Summary
from bot.model.players import Player
from bot.model.stats import HeadToHead, Leaderboard, Measure, Page, Stats, Tally, next_level
from bot.model.times import MINUTE, Clock
from bot.play.refusals import Refusal, RefusedError
from bot.store import leaderboards, players
from bot.store.connection.database import Database
from bot.store.events import calendars
from bot.store.games import attempts, tallies
from bot.store.games.tallies import ALL_GAMES
from bot.store.puzzles import puzzle_visits
from engine import GAMES, Game

RECENT_RESULTS = 10
HISTORY_PAGE = 5


class Results:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._reads, self._reports, self._clock = database.reads, database.reports, clock

    async def tally(self, player: int, game: Game) -> Tally:
        return (await tallies.by_game(self._reads, player)).get(game.id, Tally())

    async def is_first_game(self, attempt: Summary) -> bool:
        return attempt.is_untouched and await attempts.is_first(self._reads, attempt)

    async def lost_just_before(self, dealt: Summary, *, in_public: bool) -> str | None:
        """The game that this one follows, if that was lost."""
        return await attempts.lost_since(
            self._reads, dealt, dealt.shown_at - MINUTE, in_public=in_public
        )

    async def next_level(self, won: Summary) -> str | None:
        """The difficulty that the winner is ready for."""
        return next_level(
            won, await tallies.latest_results(self._reads, won.player, RECENT_RESULTS)
        )

    async def stats(self, asker: Player, subject: Player, game: Game | None) -> Stats:
        if subject.id != asker.id and (await players.preferences(self._reports, subject.id)).hidden:
            raise RefusedError(Refusal.STATS_HIDDEN, name=subject.name)
        key = _key(game)
        by_id = await tallies.by_game(self._reports, subject.id)
        tally = by_id.get(key, Tally())
        rank = None
        if asker.guild is not None and tally.clean_wins:
            rank = await leaderboards.rank_by_clean_wins(
                self._reports, asker.guild, subject.id, game=key, clean_wins=tally.clean_wins
            )
        recent = await tallies.recent_wins(self._reports, subject.id, key, RECENT_RESULTS)
        by_game = {each: by_id[each.id] for each in GAMES.values() if each.id in by_id}
        puzzles = await puzzle_visits.stats(self._reports, subject.id)
        return Stats(tally, by_game, recent, rank, puzzles)

    async def compare(
        self, player: Player, other: Player, game: Game | None
    ) -> tuple[Stats, Stats, HeadToHead]:
        if player.id == other.id:
            raise RefusedError(Refusal.COMPARING_WITH_SELF)
        stats = await self.stats(player, player, game), await self.stats(player, other, game)
        ours = await tallies.results_in_common(self._reports, player.id, other.id, _key(game))
        theirs = await tallies.results_in_common(self._reports, other.id, player.id, _key(game))
        # Whoever chose a deal by its number may have seen it solved, so like meets only like.
        both = ((ours[deal], theirs[deal]) for deal in ours.keys() & theirs.keys())
        signs = Counter(
            compare(our, their) for our, their in both if our.bot_chose == their.bot_chose
        )
        return *stats, HeadToHead(ahead=signs[-1], level=signs[0], behind=signs[1])

    async def leaderboard(self, player: Player, which: Leaderboard) -> Page:
        if player.guild is None:
            raise RefusedError(Refusal.LEADERBOARD_NEEDS_A_SERVER)
        if which.measure is Measure.SEASON:
            calendar = await calendars.of(self._reports, player.guild)
            season = which.season or calendar.today(self._clock()).season
            return await leaderboards.season_page(
                self._reports, player.guild, player.id, season, max(which.page, 0)
            )
        if which.measure.is_of_puzzles:
            return await leaderboards.puzzle_page(
                self._reports, player.guild, player.id, which.measure, max(which.page, 0)
            )
        return await leaderboards.page(
            self._reports,
            player.guild,
            player.id,
            game=_key(which.game),
            measure=which.measure,
            period=which.period.key(self._clock()),
            index=max(which.page, 0),
        )

    async def history(self, player: int, index: int) -> tuple[list[Summary], bool]:
        """A page of past games, and whether there are older ones."""
        found = await attempts.finished(
            self._reports, player, skip=max(index, 0) * HISTORY_PAGE, count=HISTORY_PAGE + 1
        )
        return found[:HISTORY_PAGE], len(found) > HISTORY_PAGE


def _key(game: Game | None) -> str:
    return game.id if game else ALL_GAMES
