import pytest

from render import Layout, Look
from render.art.cloth import WIDTH
from render.art.inks import Ink
from render.board.arrangement import arrange
from render.guide import callouts, render_guide
from tests.render.pictures import entries, every_game


@every_game
@pytest.mark.parametrize("layout", Layout)
def test_the_guide_fits_a_phone(game, layout):
    picture = entries(render_guide(game, Look(layout=layout)))
    assert picture.width == WIDTH
    assert picture.height <= 1.25 * WIDTH
    assert picture.histogram()[Ink.ACCENT], "the example move is ringed"


@every_game
def test_the_key_names_exactly_the_parts_that_the_game_has(game):
    key = " ".join(
        text for _, text in callouts(game, arrange(game, game.deal(1), Layout.PHONE), None)
    )
    assert game.build.sentence() in key
    assert game.space.sentence() in key
    assert ("Stock" in key) == ("Waste" in key) == bool(game.stock)
    assert ("Reserve" in key or "cells" in key) == bool(game.reserve)
    assert ("from the king" in key) == bool(game.foundations.down)
    assert ("Redeals" in key) == bool(game.redeal_limit)
