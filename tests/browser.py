"""Driving the demo page in Chromium."""

import asyncio
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.patience import HANG_SECONDS

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@asynccontextmanager
async def open_page(url, *, width=1280, height=1100):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=_OFFLINE, timeout=HANG_SECONDS * 1000
        )
        page = await browser.new_page(viewport={"width": width, "height": height})
        page.set_default_timeout(HANG_SECONDS * 1000)
        await page.goto(url)
        yield page
        await browser.close()


async def send_command(page, name):
    await page.get_by_role("textbox", name="Message").click()
    await page.keyboard.type(f"/{name}")
    await page.get_by_role("option").filter(has_text=f"/{name}").first.click()
    await press_send(page)


async def press_send(page):
    await press(page.get_by_role("button", name="Send", exact=True), "run_command")


async def press(button, action="click"):
    """simcord turns away a press that crosses with a change to the page, so press again."""

    def is_the_answer(response):
        return f'"{action}"' in (response.request.post_data or "")

    async with asyncio.timeout(HANG_SECONDS):
        while True:
            async with button.page.expect_response(is_the_answer) as answer:
                await button.click()
            if not (await (await answer.value).json())["rejected"]:
                return
            await button.page.wait_for_timeout(500)
