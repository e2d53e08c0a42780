"""Work that the running bot does in the background."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.chat.plumbing.metrics import Metrics
from bot.cli.wiring import Bot
from bot.model.errors import StoreError
from bot.play.todos import OnePieceError

log = logging.getLogger(__name__)

_REST_AFTER_A_FAULT = 15


class Job(NamedTuple):
    run: Callable[[], Awaitable[None]]
    every: float
    first_after: float = 0
    overlaps: bool = False
    """Whether it starts again on time, while its last run still waits for Discord."""


def schedule(bot: Bot) -> list[Job]:
    """In seconds."""
    backups = bot.services.backups
    return [
        Job(bot.keep_time, every=1),
        Job(bot.do_own_work, every=0.5, overlaps=True),
        Job(bot.send_messages, every=0.5, overlaps=True),
        Job(bot.make_daily_posts, every=1, overlaps=True),
        Job(bot.update_races, every=1, overlaps=True),
        Job(bot.painter.keep_ready, every=2),
        Job(bot.services.dealer.top_up, every=1),
        Job(bot.services.puzzle_supply.top_up, every=1),
        Job(bot.services.dealer.put_by_spares, every=30),
        Job(bot.services.dealer.rate_old_deals, every=3600),
        Job(bot.services.accounts.forget_ended_cooldowns, every=600),
        *([Job(backups.daily, every=600, first_after=60)] if backups else []),
    ]


def start_schedule(bot: Bot) -> list[asyncio.Task[None]]:
    loops = [*(_repeat(job, bot.metrics) for job in schedule(bot)), _watch_event_loop(bot.metrics)]
    return list(map(asyncio.create_task, loops))


async def _repeat(job: Job, metrics: Metrics) -> None:
    has_failed = False

    async def run() -> None:
        nonlocal has_failed
        try:
            await job.run()
        except StoreError as error:
            metrics.errors.labels("database").inc()
            log.error("%s will be tried again: the database failed: %s", job.run.__name__, error)
            has_failed = True
        except Exception as error:
            metrics.errors.labels("unexpected").inc()
            log.exception("%s failed, and will be tried again", job.run.__name__)
            has_failed |= not isinstance(error, OnePieceError)

    await asyncio.sleep(job.first_after)
    async with asyncio.TaskGroup() as runs:
        while True:
            running = runs.create_task(run())
            if not job.overlaps:
                await running
            await asyncio.sleep(job.every)
            if has_failed:
                await asyncio.sleep(_REST_AFTER_A_FAULT - job.every)
                has_failed = False


async def _watch_event_loop(metrics: Metrics, interval: float = 0.5) -> None:
    while True:
        due = time.monotonic() + interval
        await asyncio.sleep(interval)
        metrics.loop_delay_seconds.observe(max(time.monotonic() - due, 0))
