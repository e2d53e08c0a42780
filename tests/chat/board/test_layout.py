"""The order of a board's moves, and the rows that they stand in."""

import pytest

from bot.chat.parts.controls import PlayPuzzle
from bot.chat.parts.widgets import button, rows
from engine import GAMES, parse_move
from tests import messages
from tests.deals import winnable


@pytest.mark.parametrize(
    "game", ["bisley", "pied-piper", "bakers-dozen", "capricieuse", "spider-1"]
)
async def test_moves_come_as_the_eye_crosses_the_table(alice, game):
    number, steps = winnable(game)
    board, most = await alice.run("play", game=game, deal=number), 0
    for step in steps[:3]:
        moves = map(parse_move, messages.move_buttons(board.components).keys() - {"draw", "redeal"})
        places = {str(m): (not m.goes_home, m.source.column, m.target.column) for m in moves}
        shown = [places[code] for code in messages.move_buttons(board.components) if code in places]
        assert shown == sorted(shown)
        most = max(most, len(shown))
        await alice.type(board, ", ".join(map(str, step.moves)))
    assert most > 2 or GAMES[game].hides_cards


@pytest.mark.parametrize(
    ("label", "count", "expected"),
    [
        ("8♣ → 9♣", 0, []),
        ("8♣ → 9♣", 1, [1]),
        ("8♣ → 9♣", 4, [2, 2]),
        ("8♣ → 9♣", 7, [3, 2, 2]),
        ("10♦ → J♦", 6, [2, 2, 2]),
        ("7♦", 8, [4, 4]),
        ("A label as long as a phone is wide", 10, [2] * 5),
    ],
)
def test_rows_are_even_and_no_wider_than_a_phone(label, count, expected):
    assert [len(row.children) for row in rows([button(label, PlayPuzzle())] * count)] == expected


def test_a_label_too_long_to_share_a_row_has_its_own():
    labels = ["2♦ (11)–3♦ → home", "2♦ (11) → home", "8♥ (1) → 7♥", "6♣ (2) → 5♣"]
    laid_out = rows([button(label, PlayPuzzle()) for label in labels])
    assert [len(row.children) for row in laid_out] == [1, 2, 1]


@pytest.mark.parametrize("longer", ["2♦ → home", "9♣ → 10♦"])
def test_three_moves_share_a_row_only_if_all_are_as_short_as_can_be(longer):
    laid_out = rows([button(label, PlayPuzzle()) for label in (longer, "5♥ → 6♠", "6♠ → 5♥")])
    assert [len(row.children) for row in laid_out] == [2, 1]
