"""A player's own settings and data."""

from dataclasses import asdict

from bot.play.ledger import Ledger
from bot.play.times import DAY, day_of, end_of_day
from bot.store import attempts, challenges, pauses, players, steps
from bot.store.encoding import SUMMARY_COLUMNS
from bot.store.players import Preferences
from bot.store.records import Summary


class Accounts:
    def __init__(self, ledger: Ledger) -> None:
        self._database, self._clock = ledger.database, ledger.clock

    async def preferences(self, player: int) -> Preferences:
        return await players.preferences(self._database.reads, player)

    async def prefer(self, player: int, **changes: str | bool) -> Preferences:
        async with self._database.transaction() as sql:
            for name, value in changes.items():
                await players.set_preference(sql, player, name, value)
            if changes.get("private"):
                await attempts.make_private(sql, player)
        return await self.preferences(player)

    async def export(self, player: int) -> dict[str, object]:
        """All that is held on the player, less whatever would give away a hidden card."""
        sql, now = self._database.reports, self._clock()
        games, made = await attempts.all_of(sql, player), await steps.as_stored(sql, player)
        return {
            "player": player,
            "settings": asdict(await self.preferences(player)),
            "games": [_exported(game, made.get(game.id, []), now) for game in games],
            "challenges": [
                asdict(challenge) | {"number": None if challenge.is_live else challenge.number}
                for challenge in await challenges.involving(sql, player)
            ],
            **await players.filed_rows(sql, player),
        }

    async def erase(self, player: int) -> None:
        now = self._clock()
        async with self._database.transaction() as sql:
            for game in await attempts.todays_dailies(sql, player, day_of(now)):
                await pauses.add(sql, player, f"{game} {day_of(now)}", end_of_day(now))
            recent = await challenges.involving(sql, player, since=now - 2 * DAY)
            if any(challenge.challenger == player for challenge in recent):
                await pauses.add(sql, player, pauses.CHALLENGING, now + DAY)
            await challenges.forget_player(sql, player)
            await players.erase(sql, player)

    async def forget_ended_pauses(self) -> None:
        async with self._database.transaction() as sql:
            await pauses.forget_ended(sql, self._clock())


def _exported(attempt: Summary, made: list[str], now: int) -> dict[str, object]:
    return {
        **{name: getattr(attempt, name) for name in SUMMARY_COLUMNS},
        "game": attempt.game.id,
        "number": attempt.public_number(now),
        "steps": None if attempt.is_embargoed(now) else made,
    }
