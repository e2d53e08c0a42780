import pytest

from engine import (
    GAMES,
    MoveError,
    apply_move,
    legal_moves,
    position_from_json,
    position_to_json,
    read_moves,
)
from engine.moves import Turn
from tests.reference import reference


def opened(line):
    game = GAMES[line["game"]]
    return game, position_from_json(game, line["position"])


@pytest.mark.parametrize("game_id", GAMES)
def test_legal_moves(game_id):
    for line in reference(f"moves/{game_id}.jsonl"):
        assert sorted(map(str, legal_moves(*opened(line)))) == sorted(line["moves"]), line


def test_the_position_after_a_move():
    lines = [line for game_id in GAMES for line in reference(f"moves/{game_id}.jsonl")]
    lines = [line for line in lines if "after" in line]
    assert lines
    for line in lines:
        game, position = opened(line)
        (move,) = read_moves(game, position, line["typed"])
        assert position_to_json(game, apply_move(game, position, move)) == line["after"], line


def test_deals():
    for line in reference("deals.jsonl") + reference("deals-more.jsonl"):
        game = GAMES[line["game"]]
        assert position_to_json(game, game.deal(line["number"])) == line["position"], line


def test_redeals():
    for line in reference("redeals.jsonl"):
        game, position = opened(line)
        assert apply_move(game, position, Turn.REDEAL) == position_from_json(game, line["after"])


def test_typed_moves():
    for line in reference("typed.jsonl"):
        try:
            answer = [str(move) for move in read_moves(*opened(line), line["typed"])]
        except MoveError as error:
            answer = error.kind
        assert answer == line.get("moves", line.get("error")), line["typed"]
