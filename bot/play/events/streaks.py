"""Daily streaks: a player's, with the reminder that it is about to end, and a server's."""

from bot.model.days import GRACE, Day
from bot.model.players import Player
from bot.model.streaks import REMINDER_HOUR, Streak, streak_of
from bot.model.times import Clock, days_after
from bot.model.todos import Todo
from bot.play.consequences import schedule_reminder
from bot.play.events.timekeeper import Timekeeper
from bot.store import calendars, players, seasons
from bot.store.database import Database

_MONTH = 31
"""How many of a server's days are read at a time."""


class Streaks:
    def __init__(self, database: Database, clock: Clock, timekeeper: Timekeeper) -> None:
        self._database, self._clock, self._timekeeper = database, clock, timekeeper

    async def of(self, player: Player) -> Streak:
        """With a daily of any game won, with or without help."""
        calendar = await calendars.of_player(self._database.reads, player)
        # Yesterday's may still be under way.
        today = calendar.today(self._clock() - GRACE)
        streak = streak_of(await self._won(player.id), today, await self._timekeeper.outages())
        if streak.last_chance is None:
            return streak
        return streak._replace(last_chance=calendar.in_place_of(streak.last_chance))

    async def up_to(self, player: int, day: Day) -> int:
        """A day does not break it until it is over."""
        won = (each for each in await self._won(player) if each.start <= day.start)
        today = day if self._clock() < day.deadline else day.next
        return streak_of(won, today, await self._timekeeper.outages()).days

    async def of_server(self, guild: int, today: Day) -> int:
        """Days in a row, before `today`, on which a member won the server's daily."""
        sql, outages = self._database.reports, await self._timekeeper.outages()
        calendar, won, earliest = await calendars.of(sql, guild), list[Day](), today
        while True:
            days = [calendar.day(days_after(earliest.date, -n)) for n in range(1, _MONTH + 1)]
            won += await seasons.days_won(sql, guild, calendar, days)
            streak, earliest = streak_of(won, today, outages).days, days[-1]
            # Done once a win on the day before would add nothing.
            if streak_of([calendar.before(earliest), *won], today, outages).days == streak:
                return streak

    async def about_to_end(self, todo: Todo) -> Streak | None:
        """The streak that a reminder is for, if it is still wanted and there is still time."""
        player = Player(int(todo.subject), "")
        if not (await players.preferences(self._database.reads, player.id)).reminder:
            return None
        streak = await self.of(player)
        if streak.last_chance is None or self._clock() >= streak.last_chance.end:
            return None
        if streak.last_chance.at(REMINDER_HOUR) != todo.owed_from:
            await schedule_reminder(self._database.writes, player.id, streak.last_chance)
            return None
        return streak

    async def _won(self, player: int) -> list[Day]:
        results = await seasons.daily_results(self._database.reports, player)
        return [each.day for each in results if each.is_won]
