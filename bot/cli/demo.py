"""`bisley-bot demo`: the real bot on simcord's local, Discord-like page."""

import asyncio
import importlib.util
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import discord

from bot.chat.client import BisleyClient
from bot.chat.widgets import Message, play_button, row, text
from bot.cli.exits import StopError
from bot.cli.logs import start_logging
from bot.cli.running import stop_signal
from bot.cli.services import open_services
from bot.cli.settings import data_folder
from bot.cli.wiring import Bot
from bot.model.errors import StoreError
from bot.store.opening import sqlite_url
from engine import GAMES

if TYPE_CHECKING:
    import simcord


def demo(port: int | None, database: Path | None, browser: bool) -> None:
    if not importlib.util.find_spec("simcord"):
        raise StopError("The demo is an extra: run `make demo`, or pip install '.[demo]'.")
    from simcord import SetupError

    start_logging("WARNING")
    try:
        asyncio.run(_serve(database or data_folder() / "demo.db", port, browser))
    except (StoreError, SetupError, OSError, OverflowError) as error:
        raise StopError(f"Cannot start the demo: {error}.") from None


@asynccontextmanager
async def demo_page(database: Path, port: int | None = None) -> AsyncIterator["simcord.Preview"]:
    import simcord

    async with (
        open_services(sqlite_url(database)) as services,
        simcord.run(Bot(services, BisleyClient(shard_count=1)).client, settle_timeout=60) as env,
    ):
        env.backend.bot_user.name = "bisley-bot"
        guild = env.create_guild("Patience Club")
        channel = guild.create_text_channel("solitaire")
        hosts = guild.create_role("Hosts", permissions=discord.Permissions(manage_guild=True))
        members = [
            guild.add_member(env.create_user("Alice"), roles=[hosts]),
            guild.add_member(env.create_user("Bob")),
        ]
        await env.bot.get_partial_messageable(channel.id).send(view=_welcome().view())
        async with env.preview(channel, viewers=members, layout="channel", port=port) as page:
            yield page


def _welcome() -> Message:
    words = text(
        "**Welcome to the demo.** Tap the button, or type `/bisley`, pick it and press Send.",
        "-# `/help` lists the rest. “Viewing as”, at the top, switches between Alice and Bob.",
    )
    return Message([words, row(play_button(GAMES["bisley"]))])


async def _serve(database: Path, port: int | None, browser: bool) -> None:
    stop = stop_signal()
    async with demo_page(database, port) as page:
        print(f"Open {page.url}")
        print(f"Games are saved in {database}. Ctrl+C stops the demo.", flush=True)
        if browser:
            webbrowser.open(page.url)
        endings = [asyncio.create_task(stop.wait()), asyncio.create_task(page.wait_closed())]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        for ending in endings:
            ending.cancel()
