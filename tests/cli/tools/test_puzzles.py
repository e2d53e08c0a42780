import json
from importlib.resources import files

import pytest

from bot.cli.main import main
from engine import parse_move, position_from_json
from engine.apply import apply_line
from tests.deals import BISLEY


@pytest.fixture
def run(capsys):
    def run(arguments):
        main(["puzzles", *arguments.split()])
        printed = capsys.readouterr()
        assert not printed.err
        return printed.out

    return run


def test_each_has_a_whole_winning_line_and_a_seed_repeats(run):
    printed = run("bisley --count 4 --seed 7")
    assert printed == run("bisley --count 4 --seed 7") != run("bisley --count 4 --seed 8")
    puzzles = list(map(json.loads, printed.splitlines()))
    assert [list(each) for each in puzzles] == [["game", "position", "moves", "line"]] * 4
    for each in puzzles:
        line = list(map(parse_move, each["line"]))
        assert apply_line(BISLEY, position_from_json(BISLEY, each["position"]), line).is_won
        assert sum(not move.goes_home for move in line) == each["moves"]


def test_it_remakes_the_stock(run):
    shipped = (files("engine.puzzles") / "data" / "bisley.jsonl").read_text().splitlines()
    assert run("bisley --count 3 --stock").splitlines() == shipped[:3]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("klondike", "bakers-dozen"), ("bisley --count -1", "from 0"), ("bisley --seed x", "--seed")],
)
def test_bad_input_names_its_cause(run, capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        run(arguments)
    assert cause in capsys.readouterr().err
