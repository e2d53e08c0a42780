from itertools import combinations
from math import dist

import pytest

from engine import legal_moves
from engine.moves import Transfer
from render import Layout, Look
from render.art.cloth import WIDTH
from render.art.inks import Ink
from render.families import view_of
from render.guide import render_guide
from tests.render.pictures import building_games, entries, every_game


def lesson_of(game):
    """With the arrangement of its position."""
    lesson = view_of(game).lesson(Layout.PHONE)
    return lesson, view_of(game).arrange(lesson.last.after, Layout.PHONE, lesson.height)


@every_game
@pytest.mark.parametrize("layout", Layout)
def test_the_guide_fits_a_phone(game, layout):
    picture = entries(render_guide(game, Look(layout=layout)))
    assert picture.width == WIDTH
    assert picture.height <= 1.25 * WIDTH
    assert picture.histogram()[Ink.ACCENT], "the example move is ringed"


@building_games
def test_the_key_names_exactly_the_parts_that_the_game_has(game):
    lesson, arrangement = lesson_of(game)
    key = " ".join(text for _, text in lesson.callouts(arrangement))
    assert game.build.sentence() in key
    assert game.space.sentence() in key
    assert ("Stock" in key) == ("Waste" in key) == bool(game.stock)
    assert ("Reserve" in key or "cells" in key) == bool(game.reserve)
    assert ("from the king" in key) == bool(game.foundations.down)
    assert ("Redeals" in key) == bool(game.redeal_limit)


@every_game
def test_every_card_that_can_move_is_ringed(game, monkeypatch):
    rings = []
    monkeypatch.setattr("render.board.table.draw_ring", lambda _, box, **__: rings.append(box))
    render_guide(game, Look())
    lesson, _arrangement = lesson_of(game)
    moves = legal_moves(game, lesson.last.after)
    sources = {m.source for m in moves if isinstance(m, Transfer) and not m.is_take_back}
    # Both cards of a pair are ringed.
    assert sources <= set(lesson.rings) <= sources | {getattr(m, "target", None) for m in moves}
    assert len(set(rings)) == len(lesson.rings) > 0


@every_game
def test_each_mark_in_the_key_is_on_the_board_too(game):
    lesson, arrangement = lesson_of(game)
    assert lesson.move in legal_moves(game, lesson.last.after)
    picture = entries(render_guide(game, Look()))
    inks = picture.crop((0, 0, WIDTH, arrangement.height - 40)).histogram()
    assert inks[Ink.TINT] > 1000, "a blue card"
    assert inks[Ink.ARROW] > 1000, "the example move"
    assert (inks[Ink.SHADE] > 1000) == any(text.startswith("Grey") for _, text in lesson.legend)


@every_game
def test_every_letter_has_a_place_of_its_own(game):
    lesson, arrangement = lesson_of(game)
    corners = [(box.left, box.bottom) for box, _ in lesson.callouts(arrangement)]
    assert len(corners) >= 3
    assert all(dist(*pair) > 40 for pair in combinations(corners, 2))
