"""The database, the disk that it is on, and its backups."""

import os
from collections.abc import AsyncIterator

from bot.cli.causes import naming_the_cause
from bot.cli.doctor.findings import Finding, fail, ok, skip, warn
from bot.cli.exits import FAILED, StopError
from bot.cli.settings import Settings
from bot.model.clocks import system_clock
from bot.model.times import HOUR, SECOND
from bot.store.connection.backups import Backups
from bot.store.connection.inspecting import inspect
from bot.store.connection.opening import migrations

_OVERDUE_HOURS = 25


async def check_storage(settings: Settings) -> AsyncIterator[Finding]:
    yield await _database(settings.database_url)
    backups = settings.backups_of(settings.database_url)
    if backups is None:
        yield skip("Backups", "Only SQLite is backed up. For PostgreSQL, use pg_dump.")
        return
    for subject, check in (("Disk", _disk), ("Backups", _backups)):
        try:
            yield check(backups)
        except OSError as error:
            cure = "run this as the bot's user, who must own it"
            yield fail(subject, f"Cannot read {error.filename}: {cure}.", FAILED)


async def _database(url: str) -> Finding:
    try:
        with naming_the_cause():
            location, schema = await inspect(url)
    except StopError as error:
        return fail("Database", str(error), error.status)
    if not schema:
        cure = "start the bot, which sets it up. If it has run before, check DATABASE_URL"
        return warn("Database", f"There is nothing yet in {location}: {cure}.")
    if schema < len(migrations()):
        return ok("Database", f"{location} is from an earlier release. The next start upgrades it.")
    return ok("Database", f"{location} is readable, writable and up to date.")


def _disk(backups: Backups) -> Finding:
    free, needed = backups.free_space(), backups.room_for_database()
    if free < needed:
        problem = f"Only {_mb(free)} is free, and the database may need {_mb(needed)}"
        return fail("Disk", f"{problem}: free some space.", FAILED)
    if backups.are_on and free < needed + backups.size():
        problem = f"Only {_mb(free)} is free, and a backup needs {_mb(needed + backups.size())}"
        return warn("Disk", f"{problem}: free some space.")
    return ok("Disk", f"{_mb(free)} is free, and the database takes {_mb(backups.size())}.")


def _backups(backups: Backups) -> Finding:
    folder = backups.folder
    if not backups.are_on:
        return skip("Backups", "BACKUPS is off, so make your own with `bisley-bot backup`.")
    if folder.exists() and not (folder.is_dir() and os.access(folder, os.R_OK | os.W_OK)):
        cure = "make it a folder that the bot's user owns"
        return fail("Backups", f"The bot may not write in {folder}: {cure}.", FAILED)
    if not (files := backups.files()):
        cure = "the first is made a minute after the bot starts, or its log says why not"
        return warn("Backups", f"There is none in {folder}: {cure}.")
    hours = (system_clock() - files[-1].stat().st_mtime * SECOND) / HOUR
    if hours < -1:
        return warn("Backups", f"{files[-1]} is dated in the future: check this machine's clock.")
    last = f"The last is {max(hours, 0):.0f} h old"
    if hours > _OVERDUE_HOURS:
        return warn("Backups", f"{last}: keep the bot running, or see why not in its log.")
    return ok("Backups", f"{last}: {files[-1]}")


def _mb(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"
