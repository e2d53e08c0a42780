"""Who should have a server's champion's role, and who has it from the bot."""

from typing import NamedTuple

from bot.model.servers import RoleHolder
from bot.model.times import Clock
from bot.play.consequences import schedule_handover
from bot.store import servers
from bot.store.connection.database import Database
from bot.store.events import roles, seasons


class Handover(NamedTuple):
    take: list[RoleHolder]
    give: list[RoleHolder]


class ChampionRoles:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def chosen(self, guild: int) -> int | None:
        return await roles.chosen(self._database.reads, guild)

    async def choose(self, guild: int, role: int | None) -> None:
        async with self._database.transaction() as sql:
            await servers.lock(sql, guild)
            await roles.choose(sql, guild, role)
            await schedule_handover(sql, guild, self._clock())

    async def hand_over(self, guild: int) -> None:
        await schedule_handover(self._database.writes, guild, self._clock())

    async def handover(self, guild: int) -> Handover:
        """It belongs to the champions of the latest season to close."""
        sql = self._database.reads
        role, closed = await self.chosen(guild), await seasons.closed(sql, guild)
        champions = await seasons.champions(sql, guild, closed[-1]) if closed else []
        due = [RoleHolder(role, each.player) for each in champions] if role else []
        holders = await roles.holders(sql, guild)
        return Handover([each for each in holders if each not in due], due)

    async def note_giving(self, guild: int, holder: RoleHolder) -> bool:
        """Before it is given, so that no stop in between leaves it with them for good."""
        return await roles.add_holder(self._database.writes, guild, holder)

    async def note_taken(self, guild: int, holder: RoleHolder) -> None:
        await roles.remove_holder(self._database.writes, guild, holder)
