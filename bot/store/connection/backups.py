"""The backups that the bot makes unasked, in a folder beside its SQLite file.

Each day that the bot runs has a numbered folder, such as `12_2026-03-11`. A day begins whenever
the date differs from the last one's, and only the numbers say which is older. So a wrong date,
ahead or behind, costs one day of the seven and stops nothing.
"""

import asyncio
import logging
import re
import shutil
import threading
from pathlib import Path

from bot.model.clocks import system_clock
from bot.model.errors import StoreError
from bot.model.times import Clock, day_of
from bot.store.connection.copying import PARTIAL, back_up

log = logging.getLogger(__name__)

DAYS_KEPT = 7
"""Players are told this: it is how long what they delete lives on."""
_LEAST_ROOM = 50_000_000
_DAY_FOLDER = re.compile(r"(\d+)_\d{4}-\d\d-\d\d")


class Backups:
    def __init__(self, database: Path, *, are_on: bool = True, clock: Clock = system_clock) -> None:
        self._database, self.are_on, self._clock = database, are_on, clock
        self.folder = database.with_name(f"{database.stem}-backups")
        self._last_warning = ""

    async def before_upgrade(self, schema: int) -> None:
        await self._attempt(f"before-upgrade-{schema}.db", again=True)

    async def daily(self) -> None:
        """Call it often. Even when backups are off, it lets the old ones expire."""
        await self._attempt("daily.db", again=False)

    def files(self) -> list[Path]:
        """Oldest first. On the day of an upgrade, its backup counts as the older."""
        return [file for day in self._days() for file in sorted(day.glob("*.db"))]

    def size(self) -> int:
        """The most that one more could take."""
        parts = (self._database, Path(f"{self._database}-wal"))
        return sum(part.stat().st_size for part in parts if part.exists())

    def room_for_database(self) -> int:
        """What backups leave free. A migration may write the whole database again."""
        return max(self.size(), _LEAST_ROOM)

    def free_space(self) -> int:
        return shutil.disk_usage(next(filter(Path.exists, self._database.parents))).free

    async def _attempt(self, name: str, *, again: bool) -> None:
        stop = threading.Event()
        try:
            await asyncio.to_thread(self._keep_up, name, again, stop)
        except (StoreError, OSError) as error:
            warning = f"No {name} backup was made for {day_of(self._clock())}: {error}"
            if warning != self._last_warning:
                log.warning("%s. Run `bisley-bot doctor`.", warning)
            self._last_warning = warning
        finally:
            stop.set()

    def _keep_up(self, name: str, again: bool, stop: threading.Event) -> None:
        for abandoned in self.folder.glob(f"*/*{PARTIAL}*"):
            abandoned.unlink(missing_ok=True)
        if not (self.are_on or self.files()):
            return
        file = self._today() / name
        if not self.are_on:
            return
        is_due = again or not file.exists()
        has_room = self._make_room(self.room_for_database() + (self.size() if is_due else 0))
        if is_due and not has_room:
            raise StoreError("it would leave the database too little of the disk")
        if is_due:
            back_up(self._database, file, stop.is_set)
            log.info("Backed up to %s", file)

    def _days(self) -> list[Path]:
        """Oldest first."""
        days = (each for each in self.folder.glob("*") if _DAY_FOLDER.fullmatch(each.name))
        return sorted(days, key=_number)

    def _today(self) -> Path:
        days, date = self._days(), day_of(self._clock())
        if days and days[-1].name.endswith(date):
            return days[-1]
        # First, so that they expire even on a disk too full for a new folder.
        for expired in days[: 1 - DAYS_KEPT]:
            shutil.rmtree(expired)
        today = self.folder / f"{_number(days[-1]) + 1 if days else 1}_{date}"
        for folder in (self.folder, today):
            folder.mkdir(mode=0o700, exist_ok=True)
        return today

    def _make_room(self, needed: int) -> bool:
        """Older backups give way, but never the newest."""
        older = self.files()[:-1]
        while older and self.free_space() < needed:
            log.warning("The disk is nearly full, so the backup %s is deleted.", older[0])
            older.pop(0).unlink()
        return self.free_space() >= needed


def _number(day: Path) -> int:
    return int(day.name.partition("_")[0])
