"""Running every check, and printing a line for each."""

import asyncio
import sys
from collections.abc import AsyncIterator
from difflib import get_close_matches
from importlib.metadata import version

from dotenv import dotenv_values

from bot.cli.doctor.asking import check_discord
from bot.cli.doctor.findings import Finding, Grade, fail, ok, skip, warn
from bot.cli.doctor.storage import check_storage
from bot.cli.doctor.workers import check_workers
from bot.cli.exits import TRY_LATER, StopError
from bot.cli.logs import start_logging
from bot.cli.maintenance import ask_health
from bot.cli.settings import ENV_ENCODING, ENV_FILE, Settings, load_settings


def doctor() -> None:
    start_logging("ERROR")
    findings = asyncio.run(_report())
    grades = [each.grade for each in findings]
    if Grade.FAIL in grades:
        print("\nMend what is marked FAIL, from the top, and run this again.")
    else:
        print("\nNothing failed." + (" See what is marked WARN." if Grade.WARN in grades else ""))
    if statuses := [each.status for each in findings if each.status]:
        # Trying later is the answer only if nothing else is wrong.
        sys.exit(next((each for each in statuses if each != TRY_LATER), TRY_LATER))


async def _report() -> list[Finding]:
    findings = []
    async for finding in examine():
        print(finding, flush=True)
        findings.append(finding)
    return findings


async def examine() -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except StopError as error:
        yield fail("Settings", str(error), error.status)
        yield skip("The rest", "It depends on the settings.")
        return
    yield _check_env_file()
    for check in (check_discord, check_storage):
        async for finding in check(settings):
            yield finding
    yield await check_workers(settings.solver_memory_mb)
    if settings.health_port:
        yield await asyncio.to_thread(_check_health, settings)


def _check_env_file() -> Finding:
    release, file = f"Release {version('bisley-bot')}", ENV_FILE.absolute()
    if not file.is_file():
        if file.with_name(f"{file.name}.txt").exists():
            return warn("Settings", f"{file}.txt is not read: rename it to {file.name}.")
        return ok("Settings", f"{release}, set up by the environment. There is no {file}.")
    known = [name.upper() for name in Settings.model_fields]
    written = {
        key.upper(): value for key, value in dotenv_values(file, encoding=ENV_ENCODING).items()
    }
    for name in written:
        if name not in known and (meant := get_close_matches(name, known, 1, cutoff=0.8)):
            return warn("Settings", f"{name} in {file} is no setting: did you mean {meant[0]}?")
    if written.get("DISCORD_TOKEN") and sys.platform != "win32" and file.stat().st_mode & 0o044:
        return warn("Settings", f"Other users can read the token: run chmod 600 {file}")
    return ok("Settings", f"{release}, set up by {file} and the environment.")


def _check_health(settings: Settings) -> Finding:
    try:
        ask_health(settings)
    except StopError as error:
        return warn("Running", f"{error} Start it, or read its log.")
    return ok("Running", "The bot is up, and connected to Discord.")
