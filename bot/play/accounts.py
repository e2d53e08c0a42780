"""A player's own settings and data."""

from dataclasses import asdict

from bot.play.ledger import Ledger
from bot.store import attempts, challenges, players, steps
from bot.store.encoding import SUMMARY_COLUMNS, DamagedSaveError
from bot.store.players import Preferences
from bot.store.records import Summary
from engine.moves import format_line


class Accounts:
    def __init__(self, ledger: Ledger) -> None:
        self._database, self._clock = ledger.database, ledger.clock

    async def preferences(self, player: int) -> Preferences:
        return await players.preferences(self._database.reads, player)

    async def prefer(self, player: int, **changes: str | bool) -> Preferences:
        async with self._database.transaction() as sql:
            for name, value in changes.items():
                await players.set_preference(sql, player, name, value)
        return await self.preferences(player)

    async def export(self, player: int) -> dict[str, object]:
        """All that is held on the player, less whatever would give away a hidden card."""
        sql = self._database.reports
        return {
            "player": player,
            "settings": asdict(await self.preferences(player)),
            "games": [await self._export_game(game) for game in await attempts.all_of(sql, player)],
            "challenges": [
                asdict(challenge) | {"number": None if challenge.is_live else challenge.number}
                for challenge in await challenges.involving(sql, player)
            ],
            **await players.filed_rows(sql, player),
        }

    async def erase(self, player: int) -> None:
        async with self._database.transaction() as sql:
            await players.erase(sql, player)

    async def _export_game(self, attempt: Summary) -> dict[str, object]:
        now = self._clock()
        record: list[str] | None = None
        if not attempt.is_embargoed(now):
            try:
                record = list(map(format_line, await steps.moves(self._database.reports, attempt)))
            except DamagedSaveError:
                record = None
        return {
            **{name: getattr(attempt, name) for name in SUMMARY_COLUMNS},
            "game": attempt.game.id,
            "number": attempt.public_number(now),
            "steps": record,
        }
