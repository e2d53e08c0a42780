import pytest

from engine import GAMES, IllegalMoveError, legal_moves, parse_move
from engine.moves import Turn, parse_line
from engine.taps.steps import take_step
from render import Look, Theme, render_board
from render.replay import render_replay
from tests.engine.tables import sketch, with_hidden_cards_shuffled
from tests.render.pictures import every_game, opened, twin_of

BISLEY, KLONDIKE = GAMES["bisley"], GAMES["klondike"]


def last_frame(gif):
    animation = opened(gif)
    animation.seek(animation.n_frames - 1)
    return animation.convert("RGB").tobytes()


def test_a_short_game_has_a_frame_for_each_move_and_ends_on_the_win():
    start, look = sketch("QS JS", "KS", *[""] * 11, up="TS KH KD KC"), Look(Theme.MIDNIGHT)
    step = take_step(BISLEY, start, [parse_move("c1 up")])
    gif = render_replay(BISLEY, start, [step.moves], look)
    assert opened(gif).n_frames == 4
    assert opened(gif).info["loop"] == 0
    assert (
        last_frame(gif) == opened(render_board(BISLEY, step.after, look)).convert("RGB").tobytes()
    )


@every_game
def test_a_game_with_no_moves_is_one_frame(game):
    assert opened(render_replay(game, game.deal(1), [], Look())).n_frames == 1


@every_game
def test_a_replay_has_a_frame_for_each_move_and_keeps_hidden_cards_secret(game):
    start = game.deal(1)
    [move, *_others] = [m for m in legal_moves(game, start) if m is not Turn.REDEAL]
    gif = render_replay(game, start, [[move]], Look())
    assert opened(gif).n_frames == 2
    if game.hides_cards:
        twin = twin_of(game, start, 1)
        assert render_replay(game, twin, [], Look()) == render_replay(game, start, [], Look())


def test_the_longest_game_is_thinned():
    steps = ([[Turn.DRAW]] * 24 + [[Turn.REDEAL]]) * 200
    gif = render_replay(KLONDIKE, KLONDIKE.deal(1), steps, Look())
    assert 50 < opened(gif).n_frames < 170
    assert len(gif) < 2_000_000


def test_frames_are_dropped_to_stay_small_but_never_the_last(monkeypatch):
    steps = [[Turn.DRAW]] * 24
    whole = render_replay(KLONDIKE, KLONDIKE.deal(1), steps, Look())
    monkeypatch.setattr("render.replay._BYTE_BUDGET", len(whole) // 2)
    thinned = render_replay(KLONDIKE, KLONDIKE.deal(1), steps, Look())
    assert len(thinned) < len(whole) * 0.7
    assert last_frame(thinned) == last_frame(whole)


def test_every_frame_has_the_height_of_the_tallest():
    hearts = " ".join(f"{rank}H" for rank in "KQJT9876543")
    start = sketch(f"2S 9S 4S {hearts}", "2H", *[""] * 10, "2C 9C 4C")
    gif = render_replay(BISLEY, start, [parse_line("c2 c1")], Look())
    end = take_step(BISLEY, start, parse_line("c2 c1"), auto=False).after
    assert opened(gif).size == opened(render_board(BISLEY, end)).size


def test_cards_that_were_never_turned_stay_secret():
    start = KLONDIKE.deal(1)
    twin = with_hidden_cards_shuffled(start._replace(stock=start.stock[:-1]), seed=1)
    twin = twin._replace(stock=twin.stock + start.stock[-1:])
    one, other = (render_replay(KLONDIKE, deal, [[Turn.DRAW]], Look()) for deal in (start, twin))
    assert one == other


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        render_replay(BISLEY, BISLEY.deal(1), [[Turn.DRAW]], Look())
