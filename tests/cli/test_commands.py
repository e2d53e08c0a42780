import io
import json
import sys
import tracemalloc
from itertools import groupby
from pathlib import Path

import pytest

from bot.cli.main import main
from bot.cli.tools.json_lines import DEEPEST_NESTING, LONGEST_LINE
from engine import GAMES, parse_move, position_to_json
from engine.apply import apply_line
from tests.deals import BISLEY
from tests.reference import reference

POSITION = {"game": "bisley", "position": position_to_json(BISLEY, BISLEY.deal(863))}


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, lines=(), encoding="utf-8"):
        text = "".join(f"{x if isinstance(x, str) else json.dumps(x)}\r\n" for x in lines)
        stream = io.BufferedReader(io.BytesIO(text.encode(encoding)))
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
        main([str(argument) for argument in arguments])
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_deal_pipes_into_moves(run, encoding):
    deals = run("deal", "bisley", 863, 5)
    assert deals[0] == POSITION | {"number": 863}
    first, second = run("moves", lines=deals, encoding=encoding)
    assert {"c1 c2", "c1 c7", "c3 down"} <= set(first["moves"]) != set(second["moves"])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32", "cp1252"])
def test_input_in_another_encoding_is_refused_with_the_cure(run, capsys, encoding):
    line = json.dumps(POSITION | {"note": "café"}, ensure_ascii=False)
    with pytest.raises(SystemExit, match="1"):
        run("moves", lines=[line], encoding=encoding)
    printed, said = capsys.readouterr()
    assert not printed
    assert said.startswith("The input is not UTF-8 text. Save it again as UTF-8")


def test_a_line_is_read_up_to_the_limit_and_no_further(run):
    line = json.dumps(POSITION)
    sizes = (LONGEST_LINE, LONGEST_LINE + 1, 2 * LONGEST_LINE + 2, 0)
    longest, *refused, after = run("moves", lines=[line.rjust(size) for size in sizes])
    assert longest["moves"] == after["moves"]
    assert ["over 1,000,000 characters" in each["message"] for each in refused] == [True, True]


def test_a_huge_line_is_never_held_in_memory(tmp_path, monkeypatch, capsys):
    with (tmp_path / "huge.jsonl").open("w+") as file:
        file.truncate(120_000_000)
        monkeypatch.setattr(sys, "stdin", file)
        tracemalloc.start()
        main(["moves"])
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert "over 1,000,000 characters" in json.loads(capsys.readouterr().out)["message"]
    assert peak < 10_000_000


@pytest.mark.parametrize("key", ["game", "position", "typed", "ignored"])
def test_nesting_past_the_limit_is_refused(run, key):
    def nested(depth):
        return json.dumps(POSITION | {key: "@"}).replace('"@"', "[" * depth + "]" * depth)

    depths = (DEEPEST_NESTING - 1, DEEPEST_NESTING, 900, 400_000)
    answers = run("apply", lines=map(nested, depths))
    assert ["more than 100 deep" in each["message"] for each in answers] == [False, *[True] * 3]


def test_deal_takes_microsofts_numbers(run):
    (deal,) = run("deal", "freecell", 50000, "--numbering", "microsoft")
    assert (deal["number"], deal["numbering"]) == (50000, "microsoft")
    assert " ".join(deal["position"]["columns"][0]) == "2D 8C 6D 9C AH AS 5H"


def test_apply_has_no_autoplay_and_names_each_kind_of_error(run):
    typed = ["2h", "banana", "7d 9s", "7d", None]
    made, *errors = run("apply", lines=[POSITION | {"typed": text} for text in typed])
    assert made["moves"] == ["c5 up"]
    assert made["position"]["up"] == ["AS", "2H", "AD", "AC"]
    assert [e["error"] for e in errors] == ["unreadable", "illegal", "ambiguous", "unreadable"]


@pytest.mark.parametrize("game_id", GAMES)
def test_moves_and_apply_agree_with_the_reference(run, game_id):
    lines = reference(f"moves/{game_id}.jsonl")
    assert run("moves", lines=lines) == [{"moves": sorted(line["moves"])} for line in lines]
    typed = [line for line in lines if "typed" in line]
    made = [{"moves": [line["typed"]], "position": line["after"]} for line in typed]
    assert run("apply", lines=typed) == made


def test_deal_agrees_with_the_reference(run):
    lines = reference("deals-more.jsonl")
    for game_id, group in groupby(lines, key=lambda line: line["game"]):
        deals = list(group)
        assert run("deal", game_id, *(line["number"] for line in deals)) == deals


def test_a_bad_line_is_reported_and_the_rest_go_on(run):
    short = {"game": "bisley", "position": POSITION["position"] | {"up": []}}
    *bad, good = run(
        "moves", lines=["{", "[]", {"game": ["x"]}, {"game": "bisley"}, short, POSITION]
    )
    assert [answer["error"] for answer in bad] == ["position"] * 5
    assert "0 of AS" in bad[-1]["message"]
    assert good["moves"]


def test_render_writes_a_picture_for_each_line(run, tmp_path):
    deals = [line for game in GAMES for line in run("deal", game, 1)]
    answers = run("render", tmp_path / "new", lines=deals)
    assert len({Path(answer["file"]).read_bytes() for answer in answers}) >= len(GAMES) - 1
    assert all(answer["seconds"] > 0 for answer in answers)


def test_solve_prints_a_line_that_wins(run):
    (answer,) = run("solve", "--seconds", 20, lines=[POSITION])
    assert answer["verdict"] == "winnable"
    assert apply_line(BISLEY, BISLEY.deal(863), map(parse_move, answer["line"])).is_won


def test_solve_says_shortest_only_of_a_proven_line(run):
    freecell = run("deal", "freecell", 1)[0]
    (plain,) = run("solve", "--seconds", 20, lines=[POSITION])
    proven, unproven = run("solve", "--shortest", "--seconds", 20, lines=[POSITION, freecell])
    assert proven["shortest"] is True
    assert len(proven["line"]) <= len(plain["line"])
    assert unproven["verdict"] == "winnable"
    assert "shortest" not in plain
    assert "shortest" not in unproven


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal", "bisley", "0"], "from 1 to 999999999"),
        (["deal", "freecell", "1", "--numbering", "sun"], "invalid choice"),
        (["deal", "freecell", "1", "1000001", "--numbering", "microsoft"], "1 to 1,000,000"),
        (["deal", "bisley", "1", "--numbering", "microsoft"], "Bisley has no Microsoft"),
        (["deal", "poker", "1"], "invalid choice"),
        (["solve", "--seconds", "nan"], "seconds above 0"),
        (["transfer", "missing.db", "postgresql://"], "no database at missing.db"),
    ],
)
def test_bad_arguments_name_the_cause(capsys, arguments, cause):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code
    assert cause in capsys.readouterr().err


HUGE = "x" * 100_000


def test_an_answer_never_repeats_a_huge_value(run):
    piles = POSITION["position"]
    lines = [
        POSITION | {"game": HUGE},
        POSITION | {"game": [1] * 100_000},
        POSITION | {"position": piles | {"up": [HUGE]}},
        POSITION | {"position": piles | {"columns": [[{HUGE: HUGE}]] * 13}},
        *(POSITION | {"typed": text} for text in (HUGE, "x" * 3000, "c" + "9" * 3000 + " up")),
        POSITION | {"typed": "2h, " + "7d " * 1000},
    ]
    answers = run("apply", lines=lines)
    assert [each["error"] for each in answers][:5] == ["position"] * 4 + ["unreadable"]
    assert max(len(each["message"]) for each in answers) < 500
    assert "not one of bisley" in answers[0]["message"]
    assert answers[2]["message"].startswith("'up'")
    assert "is not a card" in answers[2]["message"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["HUGE"], "invalid choice"),
        (["deal", "HUGE", "1"], "bisley"),
        (["deal", "bisley", "HUGE"], "from 1 to 999999999"),
        (["solve", "--seconds", "HUGE"], "seconds above 0"),
        (["demo", "--port", "HUGE"], "invalid int"),
        (["moves", "HUGE"], "unrecognized"),
        (["render", "HUGE"], "too long"),
        (["backup", "HUGE"], "too long"),
        (["transfer", "HUGE", "postgresql://"], "too long"),
    ],
)
def test_a_huge_argument_is_never_repeated(run, capsys, monkeypatch, tmp_path, arguments, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", "sqlite:///bisley.db")
    with pytest.raises(SystemExit) as stop:
        run(*(each.replace("HUGE", HUGE) for each in arguments), lines=[POSITION])
    said = capsys.readouterr().err
    assert stop.value.code
    assert cause in said
    assert len(said) < 1000
