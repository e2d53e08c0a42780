"""Telling a player to wait while a deal is found for them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.chat.parts.widgets import Message, text
from bot.chat.plumbing.delivery import if_discord_allows
from bot.chat.plumbing.exchange import Exchange
from bot.play.waiting import hearing_of_searches
from engine.language import _

SILENT_SECONDS = 1.5


@asynccontextmanager
async def telling_of_searches(exchange: Exchange) -> AsyncIterator[None]:
    is_answered, notices = asyncio.Event(), list[asyncio.Task[None]]()

    def begin_notice() -> None:
        if not (notices or is_answered.is_set()):
            notices.append(asyncio.create_task(_notice(exchange, is_answered)))

    try:
        with hearing_of_searches(begin_notice):
            yield
    finally:
        is_answered.set()
        for notice in notices:
            await notice


async def _notice(exchange: Exchange, is_answered: asyncio.Event) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(is_answered.wait(), SILENT_SECONDS)
        return
    words = _("⏳ **Finding a fresh deal…** It will come by itself, and costs you no time.")
    with if_discord_allows():
        # First, or the notice would be the message that a tap goes on to replace.
        await exchange.acknowledge()
        sent = await exchange.post(Message([text(words)]), private=True)
        await is_answered.wait()
        if sent.remove:
            await sent.remove()
