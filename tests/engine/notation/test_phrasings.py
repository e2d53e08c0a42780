"""Whole sentences, and suits as letters, as the players of each language type them."""

from pathlib import Path

import pytest

from bot.locales import Languages
from engine import GAMES, AmbiguousMoveError, MoveError, read_moves
from engine.language import speaking
from engine.notation.reading import dialect_of
from engine.notation.splitting import split_moves
from engine.notation.suggesting import suggestions
from tests.engine.tables import sketch

LANGUAGES = Languages()
PHRASINGS = Path(__file__).with_name("phrasings.txt").read_text("utf-8").splitlines()[1:]
KLONDIKE = GAMES["klondike"]


def in_language(code):
    return speaking(LANGUAGES.matching(code))


def meanings(game, typed):
    dialect = dialect_of(game)
    return [
        part.typed if part.is_standard else [each.meaning for each in dialect.readings(part.typed)]
        for part in dialect.regroup(split_moves(game, typed))
    ]


@pytest.mark.parametrize("line", PHRASINGS)
def test_a_phrasing_means_what_the_english_does(line):
    code, game, typed, english = line.split(" | ")
    meant = meanings(GAMES[game], english)
    with in_language(code):
        assert meanings(GAMES[game], typed) == meant


def sixes(*others):
    """Both sixes that a Spaniard's `6c` may mean, and whatever they might go on."""
    return sketch("KD 6H", "KS 6C", *others, *["QD"] * (5 - len(others)))


@pytest.mark.parametrize(("seven", "meant"), [("7S", "6h"), ("7D", "6c")])
def test_a_letter_means_the_one_card_that_can_move(seven, meant):
    moves = read_moves(KLONDIKE, sixes(seven), meant)
    with in_language("es"):
        assert read_moves(KLONDIKE, sixes(seven), "6c") == moves


@pytest.mark.parametrize(
    ("code", "position", "typed", "cards"),
    [
        ("es", sixes("7S", "7D"), "6c", ["6♥", "6♣"]),
        ("fr", sixes("7S", "7D"), "6 c", ["6♥", "6♣"]),
        ("de", sketch("6D", "6C", "7S", "7H", "QD", "QH", "QS"), "6k", ["6♦", "6♣"]),
        ("tr", sketch("AS", "AC", "7S", "7H", "QD", "QH", "QS"), "6s", []),
        ("tr", sketch("6S", "6C", "7D", "9H", "QD", "QH", "QS"), "6s 7♦", ["6♣", "6♠"]),
    ],
)
def test_a_letter_that_means_two_cards_that_can_move_is_asked_about(code, position, typed, cards):
    with in_language(code), pytest.raises(MoveError) as raised:
        read_moves(KLONDIKE, position, typed)
    assert (raised.type is AmbiguousMoveError) == bool(cards)
    assert all(card in str(raised.value) for card in cards)


def test_it_is_asked_in_a_game_of_pairs_too():
    game = GAMES["pyramid"]
    position = sketch(*[""] * 25, "6H", "6C", "7D", stock="2S")
    with in_language("es"), pytest.raises(AmbiguousMoveError, match="6♥ or 6♣"):
        read_moves(game, position, "6c y 7d")


@pytest.mark.parametrize("typed", ["6c 7h", "6♣", "6 de tréboles", "c2 c4"])
def test_a_spaniard_can_still_name_the_club(typed):
    position = sixes("7S", "7H")
    moves = read_moves(KLONDIKE, position, "6c")
    with in_language("es"):
        assert read_moves(KLONDIKE, position, typed) == moves


def test_the_servers_language_does_not_change_an_english_players_letters():
    position = sixes("7S", "7D")
    moves = read_moves(KLONDIKE, position, "6c")
    with speaking(LANGUAGES.english, understanding=LANGUAGES.matching("es")):
        assert read_moves(KLONDIKE, position, "6c") == moves


def test_both_meanings_of_a_letter_are_suggested():
    with in_language("es"):
        assert suggestions(KLONDIKE, sixes("7S", "7D"), "6c") == ["6♥ → 7♠", "6♣ → 7♦"]


@pytest.mark.parametrize(
    ("code", "typed"),
    [("tr", "İpucu"), ("tr", "IŞIK'a"), ("de", "auf 3. Spalte Quatsch"), ("ru", "Совет")],
)
def test_a_refusal_quotes_what_was_typed_unchanged(code, typed):
    with in_language(code), pytest.raises(MoveError) as raised:
        read_moves(KLONDIKE, KLONDIKE.deal(1), typed)
    assert raised.value.reason.typed == typed
