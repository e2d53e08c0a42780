"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AsyncExitStack, suppress

from bot.chat.accounts.host import Host
from bot.chat.plumbing.client import BisleyClient
from bot.cli.causes import naming_the_cause
from bot.cli.exits import StopError
from bot.cli.first_run import ask_for_token
from bot.cli.logs import start_logging
from bot.cli.monitoring import serve_monitoring
from bot.cli.schedule import start_schedule
from bot.cli.services import Workers, open_services
from bot.cli.settings import Settings, load_settings
from bot.cli.wiring import Bot
from bot.model.times import SECOND
from bot.workers.child import NICEST

if sys.platform == "win32":
    from asyncio import run as run_event_loop
else:
    from uvloop import run as run_event_loop

log = logging.getLogger(__name__)

# Docker allows ten seconds between SIGTERM and SIGKILL.
_GRACE_SECONDS = 7
_LOGINS_KEPT_BACK = 50


def run() -> None:
    settings = load_settings()
    secret = settings.discord_token
    token = secret.get_secret_value() if secret else ask_for_token()
    start_logging(settings.log_level, token)
    try:
        with naming_the_cause():
            run_event_loop(_serve(settings, token))
    except StopError as error:
        raise StopError(f"{error} `bisley-bot doctor` checks the rest.", error.status) from None


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl+C."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels the main task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _serve(settings: Settings, token: str) -> None:
    async with AsyncExitStack() as stack:
        workers = Workers(settings.solver_workers, settings.solver_memory_mb, NICEST)
        backups = settings.backups_of(settings.database_url)
        services = await stack.enter_async_context(
            open_services(settings.database_url, workers=workers, backups=backups)
        )
        log.info("Games are saved in %s", services.database.location)
        client = await stack.enter_async_context(
            BisleyClient(settings.shard_count, settings.shard_ids)
        )
        policy = str(settings.privacy_url) if settings.privacy_url else None
        host = Host(policy, settings.support_contact, bool(backups and backups.are_on))
        bot = Bot(services, client, host=host)
        if settings.health_port:
            await stack.enter_async_context(
                serve_monitoring(bot, settings.health_host, settings.health_port)
            )
        stop = asyncio.create_task(stop_signal().wait())
        stack.callback(stop.cancel)
        await _unless_stopped(asyncio.create_task(_log_in(client, token)), stop)
        if not stop.done():
            _shorten_pauses()
            await _play_until_stopped(bot, stop)


async def _unless_stopped(work: asyncio.Task[None], stop: asyncio.Task[object]) -> None:
    try:
        await asyncio.wait((work, stop), return_when=asyncio.FIRST_COMPLETED)
    finally:
        work.cancel()
    with suppress(asyncio.CancelledError):
        await work


async def _log_in(client: BisleyClient, token: str) -> None:
    await client.login(token)
    await _ration_logins(client)


async def _ration_logins(client: BisleyClient) -> None:
    """Discord resets a token that uses up its logins, as a supervisor's crash loop could."""
    limits = await client.fetch_session_start_limits()
    if limits.remaining < limits.total // 2:
        shards = len(client.shard_ids or range(client.shard_count or 1))
        starts_left = max((limits.remaining - _LOGINS_KEPT_BACK) // shards, 1)
        seconds = limits.reset_after / SECOND / starts_left
        log.warning(
            "Only %d of Discord's %d logins a day are left, so I will connect in %.0f s.",
            *(limits.remaining, limits.total, seconds),
        )
        await asyncio.sleep(seconds)


def _shorten_pauses() -> None:
    # What start-up made lives for good, and scanning it would pause every move in hand.
    gc.freeze()
    # By default a tap's objects outlive a collection or two, and so bring on full ones.
    gc.set_threshold(5000)
    # SQLite's threads need the interpreter several times a statement, and would wait 5 ms each.
    sys.setswitchinterval(0.0005)


async def _play_until_stopped(bot: Bot, stop: asyncio.Task[object]) -> None:
    client = bot.client
    connection = asyncio.create_task(client.connect())
    starting = map(asyncio.create_task, (_greet(client), bot.services.workers.coaches.start()))
    background = [*starting, *start_schedule(bot)]
    try:
        await asyncio.wait((connection, stop), return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
    finally:
        log.info("Stopping.")
        await bot.router.finish_moves_in_hand(_GRACE_SECONDS)
        for task in (connection, *background):
            task.cancel()
        await asyncio.gather(connection, *background, return_exceptions=True)


async def _greet(client: BisleyClient) -> None:
    await client.wait_until_ready()
    print(f"Connected as {client.user}. Invite it to a server: {client.invite_link}", flush=True)
