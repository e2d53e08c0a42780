"""Driving the demo page in Chromium."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_PRESSES = 10


@asynccontextmanager
async def open_page(url, *, width=1280, height=1100):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        page = await browser.new_page(viewport={"width": width, "height": height})
        await page.goto(url)
        yield page
        await browser.close()


async def send_command(page, name):
    await page.get_by_role("textbox", name="Message").click()
    await page.keyboard.type(f"/{name}")
    await page.get_by_role("option").filter(has_text=f"/{name}").first.click()
    await press_send(page)


async def press_send(page):
    """simcord turns away a command that crosses with a change to the page, so press again."""
    for _ in range(_PRESSES):
        async with page.expect_response(_is_command) as answer:
            await page.get_by_role("button", name="Send", exact=True).click()
        if not (await (await answer.value).json())["rejected"]:
            return
        await page.wait_for_timeout(500)
    raise AssertionError("the demo kept turning the command away")


def _is_command(response):
    return '"run_command"' in (response.request.post_data or "")
