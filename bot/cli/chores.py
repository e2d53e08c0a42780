"""Work that the running bot does in the background."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from bot.chat.client import BisleyClient
from bot.store.database import StoreError

log = logging.getLogger(__name__)


def start_chores(client: BisleyClient) -> list[asyncio.Task[None]]:
    return [
        asyncio.create_task(_every(30, client, client.announcer.announce_what_is_due)),
        asyncio.create_task(_every(60, client, client.parlour.dealer.put_by_a_spare)),
        asyncio.create_task(_every(600, client, client.parlour.accounts.forget_ended_pauses)),
        asyncio.create_task(_watch_event_loop(client)),
        asyncio.create_task(client.painter.keep_running()),
    ]


async def _every(
    seconds: float, client: BisleyClient, chore: Callable[[], Awaitable[None]]
) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except StoreError as error:
            client.metrics.errors.labels("database").inc()
            log.error("%s will be tried again: the database failed: %s", chore.__name__, error)
        except Exception:
            client.metrics.errors.labels("unexpected").inc()
            log.exception("%s failed, and will be tried again", chore.__name__)


async def _watch_event_loop(client: BisleyClient, interval: float = 0.5) -> None:
    while True:
        due = time.monotonic() + interval
        await asyncio.sleep(interval)
        client.metrics.loop_delay_seconds.observe(max(time.monotonic() - due, 0))
