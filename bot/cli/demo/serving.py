"""`bisley-bot demo`: the real bot on simcord's local, Discord-like page."""

import asyncio
import importlib.util
import webbrowser
from pathlib import Path

from bot.cli.exits import StopError
from bot.cli.logs import start_logging
from bot.cli.running import stop_signal
from bot.cli.settings import data_folder
from bot.model.errors import StoreError


def demo(port: int | None, database: Path | None, browser: bool) -> None:
    if not importlib.util.find_spec("simcord"):
        raise StopError("The demo is an extra: run `make demo`, or pip install '.[demo]'.")
    from simcord import SetupError

    start_logging("WARNING")
    try:
        asyncio.run(_serve(database or data_folder() / "demo.db", port, browser))
    except (StoreError, SetupError, OSError, OverflowError) as error:
        raise StopError(f"Cannot start the demo: {error}.") from None


async def _serve(database: Path, port: int | None, browser: bool) -> None:
    from bot.cli.demo.club import open_club

    stop = stop_signal()
    async with open_club(database, port) as page:
        print(f"Open {page.url}")
        print(f"Games are saved in {database}. Ctrl+C stops the demo.", flush=True)
        if browser:
            webbrowser.open(page.url)
        endings = [asyncio.create_task(stop.wait()), asyncio.create_task(page.wait_closed())]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        for ending in endings:
            ending.cancel()
