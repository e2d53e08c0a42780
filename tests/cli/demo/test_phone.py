from collections import Counter

import pytest

from bot.locales import Languages
from docs.make_pictures import PHONE, open_studio
from tests import messages
from tests.browser import CHROMIUM
from tests.deals import winnable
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


@pytest.mark.slow
async def test_a_phone_wraps_no_row_of_moves():
    require(CHROMIUM, "no Chromium on the PATH")
    async with open_studio() as studio:
        for game in ("bisley", "pied-piper", "bakers-dozen", "capricieuse"):
            number, steps = winnable(game)
            board = await studio.run("play", game=game, deal=number)
            for step in steps[:1]:
                await studio.type(board, [step])
                await studio.photograph(board, PHONE)
                rows = messages.of_type(board.response.components, messages.ROW)
                lines = Counter(await studio.tops_of_buttons()).values()
                sizes = (len(messages.labels([row])) for row in rows)
                assert list(lines) == list(filter(None, sizes)), game
