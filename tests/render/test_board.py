from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from PIL import ImageChops

from engine import GAMES, legal_moves, parse_move
from engine.moves import Place, Transfer, Turn, Zone
from engine.rules.dealing import DealPattern, rows
from engine.rules.vocabulary import Reserve, Stock
from engine.taps.steps import take_step
from render import Layout, Look, Theme, alt_text, render_board, text_board
from render.art.inks import Ink
from render.board.rail import Part
from render.families import view_of
from render.families.building.piles import changes
from render.guide import render_guide
from tests.engine.tables import sketch, wander
from tests.render.pictures import (
    PHONE_WIDTH,
    caches,
    entries,
    every_game,
    inside,
    opened,
    pixels,
    twin_of,
    won,
)
from tests.slow import every_game_mostly_slow

HIDING_GAMES = {game.id: game for game in GAMES.values() if game.hides_cards}


def greyscale_difference(one, other):
    """How many of a phone's pixels plainly differ with no colour to help."""
    pair = [opened(png).convert("L") for png in (one, other)]
    pair = [picture.reduce(picture.width // PHONE_WIDTH) for picture in pair]
    return sum(ImageChops.difference(*pair).histogram()[28:])


@pytest.mark.parametrize("game", HIDING_GAMES.values(), ids=HIDING_GAMES)
def test_hidden_cards_change_nothing(game):
    for seed in range(4):
        position = wander(game, seed, 3 * seed)
        twin = twin_of(game, position, seed)
        hint = next(iter(legal_moves(game, position)), None) if seed % 2 else None
        assert twin != position
        assert pixels(render_board(game, twin, hint=hint)) == pixels(
            render_board(game, position, hint=hint)
        )
        assert text_board(game, twin) == text_board(game, position)
        assert alt_text(game, twin) == alt_text(game, position)


@every_game
def test_a_board_is_a_small_png(game):
    for position in (game.deal(5), won(game)):
        png = render_board(game, position)
        opened(png).verify()
        assert len(png) < 90_000


@every_game
def test_a_win_has_its_own_picture(game):
    gold = entries(render_board(game, won(game))).histogram()[Ink.ACCENT]
    assert gold > 3 * entries(render_board(game, game.deal(1))).histogram()[Ink.ACCENT] / 2


@every_game_mostly_slow
def test_the_last_move_and_every_kind_of_hint_show(game):
    positions = (wander(game, seed, seed) for seed in range(30))
    kinds = {
        (move.source.zone, move.target.zone) if isinstance(move, Transfer) else move: (at, move)
        for at in positions
        for move in legal_moves(game, at)
    }
    assert len(kinds) > 1
    for position, move in kinds.values():
        step = take_step(game, position, [move], auto=False)
        assert entries(render_board(game, position, hint=move)).histogram()[Ink.ARROW] > 300
        assert not entries(render_board(game, step.after)).histogram()[Ink.TINT]
        blue = entries(render_board(game, step.after, last=step)).histogram()[Ink.TINT]
        assert (blue > 1000) == (move is not Turn.REDEAL)


@every_game
def test_every_theme_is_different(game):
    assert len({render_board(game, game.deal(1), Look(theme)) for theme in Theme}) == len(Theme)


def test_every_look_is_different():
    game = GAMES["bisley"]
    looks = [Look(t, layout, four) for t in Theme for layout in Layout for four in (False, True)]
    assert len({render_board(game, game.deal(1), look) for look in looks}) == len(set(looks))


@pytest.mark.parametrize("theme", Theme)
def test_highlights_survive_greyscale(theme, monkeypatch):
    game, look = GAMES["bisley"], Look(theme)
    before = sketch("2S 7D", "8D", "4C 6D", "9S KH", *[""] * 9)
    shift, home = (
        take_step(game, before, [parse_move(m)], auto=False) for m in ("c1 c2", "c4 down")
    )
    for step in (shift, home):
        plain = render_board(game, step.after, look)
        assert greyscale_difference(plain, render_board(game, step.after, look, last=step)) > 400
    plain = render_board(game, before, look)
    assert greyscale_difference(plain, render_board(game, before, look, hint=shift.moves[0])) > 150
    monkeypatch.setattr("render.board.table.draw_ring", lambda canvas, box: None)
    assert greyscale_difference(plain, render_board(game, before, look)) > 400


def test_highlights_follow_a_step_through_its_automatic_moves():
    game = GAMES["klondike"]
    before = sketch("#KC 2S 8H 7C", "9S", "#5D 4H", up="AS")
    step = take_step(game, before, [parse_move("c1:2 c2")])
    marked = changes(game, step.after, step)
    assert +marked.arrived == {Place(Zone.COLUMN, 1): 2}
    assert +marked.sent_home == {0: 1}
    assert view_of(game).rings(step.after) == {}


def test_a_card_that_went_straight_home_is_not_shown_where_it_landed():
    game = GAMES["klondike"]
    step = take_step(game, sketch("#KC 9S", stock="5D AH", waste="4C"), [Turn.DRAW])
    marked = changes(game, step.after, step)
    assert +marked.arrived == {}
    assert +marked.sent_home == {1: 1}


def test_only_likely_moves_are_ringed():
    position = sketch("9S 8H 7C", "9C", "#2D 4H", "5C", "#3D QD", up="3C")
    assert view_of(GAMES["klondike"]).rings(position) == {Place(Zone.COLUMN, 2): 1}


@every_game
def test_every_legal_move_has_an_arrow_from_its_card_to_its_place(game):
    for seed in range(6):
        position = wander(game, seed, 7 * seed)
        arrangement = view_of(game).arrange(position, Layout.PHONE)
        for move in legal_moves(game, position):
            start, end, _tip = view_of(game).pointer(position, arrangement, move)
            assert start != end
            if isinstance(move, Turn):
                continue
            if move.source.zone is Zone.COLUMN:
                assert inside(start, arrangement.columns[move.source.column].cards[-move.length])
            if move.target.zone is Zone.COLUMN:
                assert inside(end, arrangement.columns[move.target.column].end)
            else:
                slots = arrangement.rail.slots
                boxes = slots.get(Part[move.target.zone.name]) or slots[Part.DISCARDS]
                assert any(inside(end, box) for box in boxes)


@pytest.mark.parametrize(
    ("game_id", "piles", "hint"),
    [
        ("batsford", {"stock": "2S"}, Turn.DRAW),
        ("klondike-3", {"waste": "2S"}, Turn.REDEAL),
        ("perseverance", {"redeals": 1}, Turn.REDEAL),
    ],
)
def test_draw_and_redeal_have_arrows(game_id, piles, hint):
    game = GAMES[game_id]
    position = sketch(*["9S"] * game.layout.width, **piles)
    assert entries(render_board(game, position)).histogram()[Ink.ARROW] == 0
    assert entries(render_board(game, position, hint=hint)).histogram()[Ink.ARROW] > 500


@every_game
def test_a_won_game_takes_no_hint_even_with_cards_left_to_draw(game):
    position = won(game)._replace(stock=game.deal(1).stock)
    position = position if position.is_won else won(game)
    assert pixels(render_board(game, position, hint=Turn.DRAW)) == pixels(
        render_board(game, won(game))
    )


def test_a_hint_that_is_not_legal_is_left_out():
    game = GAMES["bisley"]
    stale = parse_move("c40 up")
    assert pixels(render_board(game, game.deal(1), hint=stale)) == pixels(
        render_board(game, game.deal(1))
    )


@pytest.mark.parametrize("columns", [3, 9, 14])
def test_a_newly_declared_game_draws(columns):
    game = replace(
        GAMES["pied-piper"],
        layout=DealPattern(rows(3, columns=columns)),
        stock=Stock(draw=2),
        reserve=Reserve(size=2),
    )
    position = wander(game, 1, 10)
    assert len(view_of(game).arrange(position, Layout.PHONE).columns) == columns
    for png in (render_board(game, position), render_guide(game, Look())):
        assert opened(png).height <= 1.25 * opened(png).width


def test_every_cache_is_bounded():
    limits = [cache.cache_info().maxsize for cache in caches()]
    assert limits
    assert all(limit is not None and limit <= 2_000 for limit in limits)


def test_threads_starting_cold_draw_what_one_thread_does():
    games = list(GAMES.values())[:4] * 2

    def draw(game):
        return pixels(render_board(game, game.deal(9)))

    alone = list(map(draw, games))
    for cache in caches():
        cache.cache_clear()
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(draw, games)) == alone
