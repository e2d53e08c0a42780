"""Photographs the real bot's messages on the demo page.

`python -m docs.make_pictures` remakes the README's pictures. With a folder, it saves every
game there at its start, middle and end instead, at phone and at desktop width.
"""

import asyncio
import random
import sys
import tempfile
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path

import simcord
from PIL import Image

from bot.chat.parts import controls
from bot.chat.plumbing.client import BisleyClient
from bot.chat.plumbing.outbox import EDIT_GAP_SECONDS
from bot.cli.services import open_services
from bot.cli.wiring import Bot
from bot.model.clocks import system_clock
from bot.model.players import Player
from bot.model.times import DAY, MINUTE, SECOND
from bot.store.connection.opening import sqlite_url
from bot.store.games import deals
from engine import GAMES
from engine.moves import format_line
from engine.solver import Verdict, shortest, solve
from engine.taps.steps import steps_along, take_step
from tests.browser import open_page
from tests.deals import BISLEY, UNLUCKY_KLONDIKE, winnable
from tests.engine.knots import tied_in_a_knot

FOLDER = Path(__file__).parent / "pictures"
PHONE, DESKTOP = 390, 1100
REVIEWED_DEAL = 217529299
CAST = ("Alice", "Bob", "Carmen", "Dev")


class Studio:
    """Its members act through `cast`. The first is the one whose screen is photographed."""

    def __init__(self, bot, env, cast, channel, preview, page):
        self.bot, self.cast, self.channel = bot, cast, channel
        self._env, self._preview, self._page = env, preview, page

    def show_the_time(self):
        """simcord's own clock stands still."""
        behind = self.bot.services.clock() / SECOND - self._env.now().timestamp()
        self._env.backend.advance_clock(max(behind, 0))
        self._preview.capture_time = self._env.now()

    async def run(self, command, who=0, **options):
        self.show_the_time()
        return await self.cast[who].slash(self.channel, command, **options)

    async def type(self, board, steps, who=0):
        form = await self.tap(board, "Type", who)
        moves = format_line(move for step in steps for move in step.moves)
        await self.cast[who].submit_modal(form, {"moves": moves})

    async def tap(self, board, label, who=0):
        return await self.cast[who].click(board.response, label=label)

    async def winning_steps(self, player):
        """For the game that a member, or a channel's table, last touched."""
        services = self.bot.services
        attempt = await services.moves.last_touched(player)
        deal = await deals.known(services.database.reads, attempt.game.id, attempt.number)
        return steps_along(attempt.game, attempt.position, deal.line)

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

    async def tops_of_buttons(self):
        """In the message last photographed."""
        buttons = self._page.locator("article").last.locator("button.component-button")
        return await buttons.evaluate_all("all => all.map(each => each.getBoundingClientRect().y)")


@asynccontextmanager
async def open_studio(clock=system_clock):
    with tempfile.TemporaryDirectory() as folder:
        async with open_services(sqlite_url(Path(folder) / "studio.db"), clock=clock) as services:
            bot = Bot(services, BisleyClient(shard_count=1))
            async with simcord.run(bot.client, settle_timeout=30) as env:
                env.backend.bot_user.name = "bisley-bot"
                channel = env.create_guild().create_text_channel("solitaire")
                cast = [env.guild.add_member(env.create_user(name)) for name in CAST]
                async with (
                    env.preview(channel, viewers=cast[:1]) as preview,
                    open_page(preview.url) as page,
                ):
                    yield Studio(bot, env, cast, channel, preview, page)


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


async def hint_and_knot():
    """A hint with its reason, and the knot of a lost game, by name."""
    async with open_studio() as studio:
        number, steps = winnable("bisley")
        board = await studio.run("bisley", deal=number)
        await studio.type(board, steps[:2])
        await studio.tap(board, "Hint")
        pictures = {"hint": await studio.photograph(board, PHONE)}
    async with open_studio() as studio:
        number, steps = tied_in_a_knot()
        board = await studio.run("bisley", deal=number)
        await studio.type(board, steps)
        await studio.tap(board, "Check")
        pictures["knot"] = await studio.photograph(board, PHONE)
    return pictures


async def a_week_in_a_server():
    """The daily post, a shared result, stats, a race and a table, by name."""
    chance, now = random.Random(1), system_clock() - 6 * DAY

    async def play(board, who, *, is_finished):
        nonlocal now
        steps = await studio.winning_steps(studio.cast[who])
        cut = chance.randrange(len(steps) // 2, len(steps))
        await studio.type(board, steps[:cut], who)
        now += chance.randrange(40, 90) * SECOND
        if is_finished:
            if chance.random() < who / 3:
                await studio.tap(board, "Check", who)
                await studio.tap(board, "Check", who)  # it asks first
            await studio.type(board, steps[cut:], who)

    async with open_studio(lambda: now) as studio:

        def latest_post():
            return [each for each in studio.channel.history() if not each.flags.ephemeral][-1]

        pictures, everyone = {}, range(len(CAST))
        for _ in range(6):
            for who in everyone:
                await play(await studio.run("daily", who), who, is_finished=who < 3)
            now += DAY
        servers, channel = studio.bot.services.servers, studio.channel
        await servers.change_daily_post(channel.guild.id, channel=channel.id, hour=0)
        studio.show_the_time()
        await studio.bot.make_daily_posts()
        pictures["daily"] = await studio.photograph(latest_post(), PHONE)
        await play(board := await studio.run("daily"), 0, is_finished=True)
        pictures["share"] = await studio.photograph(await studio.tap(board, "Share"), PHONE)
        pictures["stats"] = await studio.photograph(await studio.run("stats"), PHONE)
        race = await studio.run("race")
        for who in everyone:
            await play(await studio.tap(race, "Join", who), who, is_finished=who == 2)
        await asyncio.sleep(EDIT_GAP_SECONDS)
        await studio.bot.update_races()
        pictures["race"] = await studio.photograph(race, PHONE)
        table = await studio.run("table")
        for who, step in zip(everyone, await studio.winning_steps(channel), strict=False):
            await studio.type(table, [step], who)
        pictures["table"] = await studio.photograph(table, PHONE)
    return pictures


async def lessons():
    """An unlucky loss, the review of a mistake, and six weeks of progress, by name."""
    now = system_clock() - 35 * DAY
    async with open_studio(lambda: now) as studio:
        pictures, alice = {}, studio.cast[0]

        async def resign():
            services = studio.bot.services
            player = Player(alice.id, CAST[0], studio.channel.guild.id)
            attempt = await services.moves.last_touched(player)
            await services.moves.resign(player, attempt.seen, confirmed=True)
            review = controls.Review(attempt.id).id
            return await alice.click((await studio.run("history")).response, custom_id=review)

        chance = random.Random(3)
        for week, (games, losses) in enumerate(((3, 2), (4, 2), (0, 0), (3, 1), (4, 1), (4, 0))):
            now += 7 * DAY * bool(week)
            for index in range(games):
                now += MINUTE
                board = await studio.run("bisley", difficulty="medium" if week < 2 else "easy")
                steps = await studio.winning_steps(alice)
                if index < losses:
                    await studio.type(board, _with_a_mistake(steps))
                    await resign()
                else:
                    await studio.type(board, _with_detours(steps, (6 - week) // 2, chance))
        progress = await studio.tap(await studio.run("stats"), "My progress in Bisley")
        pictures["progress"] = await studio.photograph(progress, PHONE)
        now += MINUTE
        board = await studio.run("bisley", deal=REVIEWED_DEAL)
        await studio.type(board, _with_a_mistake(await studio.winning_steps(alice)))
        pictures["review"] = await studio.photograph(await resign(), PHONE)
        number, typed = UNLUCKY_KLONDIKE
        await studio.bot.services.accounts.prefer(alice.id, autoplay=False)
        board = await studio.run("play", game="klondike", deal=number)
        await alice.submit_modal(await studio.tap(board, "Type"), {"moves": typed})
        pictures["unlucky"] = await studio.photograph(await resign(), PHONE)
    return pictures


def _other_steps(position):
    return [take_step(BISLEY, position, [move]) for move in BISLEY.legal_moves(position)]


def _with_a_mistake(steps):
    """A Bisley's winning steps, up to the first place after the second where it can be lost."""
    for index in (*range(2, len(steps)), 1, 0):
        for step in _other_steps(steps[index].before):
            if solve(BISLEY, step.after, 10).verdict is Verdict.LOST:
                return [*steps[:index], step]
    return steps[:1]


def _with_detours(steps, count, chance):
    """A win that strays from these steps so many times."""
    for index in range(1, count + 1):
        step = chance.choice(_other_steps(steps[index].before))
        if line := shortest(BISLEY, step.after, 10).line:
            steps = [*steps[:index], step, *steps_along(BISLEY, step.after, line)]
    return steps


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
        for scenes in (hint_and_knot, a_week_in_a_server, lessons):
            for name, picture in asyncio.run(scenes()).items():
                picture.save(FOLDER / f"{name}.png", optimize=True)
