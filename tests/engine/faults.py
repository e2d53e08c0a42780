"""The reference cases in which an earlier release went wrong."""

from engine import GAMES
from engine.notation.lists import play_typed
from engine.taps.stock import unseen_since_deal
from tests.reference import reference


def faults(kind):
    """Each case of one kind: its game, its deal, the position reached, and the unseen count."""
    cases = [case for case in reference("faults.jsonl") if case["kind"] == kind]
    assert cases
    for case in cases:
        game, number = GAMES[case["game"]], case["deal"]
        position, moves = game.deal(number), []
        if "moves" in case:
            steps, error = play_typed(game, position, case["moves"])
            assert error is None
            position, moves = steps[-1].after, [move for step in steps for move in step.moves]
        yield game, number, position, unseen_since_deal(game, number, moves)
