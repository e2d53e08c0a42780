"""Following a solver's line as a player would."""

from functools import partial
from itertools import accumulate

from engine import apply_move
from engine.taps.steps import take_step


def follow(game, start, line):
    """Check all that is promised of a line, and return the position after each tap."""
    passed = list(accumulate(line, partial(apply_move, game), initial=start))
    assert passed[-1].is_won
    assert len(set(passed)) == len(passed), "the line repeats a position"
    positions = [start]
    while line:
        step = take_step(game, positions[-1], line[:1])
        assert step.moves == line[: len(step.moves)], "the line parts from autoplay"
        positions.append(step.after)
        line = line[len(step.moves) :]
    return positions
