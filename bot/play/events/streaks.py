"""Daily streaks: a player's, with the reminder that it is about to end, and a server's."""

from bot.model.days import GRACE, Day
from bot.model.events.streaks import REMINDER_HOUR, Streak, Turn, streak_of
from bot.model.players import Player
from bot.model.times import Clock, days_after
from bot.model.todos import Todo
from bot.play.consequences import schedule_reminder
from bot.play.events.timekeeper import Timekeeper
from bot.store import players, servers
from bot.store.connection.database import Database
from bot.store.events import calendars, seasons

_MONTH = 31
"""How many of a server's days are read at a time."""


class Streaks:
    def __init__(self, database: Database, clock: Clock, timekeeper: Timekeeper) -> None:
        self._database, self._clock, self._timekeeper = database, clock, timekeeper

    async def of(self, player: Player) -> Streak:
        """With a daily of any game won, with or without help."""
        calendar = await calendars.of_player(self._database.reads, player)
        moment = self._clock() - GRACE  # yesterday's may still be under way
        won = await seasons.daily_wins(self._database.reports, player.id)
        return await self._streak(player.id, won, Turn(calendar.today(moment), moment))

    async def up_to(self, player: int, day: Day) -> int:
        """A day does not break it until it is over."""
        wins, now = await seasons.daily_wins(self._database.reports, player), self._clock()
        won = [each for each in wins if each.day.start <= day.start]
        turn = Turn(day, now) if now < day.deadline else Turn(day.next, day.end)
        return (await self._streak(player, won, turn)).days

    async def of_server(self, guild: int, today: Day) -> int:
        """Days in a row, before `today`, on which a member won the server's daily."""
        sql, outages = self._database.reports, await self._timekeeper.outages()
        calendar, won, earliest = await calendars.of(sql, guild), list[Day](), today

        def length(days: list[Day]) -> int:
            turns = (Turn(day, day.start) for day in days)
            return streak_of(turns, Turn(today, today.start), outages).days

        while True:
            days = [calendar.day(days_after(earliest.date, -n)) for n in range(1, _MONTH + 1)]
            won += await seasons.days_won(sql, guild, calendar, days)
            streak, earliest = length(won), days[-1]
            # Done once a win on the day before would add nothing.
            if length([calendar.before(earliest), *won]) == streak:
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

    async def _streak(self, player: int, won: list[Turn], now: Turn) -> Streak:
        sql = self._database.reports
        theirs = [await calendars.of(sql, guild) for guild in await servers.guilds_of(sql, player)]
        return streak_of(won, now, await self._timekeeper.outages(), theirs)
