import re

import pytest

from engine import GAMES, Card
from engine.coach.reasons import Buried
from engine.moves import format_line
from engine.notation.labels import tap_label
from engine.notation.lists import play_typed
from engine.notation.spelling import spelling_out
from engine.notation.suggesting import suggestions
from engine.taps.finding import TapKind, take_tap
from tests.engine.tables import pile, scatter, sketch, small, wander

KLONDIKE = GAMES["klondike"]
TABLE = sketch("#9C 3H 2H", "#4C 8S", "#JD 4H", up="AH", stock="QC KD 7D 5C", waste="6S")


def labels(position, unseen):
    return [tap_label(KLONDIKE, position, tap) for tap in KLONDIKE.shortcuts(position, unseen)]


def outcome(typed, position=TABLE, game=KLONDIKE, **options):
    steps, error = play_typed(game, position, typed, auto=False, **options)
    return str(error or format_line(move for step in steps for move in step.moves))


def test_each_kind_has_a_short_label():
    assert labels(TABLE, 2) == [
        *("7♦ (stock) → 8♠", "2♥–4♥ → home", "2♥–3♥ → home"),
        *("Draw until playable", "All home (risky)"),
    ]
    assert "Finish" in labels(sketch("2S AS"), 0)
    assert "All home" in labels(sketch("#2S AS", "AH"), 0)


def test_labels_spelled_out():
    with spelling_out():
        assert labels(TABLE, 2)[:2] == [
            "seven of diamonds (stock) → eight of spades",
            "two of hearts through four of hearts → home",
        ]


@pytest.mark.parametrize("in_full", [False, True])
def test_a_typed_label_does_what_its_button_does(in_full):
    kinds = set()
    for game in GAMES.values():
        tiny = small(game, king=5)
        tables = [(game, wander(game, seed, 10 * seed)) for seed in range(5)]
        tables += [(tiny, scatter(tiny, seed, columns=4, cards=10)) for seed in range(30)]
        for rules, position in tables:
            unseen = len(position.stock) // 2
            for tap in rules.shortcuts(position, unseen):
                with spelling_out(in_full):
                    typed = tap_label(rules, position, tap)
                steps, error = play_typed(rules, position, typed, auto=False, unseen=unseen)
                assert (typed, error) == (typed, None)
                assert steps == [take_tap(rules, position, unseen, tap, auto=False)], typed
                kinds.add(tap.kind)
    assert kinds == set(TapKind) - {TapKind.MOVE}


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("7d (stock)", "draw,draw,w c2"),
        ("7d from the stock to 8s", "draw,draw,w c2"),
        ("2h-3h home", "c1 up,c1 up"),
        ("2h to 4h home", "c1 up,c1 up,c3 up"),
        ("2h, 3h, all home", "c1 up,c1 up,c3 up"),
        ("draw until playable, w 2", "draw,draw,w c2"),
    ],
)
def test_looser_wordings_and_lists(typed, moves):
    assert outcome(typed, unseen=2) == moves


@pytest.mark.parametrize(
    ("game_id", "position", "typed", "reason"),
    [
        ("klondike", sketch("5S 9C"), "all home", "No card can go home now."),
        ("klondike", TABLE, "finish", "can't finish by itself yet"),
        ("klondike", sketch("5S"), "draw until playable", "The stock is empty."),
        ("bisley", sketch("5S"), "draw until playable", "no stock"),
        ("batsford", TABLE, "7d (stock)", "doesn't go round"),
        ("klondike", TABLE, "2h-5h home", "from 2♥ to 5♥ can't go home in a row"),
        ("klondike", TABLE, "5c (stock) 8s", "5♣ can't go there."),
        ("klondike", TABLE, "7d 8s", "no 7♦ in view"),
        ("klondike", sketch("8S", "8C", stock="7D"), "7d (stock)", "→ 8♠ or 7♦ (stock) → 8♣."),
    ],
)
def test_a_shortcut_says_why_it_cannot_be_made(game_id, position, typed, reason):
    assert reason in outcome(typed, position, GAMES[game_id], unseen=0)


@pytest.mark.parametrize("options", [{}, {"unseen": 3}])
def test_an_unseen_card_of_the_stock_is_like_one_that_is_not_there(options):
    assert outcome("7d (stock)", **options) == outcome("7h (stock)", **options).replace("♥", "♦")
    assert suggestions(KLONDIKE, TABLE, "7", **options) == []


def test_shortcuts_are_suggested():
    assert suggestions(KLONDIKE, TABLE, "7", unseen=2) == ["7♦ (stock) → 8♠"]
    assert suggestions(KLONDIKE, TABLE, "2h home、all") == ["2h home, All home (risky)"]
    assert suggestions(GAMES["freecell"], sketch("7D", "8S"), "1a") == ["7♦ → cell"]
    with spelling_out():
        assert suggestions(KLONDIKE, TABLE, "7d", unseen=2)[0].startswith("seven of diamonds")


def test_spelling_out_reaches_every_reason():
    position = sketch("2S 7D", "8S", "8C", "5H 4H", up="2H", stock="7H")
    typings = ("7d", "7d 4h", "4h 8s", "4h", "2s", "9c", "7d 9c", "7h (stock)", "9h (stock)")
    with spelling_out():
        errors = [play_typed(KLONDIKE, position, typed, unseen=0).error for typed in typings]
        sentences = [error.reason.sentence() for error in errors]
        sentences.append(Buried(Card.parse("5H"), pile("4H 6H"), has_no_host=False).sentence())
    assert not re.search("[♠♥♦♣]", "".join(sentences))
    assert sentences[2].startswith("Four of hearts can't go there.")
    assert "4♥" in errors[2].reason.sentence()
