"""Following a solver's line as a player would."""

from engine.apply import apply_line
from engine.solver.lines import positions_along
from engine.taps.steps import take_step


def follow(game, start, line):
    """Check all that is promised of a line, and return the position after each tap."""
    assert apply_line(game, start, line).is_won
    passed = list(positions_along(game, start, line))
    assert len(set(passed)) == len(passed), "the line repeats a position"
    positions = [start]
    while line:
        step = take_step(game, positions[-1], line[:1])
        assert step.moves == line[: len(step.moves)], "the line parts from autoplay"
        positions.append(step.after)
        line = line[len(step.moves) :]
    return positions
