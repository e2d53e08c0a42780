import pytest

from bot.locales import Languages
from docs.make_pictures import PHONE, open_studio
from tests.browser import CHROMIUM
from tests.requiring import require


@pytest.mark.slow
async def test_the_fixed_row_is_one_line_of_a_phone_in_every_language():
    require(CHROMIUM, "no Chromium on the PATH")
    async with open_studio() as studio:
        for code in Languages().names:
            await studio.bot.services.accounts.prefer(studio.cast[0].id, language=code)
            await studio.photograph(await studio.run("bisley"), PHONE)
            tops = await studio.tops_of_buttons()
            assert tops[0] == tops[3] < tops[4], code
