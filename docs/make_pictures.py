"""Photographs the real bot's messages on the demo page.

`python -m docs.make_pictures` remakes the README's two pictures. With a folder, it saves every
game there at its start, middle and end instead, at phone and at desktop width.
"""

import asyncio
import sys
import tempfile
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path

import simcord
from PIL import Image

from bot.chat.client import BisleyClient
from bot.cli.services import open_services
from bot.cli.wiring import Bot
from bot.store.opening import sqlite_url
from engine import GAMES
from engine.moves import format_line
from tests.browser import open_page
from tests.deals import winnable

FOLDER = Path(__file__).parent / "pictures"
PHONE, DESKTOP = 390, 1100


class Studio:
    def __init__(self, player, channel, preview, page):
        self._player, self._channel, self._preview, self._page = player, channel, preview, page

    async def run(self, command, **options):
        return await self._player.slash(self._channel, command, **options)

    async def type(self, board, steps):
        form = await self._player.click(board.response, label="Type")
        moves = format_line(move for step in steps for move in step.moves)
        await self._player.submit_modal(form, {"moves": moves})

    async def tap(self, board, label):
        await self._player.click(board.response, label=label)

    async def photograph(self, result, width):
        await self._preview.show(result)
        await self._page.set_viewport_size({"width": width, "height": 1500})
        await self._page.goto("about:blank")
        await self._page.goto(self._preview.url)
        message = self._page.locator("article").last
        await message.wait_for()
        await self._page.wait_for_timeout(700)
        await self._page.wait_for_function("() => [...document.images].every(i => i.naturalWidth)")
        return Image.open(BytesIO(await message.screenshot())).convert("RGB")


@asynccontextmanager
async def open_studio():
    with tempfile.TemporaryDirectory() as folder:
        async with (
            open_services(sqlite_url(Path(folder) / "studio.db")) as services,
            simcord.run(
                Bot(services, BisleyClient(shard_count=1)).client, settle_timeout=30
            ) as env,
        ):
            env.backend.bot_user.name = "bisley-bot"
            channel = env.create_guild().create_text_channel("solitaire")
            player = env.guild.add_member(env.create_user("Alice"))
            async with (
                env.preview(channel, viewers=[player]) as preview,
                open_page(preview.url) as page,
            ):
                yield Studio(player, channel, preview, page)


async def readme_pictures():
    number, steps = winnable("bisley")
    frames = []
    async with open_studio() as studio:
        board = await studio.run("bisley", deal=number)
        for step in steps:
            await studio.type(board, [step])
            frames.append(await studio.photograph(board, PHONE))
    FOLDER.mkdir(exist_ok=True)
    frames[1].save(FOLDER / "board.png", optimize=True)
    size = (frames[0].width, max(frame.height for frame in frames))
    padded = [Image.new("RGB", size, frame.getpixel((1, frame.height - 1))) for frame in frames]
    for canvas, frame in zip(padded, frames, strict=True):
        canvas.paste(frame)
    durations = [1100] * (len(frames) - 1) + [3000]
    padded[0].save(
        FOLDER / "play.gif", save_all=True, append_images=padded[1:], duration=durations, loop=0
    )


async def every_game(folder):
    async with open_studio() as studio:
        for game_id in GAMES:
            number, steps = winnable(game_id)
            board = await studio.run("play", game=game_id, deal=number)
            half = len(steps) // 2
            for stage, part in (("start", []), ("middle", steps[:half]), ("end", steps[half:])):
                if part:
                    await studio.type(board, part)
                if stage == "middle":
                    await studio.tap(board, "Hint")
                for width in (PHONE, DESKTOP):
                    picture = await studio.photograph(board, width)
                    picture.save(folder / f"{game_id}-{stage}-{width}.png")


if __name__ == "__main__":
    if sys.argv[1:]:
        Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
        asyncio.run(every_game(Path(sys.argv[1])))
    else:
        asyncio.run(readme_pictures())
