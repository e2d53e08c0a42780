from engine import GAMES, read_moves
from engine.notation.labels import label
from engine.puzzles import builds, shipped_puzzles
from engine.puzzles.suggesting import puzzle_suggestions

BISLEY = GAMES["bisley"]


def test_suggestions_are_the_moves_left_once_cards_have_gone_home():
    for puzzle in shipped_puzzles(BISLEY)[:10]:
        typed = ""
        for step in puzzle.answer():
            offered = puzzle_suggestions(BISLEY, puzzle.position, typed)
            meant = (read_moves(BISLEY, step.before, each.removeprefix(typed)) for each in offered)
            assert sorted(move for (move,) in meant) == builds(BISLEY, step.before)
            typed += f"{label(BISLEY, step.before, step.moves[0])}, "
        assert puzzle_suggestions(BISLEY, puzzle.position, typed) == []


def test_nothing_follows_a_move_that_would_be_refused():
    assert puzzle_suggestions(BISLEY, shipped_puzzles(BISLEY)[0].position, "nonsense, ") == []
