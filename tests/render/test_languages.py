"""The engine and the renderer under a pseudo-language: no English may get through."""

import re
from dataclasses import fields, replace
from itertools import product

import pytest
from PIL import ImageDraw

from engine import GAMES, Card, MoveError, apply_move, legal_moves, parse_move, read_moves
from engine.cards import Pack, Suit
from engine.coach.hints import HintReason
from engine.coach.hints.reasons import Gain
from engine.families.building import BuildingGame
from engine.families.spider.rules import SpiderRule
from engine.language import _, speaking
from engine.moves import Transfer, Turn, parse_line
from engine.notation.faults import WhichSuit
from engine.notation.labels import label, tap_label
from engine.notation.lists import play_typed
from engine.notation.spelling import spelled_out, spelling_out
from engine.puzzles.lessons import LESSONS
from engine.rules.numbering import DealError, Numbering
from engine.rules.vocabulary import Build, Ranks, Reserve, Suits
from engine.solver.losses import Buried, LostSuit, Pinned, Stranded, TooFewCards, Unpaired
from render import Look, alt_text, text_board
from render.daily_card import DailyCard, render_daily
from render.guide import render_guide
from render.leaders import Place
from render.stats_card import Calendar, StatsCard, render_stats
from tests.engine.pseudo import Pseudo, english_in, extracted
from tests.engine.tables import pile, sketch, wander
from tests.render.pictures import caches, won

# Rules that can be declared, though no game has them yet.
UNUSED_RULES = [
    replace(GAMES["batsford"], reserve=Reserve(2, stacked=True)),
    replace(
        GAMES["freecell"],
        reserve=Reserve(2, kings_only=True),
        build=Build(Ranks.UP_OR_DOWN, Suits.ANY),
    ),
]
ALL_GAMES = [*GAMES.values(), *UNUSED_RULES]
DAILIES = [
    DailyCard("?", "?", [], 0, "?", [], 0),
    DailyCard("?", "?", [Place(1, "Ян", 9, is_helped=True), Place(2, "", 8)], 2, "?", [], 2),
]
STATS = [
    StatsCard("?", [], recent=[True], daily=[("?", "1")]),
    StatsCard("?", [], [], Calendar("?", "?" * 7, 0, [None], 1)),
]
SOURCES = ["1", "2", "3", "4", "99", "c1:2", "c1:9", "home", "up", "down", "w", "r", "ks", "9s"]
TARGETS = ["", "1", "2", "3", "home", "down", "w", "r", "space", "5h"]
TYPED = [
    *(f"{source} {target}" for source, target in product(SOURCES, TARGETS)),
    *("", "?", "?, ?", "?" * 4001, "?," * 501, "d", "redeal", "undo"),
    *("finish", "all home", "draw until playable", "9s (stock)", "5. 7d 8d", "2s-9s home"),
]


def positions(game):
    yield from (game.deal(1), wander(game, 1, 40), won(game))
    if isinstance(game, BuildingGame):
        yield from sketches(game)
    else:
        yield from (wander(game, seed, 12 * seed) for seed in range(8))


def sketches(game):
    bare = game.deal(1)._replace(stock=(), redeals=0)
    yield bare._replace(columns=(pile("9S 8H"), pile("KS"), (), pile("KS"), pile("9S"), pile("9C")))
    yield sketch("5C 9H 3S 2S", "4C", up="AS")
    yield sketch("5C 9H AS", "AD")
    yield sketch("2S AS")
    yield sketch("7D", "7D", up="6D", down="8D" if game.foundations.down else "")
    if game.reserve:
        yield sketch("KS", "KS", "", reserve="KS " * game.reserve.size)
    if game.stock:
        yield sketch("KS", "KS", "", waste="2C KS")


def complaint(attempt, *arguments):
    try:
        attempt(*arguments)
    except (MoveError, DealError) as error:
        yield error.reason.sentence()


def sentences_about(game):
    yield from map(_, (game.name, game.pitch, *game.tips, *sum(game.questions, ())))
    yield from (rule.sentence() for rule in game.rule_book())
    yield from (_(text) for text in game.briefing() if isinstance(text, str))
    for position in positions(game):
        yield game.progress(position).sentence()
        yield from (text_board(game, position), alt_text(game, position))
        for in_full in (False, True):
            with spelling_out(in_full):
                labels = [label(game, position, m) for m in (*legal_moves(game, position), *Turn)]
                labels += [tap_label(game, position, t) for t in game.shortcuts(position, 0)]
            yield from labels
        for typed in TYPED:
            for sentence in complaint(read_moves, game, position, typed):
                # What the player typed is repeated as it is.
                yield re.sub("“[^”]*”", "", sentence)
        plays = (move for move in legal_moves(game, position) if isinstance(move, Transfer))
        backwards = [Transfer(move.target, move.source) for move in plays if not move.goes_home]
        for move in (*parse_line("c99 up,c1 r"), *backwards[:1]):
            yield from complaint(apply_move, game, position, move)


def other_sentences():
    yield from (_(lesson.idea) for lesson in LESSONS)
    yield from map(spelled_out, Pack().faces())
    yield from complaint(parse_move, "?")
    klondike, freecell, bisley = GAMES["klondike"], GAMES["freecell"], GAMES["bisley"]
    yield from (
        tap_label(klondike, klondike.deal(1), t) for t in klondike.shortcuts(klondike.deal(1), 24)
    )
    yield from complaint(klondike.deal_key, 1, Numbering.MICROSOFT)
    for numbering in Numbering:
        yield from complaint(freecell.deal_key, 0, numbering)
    for game, position, typed in (
        (klondike, sketch("8S", "8C", waste="7D 2C"), "7d (stock)"),
        (freecell, freecell.deal(1), "b1"),
        (bisley, sketch("7D", "8D", "9D"), "1 2, 3 2"),
        (bisley, sketch("9C 2S 7D", "8D", "TC", "3S 5H", "4S", up="AS"), "1 2, 1 3, 5 1"),
    ):
        yield play_typed(game, position, typed).error.reason.sentence().replace(" b ", " ")
    for card in Pack().faces():
        yield text_board(GAMES["martha"], sketch("", up=card.code))
    for over, has_no_host in product(("4H", "4H 6H"), (False, True)):
        yield Buried(Card.parse("5H"), pile(over), has_no_host).sentence()
    yield GAMES["spider-1"].reminder(sketch(" ".join(f"{r}C" for r in "KQJT98765432A"))).sentence()
    five = Card.parse("5H")
    yield from (loss.sentence() for loss in (Stranded(five, 1), Stranded(five, 2), Unpaired(five)))
    yield WhichSuit(((five,), (Card.parse("5S"),))).sentence()


def coachs_sentences():
    five, six = Card.parse("5H"), Card.parse("6H")
    facts = {"count": (0, 1, 2), "rank": (8,), "gain": (*Gain, None)}
    for kind in HintReason.__subclasses__():
        cards = {
            field.name: (five, None) if field.type == Card | None else (five,)
            for field in fields(kind)
        }
        for values in product(*(facts.get(name, cards[name]) for name in cards if name != "freed")):
            yield kind(*values, *[six] * ("freed" in cards)).sentence()
    losses = [Pinned(five, six), Pinned(five, six, (five,)), TooFewCards()]
    losses += (LostSuit((Card(5, suit),)) for suit in Suit)
    yield from (reason.sentence() for reason in (*losses, *SpiderRule))


def pictures():
    yield from (render_stats(card, Look()) for card in STATS)
    yield from map(render_daily, DAILIES)
    yield from (render_guide(game, Look()) for game in ALL_GAMES)


@pytest.fixture(scope="module")
def heard():
    """The language, its sentences, and all that was lettered in its pictures."""
    language, lettered, write = Pseudo(), [], ImageDraw.ImageDraw.text

    def spy(draw, place, text, *rest, **options):
        lettered.append(text)
        write(draw, place, text, *rest, **options)

    for cache in caches():
        cache.cache_clear()
    with speaking(language), pytest.MonkeyPatch.context() as patch:
        patch.setattr(ImageDraw.ImageDraw, "text", spy)
        list(pictures())
        sentences = {sentence for game in ALL_GAMES for sentence in sentences_about(game)}
        return language, sentences.union(other_sentences(), coachs_sentences()), lettered


@pytest.mark.slow
def test_no_sentence_has_english_in_it(heard):
    _language, sentences, _lettered = heard
    assert [sentence for sentence in sentences if english_in(sentence)] == []


@pytest.mark.slow
def test_no_picture_has_english_in_it(heard):
    _language, _sentences, lettered = heard
    # A lone letter is a rank, or a letter of the guide's key.
    words = {text for text in lettered if re.search(r"[^\W\d]{2}", text)}
    assert words
    assert [text for text in words if english_in(text)] == []


@pytest.mark.slow
def test_every_message_was_met(heard):
    """Else the tests above prove little, or a message was translated once and for all at import."""
    language, _sentences, _lettered = heard
    assert extracted() - language.catalogue.used == set()


@pytest.mark.slow
def test_no_cache_keeps_the_words_of_another_language():
    def everything():
        game = GAMES["batsford"]
        cards = [*map(render_daily, DAILIES), *(render_stats(card, Look()) for card in STATS)]
        return [*cards, render_guide(game, Look()), *sentences_about(game)]

    english = everything()
    with speaking(Pseudo()):
        after_english = everything()
        for cache in caches():
            cache.cache_clear()
        assert everything() == after_english
    assert everything() == english
    assert after_english != english
