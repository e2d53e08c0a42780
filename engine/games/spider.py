"""Spider, in one suit or two."""

from dataclasses import replace

from engine.cards import Pack
from engine.families.spider import SpiderGame
from engine.language import N_
from engine.rules.dealing import DealPattern, Row
from engine.rules.vocabulary import Stock

_FACE_DOWN = (Row(range(10), face_down=True),) * 4 + (Row(range(0, 10, 3), face_down=True),)

SPIDER_1 = SpiderGame(
    id="spider-1",
    name=N_("Spider One Suit"),
    pitch=N_("Sort ten columns into eight runs from king to ace, all in one suit."),
    pack=Pack(decks=2, suits="CCCC"),
    layout=DealPattern((*_FACE_DOWN, Row(range(10)))),
    stock=Stock(draw=10),
    tips=(
        N_("Turn up cards and empty a column before you draw: a new row covers everything."),
        N_("Build on high cards first. Nothing goes on an ace."),
    ),
    questions=(
        (
            N_("Must a finished run go home at once?"),
            N_(
                "No. The button that finishes it sends it home, but the menu of other moves can "
                "keep it out, to lend its cards."
            ),
        ),
    ),
)

SPIDER_2 = replace(
    SPIDER_1,
    id="spider-2",
    name=N_("Spider Two Suits"),
    pitch=N_("Spider in clubs and hearts: build on either, but runs move only in one suit."),
    pack=Pack(decks=2, suits="CCHH"),
    variant_of=SPIDER_1.id,
    tips=(
        N_("Build in suit when you can, and use empty columns to sort mixed cards."),
        *SPIDER_1.tips,
    ),
)
