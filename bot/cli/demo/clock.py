"""The demo's time: the real time, and the days that have been skipped."""

from bot.model.clocks import system_clock
from bot.model.times import DAY
from bot.store.connection.database import Sql


class DemoClock:
    """The days are saved with the games, or a restart would turn their time back."""

    def __init__(self) -> None:
        self._days = 0.0

    def __call__(self) -> int:
        return system_clock() + round(self._days * DAY)

    async def resume(self, sql: Sql) -> bool:
        """False if the demo has never run on this database."""
        await sql.run("CREATE TABLE IF NOT EXISTS demo_clock (days REAL NOT NULL)")
        days = await sql.value("SELECT days FROM demo_clock")
        if days is None:
            await sql.run("INSERT INTO demo_clock VALUES (0)")
        self._days = days or 0
        return days is not None

    async def skip_to(self, sql: Sql, moment: int) -> None:
        self._days += (moment - self()) / DAY
        await sql.run("UPDATE demo_clock SET days = :days", days=self._days)
