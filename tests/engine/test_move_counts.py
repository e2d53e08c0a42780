"""How many ways there are to make one move, two moves and so on, as chess programs count them."""

import json
from pathlib import Path

from engine import apply_move, legal_moves, position_from_json
from tests.engine.examples import every_game_at_length

LINES = (Path(__file__).parent / "move_counts.jsonl").read_text().splitlines()
FIXTURES = list(map(json.loads, LINES))


def move_counts(game, position, depth):
    reached = [position]
    for _ in range(depth):
        reached = [
            apply_move(game, here, move) for here in reached for move in legal_moves(game, here)
        ]
        yield len(reached)


@every_game_at_length
def test_the_rules_allow_as_many_moves_as_they_should(game):
    fixtures = [fixture for fixture in FIXTURES if fixture["game"] == game.id]
    assert fixtures, f"move_counts.jsonl needs positions of {game.id}"
    for fixture in fixtures:
        position, counts = position_from_json(game, fixture["position"]), fixture["counts"]
        assert counts
        assert list(move_counts(game, position, len(counts))) == counts
