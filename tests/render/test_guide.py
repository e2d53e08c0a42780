import pytest

from engine import legal_moves
from engine.moves import Transfer
from render import Layout, Look
from render.art.cloth import WIDTH
from render.art.inks import Ink
from render.board.arrangement import arrange
from render.board.highlights import highlights
from render.guide import callouts, example, legend, render_guide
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


@every_game
def test_every_card_that_can_move_is_ringed(game, monkeypatch):
    rings = []
    for module in ("drawing", "piles"):
        monkeypatch.setattr(
            f"render.board.{module}.draw_ring", lambda _, box, **__: rings.append(box)
        )
    render_guide(game, Look())
    moves = legal_moves(game, example(game).last.after)
    sources = {m.source for m in moves if isinstance(m, Transfer) and not m.is_take_back}
    assert len(set(rings)) == len(sources) > 0


@every_game
def test_each_mark_in_the_key_is_on_the_board_too(game):
    last, move = example(game)
    assert move
    marks = legend(game, last.after, highlights(game, last.after, last, movable=False))
    assert [text.split()[0] for _, text in marks] == ["Ringed:", "Blue:", "Cards", "The"]
    picture = entries(render_guide(game, Look()))
    rail = picture.crop((0, 0, WIDTH, arrange(game, last.after, Layout.PHONE).rail.height))
    assert rail.histogram()[Ink.TINT], "a blue card"
    assert rail.histogram()[Ink.ARROW], "its badge"
