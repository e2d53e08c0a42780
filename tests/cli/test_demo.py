import asyncio
import sys

from playwright.async_api import expect

from tests.browser import CHROMIUM, open_page, send_command
from tests.process.running import clean_environment
from tests.requiring import require


async def test_the_demo_is_played_in_a_browser(tmp_path):
    require(CHROMIUM, "no Chromium on the PATH")
    demo = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo", "--no-browser", "--database", tmp_path / "demo.db"),
        stdout=asyncio.subprocess.PIPE,
        env=clean_environment(),
    )
    try:
        url = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode().split()[1]
        expect.set_options(timeout=30_000)
        async with open_page(url) as page:
            await send_command(page, "bisley")
            channel = page.get_by_role("log")
            await expect(channel).to_contain_text("0 moves")
            picture = channel.locator("img[alt*='Bisley']")
            before = await picture.get_attribute("alt")
            await channel.get_by_role("button", name="→").first.click()
            await expect(channel).to_contain_text("Last:")
            await expect(picture).not_to_have_attribute("alt", before)
            await expect(picture).not_to_have_js_property("naturalWidth", 0)
    finally:
        demo.terminate()
    assert await demo.wait() == 0
