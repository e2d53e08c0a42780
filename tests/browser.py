"""Driving the demo page in Chromium."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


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
    await page.get_by_role("button", name="Send", exact=True).click()
