"""Moves typed in each language."""

import random
import re
from functools import partial
from itertools import product

import pytest
from babel.messages.pofile import read_po

from bot.locales import FOLDER, Languages
from engine import GAMES, MoveError, apply_move, legal_moves, position_from_json, read_moves
from engine.language import _, speaking
from engine.notation.grammar import read_phrase
from engine.notation.labels import tap_label
from engine.notation.lists import play_typed
from engine.notation.native import folded
from engine.notation.native_words import SUITS, joiners, typed_words
from engine.notation.reading import dialect_of
from engine.notation.spelling import spelling_out
from engine.notation.suggesting import suggestions
from engine.notation.suit_letters import spellings
from tests.engine.examples import every_game_at_length
from tests.reference import reference

LANGUAGES = Languages()
CODES = [code for code in LANGUAGES.names if code != "en"]
BISLEY = GAMES["bisley"]
AS_PEOPLE_TYPE = [
    ("es", "as de picas", "as"),
    ("es", "Mover el siete de corazones sobre el ocho de tréboles", "7h 8c"),
    ("es", "as a casa", "as home"),
    ("es", "A♠ a 2♠", "as 2s"),
    ("es", "de la columna 3 a la 7", "column 3 to 7"),
    ("es", "acabar", "finish"),
    ("pt", "tudo pra base", "all home"),
    ("pt", "ás de espadas para a base", "as home"),
    ("pt", "dama de copas no rei de paus", "qh kc"),
    ("fr", "l'as de trèfle sur le 2 de cœur", "ac 2h"),
    ("fr", "D♥ sur R♠", "qh ks"),
    ("fr", "valet de coeur vers colonne 3", "jh column 3"),
    ("de", "Herz Dame", "qh"),
    ("de", "Herzdame auf Pik-König", "qh ks"),
    ("de", "lege die Karo 7 auf den Kreuz Buben", "7d jc"),
    ("de", "7d auf 8d", "7d 8d"),
    ("de", "alles ins Ziel", "all home"),
    ("ru", "все домой", "all home"),
    ("ru", "дама пик", "qs"),
    ("ru", "Даму пик на короля червей", "qs kh"),
    ("ru", "пиковую семёрку на 8 бубен", "7s 8d"),
    ("ru", "Д♥ в дом", "qh home"),
    ("tr", "kupa kızı", "qh"),
    ("tr", "MAÇA İKİLİSİNİ SİNEK PAPAZINA", "2s kc"),
    ("tr", "karo on", "td"),
    ("tr", "dağıt", "draw"),
    ("tr", "yeniden dağıt", "redeal"),
]


@pytest.fixture(params=CODES)
def language(request):
    return LANGUAGES.matching(request.param)


def outcome(read, *arguments):
    try:
        return read(*arguments)
    except MoveError as error:
        return type(error)


def moves_typed(game, position, text):
    steps, error = play_typed(game, position, text, auto=False, unseen=0)
    assert error is None, (text, error)
    return [step.moves for step in steps]


@pytest.mark.parametrize(("code", "typed", "english"), AS_PEOPLE_TYPE)
def test_a_move_reads_with_or_without_its_accents(code, typed, english):
    meant = read_phrase(english)
    with speaking(LANGUAGES.matching(code)):
        assert [read_phrase(each) for each in (typed, folded(typed))] == [meant, meant]


def test_another_language_is_not_guessed_at():
    with speaking(LANGUAGES.matching("de")), pytest.raises(MoveError):
        read_phrase("дама пик")
    with speaking(LANGUAGES.matching("de"), understanding=LANGUAGES.matching("ru")):
        assert read_phrase("дама пик") == read_phrase("Pik Dame")


def test_every_listed_word_for_a_rank_or_a_suit_reads_as_that_card(language):
    with speaking(language):
        words = {english: native.split(",") for english, native in typed_words().items()}
    for rank, suit in product(list(words)[:13], SUITS):
        meant = read_phrase(f"{rank} of {suit}")
        pairs = [(each, words[suit][0]) for each in words[rank]]
        pairs += [(words[rank][0], each) for each in words[suit]]
        with speaking(language):
            for pair in pairs:
                assert outcome(read_phrase, " ".join(pair)) == meant, pair


@every_game_at_length
def test_every_label_types_back_and_english_means_the_same(game, language):
    chance, position = random.Random(game.id), game.deal(7)
    for _turn in range(40):
        typed = partial(moves_typed, game, position)
        offered = [tap for kind in game.taps(position, 0) for tap in kind]
        for tap, in_full in product(chance.sample(offered, min(3, len(offered))), (False, True)):
            with spelling_out(in_full):
                meant = typed(english := tap_label(game, position, tap))
                with speaking(language):
                    assert typed(tap_label(game, position, tap)) == typed(english) == meant
        if not (moves := legal_moves(game, position)):
            break
        position = apply_move(game, position, chance.choice(moves))


def test_every_fixed_label_types_back(language):
    for english, native in language.in_context("move label").items():
        for frame in ("{}", "7d → {}", "7d ({}) → 8d"):
            if not isinstance(meant := outcome(read_phrase, frame.format(english)), type):
                with speaking(language):
                    assert outcome(read_phrase, frame.format(native)) == meant, native


def test_the_reference_typing_means_the_same_in_every_language(language):
    for case in reference("typed.jsonl"):
        game = GAMES[case["game"]]
        table = game, position_from_json(game, case["position"]), case["typed"]
        meant = outcome(read_moves, *table)
        with speaking(language):
            if any(len(spellings(part)) > 1 for part in re.split("[,;\n]", case["typed"])):
                continue
        with speaking(language):
            assert outcome(read_moves, *table) == meant, case["typed"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_examples_that_players_are_shown_can_be_typed(game, language):
    read, english = dialect_of(game).read, game.briefing().example
    meant = [read(each) for each in english.split(",")]
    with speaking(language):
        assert [read(each) for each in _(english).split(",")] == meant


def test_no_translation_teaches_an_english_suit_letter(language):
    lettered = re.compile(r"\b(?:10|[2-9]|[jq])[shdc]\b", re.IGNORECASE)
    with (FOLDER / "messages.pot").open("rb") as source:
        examples = [each.id for each in read_po(source) if lettered.search(str(each.id))]
    with speaking(language):
        assert examples
        assert [each for each in map(_, examples) if lettered.search(each)] == []


def test_moves_can_be_joined_by_and_or_then(language):
    position = BISLEY.deal(863)
    meant = read_moves(BISLEY, position, "c1 c7, c7 c2")
    with speaking(language):
        for word in ",".join(joiners().values()).split(","):
            assert read_moves(BISLEY, position, f"c1 c7 {word} c7 c2") == meant, word


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("tr", "1. sütundan 7. sütuna, 7. sütundan 2. sütuna"),
        ("de", "1. Spalte auf 7. Spalte und 7.Spalte auf die 2. Spalte"),
        ("de", "1. Spalte 1 auf Spalte 7\n2. Spalte 7 auf Spalte 2"),
    ],
)
def test_an_ordinal_names_a_column_but_a_list_may_still_be_numbered(code, typed):
    position = BISLEY.deal(863)
    with speaking(LANGUAGES.matching(code)):
        assert read_moves(BISLEY, position, typed) == read_moves(BISLEY, position, "c1 c7, c7 c2")


def test_suggestions_narrow_by_the_name_of_a_card(language):
    position = BISLEY.deal(617)
    card = position.lead_card(legal_moves(BISLEY, position)[0])
    with speaking(language):
        found = suggestions(BISLEY, position, folded(_(card.name))[:-1])
    assert found
    assert all(each.startswith(str(card)) for each in found)
