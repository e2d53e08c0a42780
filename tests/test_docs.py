import re

import pytest

from bot.chat.board.message import board_message
from bot.chat.parts.widgets import legible
from bot.model.boards import board_of
from engine import GAMES, read_moves
from engine.apply import apply_line
from engine.notation.labels import label
from engine.solver import Verdict, solve
from render import render_board
from tests import messages
from tests.chat.board.test_boards import attempt_at, components
from tests.process.running import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def run_example(page):
    names = {}
    for source in re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S):
        exec(source, names)
    return names


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("BELEAGUERED_CASTLE", "Columns build down in any suit."),
        ("ESCALATOR", "An ace goes on a king, and a king on an ace."),
    ],
)
def test_a_worked_example_is_a_whole_game(name, rule):
    game = run_example("adding-a-game.md")[name]
    position = game.deal(2)
    board = board_message(
        board_of(attempt_at(game, position), 0), "Alice", render_board(game, position)
    )
    assert board.uploads["board.png"].startswith(b"\x89PNG")
    assert rule in game.rules()
    verdict, line, _ = solve(game, position, 30)
    assert verdict is Verdict.WINNABLE
    assert apply_line(game, position, line).is_won
    first = label(game, position, line[0])
    assert any(each.startswith(legible(first)) for each in messages.labels(components(board)))
    assert read_moves(game, position, first) == [line[0]]


def test_the_library_example_runs():
    assert run_example("command-line.md")["picture"].startswith(b"\x89PNG")


def test_every_game_is_listed():
    page = (ROOT / "docs" / "playing.md").read_text()
    assert all(f"`{game_id}`" in page for game_id in GAMES)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"(?:\]\(|src=\")(?!https?:)([^)#\"]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
