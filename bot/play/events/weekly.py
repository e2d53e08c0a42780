"""A server's weekly race: when it is announced, and when it starts."""

from typing import Any

from bot.model.servers import WeeklyRace
from bot.model.times import HOUR, MINUTE, Clock
from bot.model.todos import Todo, Work
from bot.store import servers, todos
from bot.store.connection.database import Database, Sql
from bot.store.events import calendars
from engine import Game

WEEKLY_RACE_MINUTES = 15
NOTICE = HOUR
"""How long before its start it is announced."""

_WORK = {Work.ANNOUNCE_WEEKLY_RACE: NOTICE, Work.START_WEEKLY_RACE: 0}


class WeeklyRaces:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def of(self, guild: int) -> WeeklyRace:
        return await servers.weekly_race(self._database.reads, guild)

    async def next_start(self, guild: int) -> int | None:
        return await next_race(self._database.reads, guild, self._clock())

    async def game_at(self, guild: int, start: int) -> Game:
        calendar = await calendars.of(self._database.reads, guild)
        return calendar.game_on(calendar.today(start).date)

    async def change(self, guild: int, **changes: Any) -> None:
        async with self._database.transaction() as sql:
            await servers.lock(sql, guild)
            race = await servers.weekly_race(sql, guild)
            await servers.set_weekly_race(sql, guild, race._replace(**changes))
            await reschedule(sql, guild, self._clock())

    async def schedule_next(self, guild: int) -> None:
        async with self._database.transaction() as sql:
            await servers.lock(sql, guild)
            await _schedule(sql, guild, self._clock())


async def reschedule(sql: Sql, guild: int, now: int) -> None:
    for work in _WORK:
        await todos.cancel(sql, work, guild=guild)
    await _schedule(sql, guild, now)


async def _schedule(sql: Sql, guild: int, now: int) -> None:
    if start := await next_race(sql, guild, now):
        for work, ahead in _WORK.items():
            # Notice of one that is set up at the last moment waits for the manager to finish.
            due = max(start - ahead, min(now + MINUTE, start))
            await todos.add(sql, Todo(work, str(start), due, guild, id=f"{guild} {work} {start}"))


async def next_race(sql: Sql, guild: int, now: int) -> int | None:
    race = await servers.weekly_race(sql, guild)
    return race.next_start(await calendars.of(sql, guild), now) if race.channel else None
