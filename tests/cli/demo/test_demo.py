import asyncio
import re
from contextlib import asynccontextmanager

import aiohttp
import pytest
from playwright.async_api import expect

from bot.model.clocks import system_clock
from bot.model.times import DAY, day_of
from tests.browser import CHROMIUM, open_page, press, press_send, send_command
from tests.patience import HANG_SECONDS
from tests.process.running import PATIENT_PYTHON, clean_environment
from tests.requiring import require


@asynccontextmanager
async def serving(database):
    """Gives the demo's address. It must then stop cleanly, having complained of nothing."""
    demo = await asyncio.create_subprocess_exec(
        *(*PATIENT_PYTHON, "bot", "demo", "--no-browser", "--database", database),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env=clean_environment(),
    )
    try:
        yield (await asyncio.wait_for(demo.stdout.readline(), HANG_SECONDS)).decode().split()[1]
    finally:
        demo.terminate()
        _, complaints = await demo.communicate()
    assert (demo.returncode, complaints.decode()) == (0, "")


@pytest.fixture
def open_demo(tmp_path):
    """Starts the demo on a phone's screen, each time on the same database."""
    require(CHROMIUM, "no Chromium on the PATH")
    expect.set_options(timeout=HANG_SECONDS * 1000)

    @asynccontextmanager
    async def open_demo():
        is_new = not (tmp_path / "d.db").exists()
        async with serving(tmp_path / "d.db") as url, open_page(url, width=390, height=844) as page:
            await daily_posts_arrive(page, int(is_new))
            yield page, page.get_by_role("log")

    return open_demo


async def test_it_serves_its_page_and_stops_cleanly(tmp_path):
    async with serving(tmp_path / "d.db") as url, aiohttp.request("GET", url) as page:
        assert (page.status, page.content_type) == (200, "text/html")


async def daily_posts_arrive(page, count):
    """simcord turns away a tap that crosses with a new message."""
    await expect(page.get_by_role("button", name="Yesterday", exact=True)).to_have_count(count)


async def challenge(page, member):
    await page.get_by_role("textbox", name="Message").click()
    await page.keyboard.type("/challenge")
    await page.get_by_role("option").filter(has_text="/challenge").first.click()
    await page.get_by_role("listbox").get_by_role("option", name=member).click()
    await press_send(page)


@pytest.mark.slow
async def test_a_game_is_played_and_outlasts_a_restart_with_the_days_skipped(open_demo):
    async with open_demo() as (page, channel):
        await send_command(page, "tomorrow")
        await expect(channel).to_contain_text("Time has passed")
        await daily_posts_arrive(page, 2)
        await send_command(page, "bisley")
        await expect(channel).to_contain_text("0 moves")
        picture = channel.locator("img[alt*='Bisley']")
        before = await picture.get_attribute("alt")
        await press(channel.get_by_role("button", name="→").first)
        await expect(channel).to_contain_text("Last:")
        await expect(picture).not_to_have_attribute("alt", before)
        await expect(picture).not_to_have_js_property("naturalWidth", 0)
        left = await picture.get_attribute("alt")
    async with open_demo() as (page, channel):
        await send_command(page, "bisley")
        await expect(channel.locator("img[alt*='Bisley']")).to_have_attribute("alt", left)
        await send_command(page, "tomorrow")
        await expect(channel).to_contain_text(f"It is {day_of(system_clock() + 2 * DAY)}")


@pytest.mark.slow
async def test_tomorrow_brings_the_dailys_results_and_a_challenges_expiry(open_demo):
    async with open_demo() as (page, channel):
        await press(channel.get_by_role("button", name="Play today's"))
        await press(channel.get_by_role("button", name="→").first)
        await expect(channel).to_contain_text("Last:")
        await challenge(page, "Dave")
        await expect(channel).to_contain_text(
            re.compile("expires (in 2[34] hours|in 1 day|tomorrow)")
        )
        await send_command(page, "tomorrow")
        await expect(channel).to_contain_text("Yesterday · 1 player")
        await expect(channel).to_contain_text("challenge to Dave has expired")
        await expect(channel.get_by_role("button", name="Accept")).to_have_count(0)


@pytest.mark.slow
async def test_the_daily_is_still_posted_after_a_check(open_demo):
    async with open_demo() as (page, channel):
        await send_command(page, "server")
        await press(channel.get_by_role("button", name="Check"))
        await expect(channel).to_contain_text("Remove it")
        await send_command(page, "tomorrow")
        await daily_posts_arrive(page, 2)


@pytest.mark.slow
async def test_there_are_four_members_and_two_channels(open_demo):
    async with open_demo() as (page, channel):
        viewers = page.get_by_role("combobox", name="Viewing as")
        await expect(viewers.get_by_role("option")).to_have_text(["Alice", "Bob", "Carol", "Dave"])
        await send_command(page, "server")
        await expect(channel).to_contain_text("The daily is posted in #solitaire")
        await send_command(page, "channel")
        await expect(page.get_by_role("heading", name="general")).to_be_visible()
        await viewers.select_option(label="Carol")
        await send_command(page, "bisley")
        await expect(channel).to_contain_text("0 moves")
        await send_command(page, "channel")
        await expect(channel).to_contain_text("Welcome to the demo")
        await expect(channel).not_to_contain_text("0 moves")
