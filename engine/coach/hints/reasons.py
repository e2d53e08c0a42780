"""What a tap is good for. Each is one short sentence, which follows the name of the tap."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import ClassVar

from engine.cards import Card, Suit
from engine.language import N_, _, ngettext
from engine.notation.spelling import written
from engine.reason import Reason


@dataclass(frozen=True)
class HintReason(Reason):
    """`checking.py` says exactly what each kind claims. Saved games have their names and fields."""

    message: ClassVar[str]

    def sentence(self) -> str:
        return _(self.message, **self._cards())

    def _cards(self) -> dict[str, str]:
        facts = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: written(fact) for name, fact in facts.items() if isinstance(fact, Card)}


# In every family


@dataclass(frozen=True)
class Wins(HintReason):
    message = N_("Nothing is in the way after that.")


@dataclass(frozen=True)
class TurnsUp(HintReason):
    count: int

    def sentence(self) -> str:
        if self.count == 1:
            return _("It turns up a hidden card.")
        return ngettext(
            "It turns up {count} hidden card.", "It turns up {count} hidden cards.", self.count
        )


@dataclass(frozen=True)
class Uncovers(HintReason):
    card: Card

    message = N_("It uncovers {card}.")


@dataclass(frozen=True)
class Keeps(HintReason):
    """`host` could be played now, and is not."""

    host: Card
    card: Card

    message = N_("It saves {host} for later, when {card} may need it.")


@dataclass(frozen=True)
class NoPlay(HintReason):
    message = N_("No card can be played.")


# Where cards are carried from column to column


@dataclass(frozen=True)
class TurnsUpDeepest(HintReason):
    message = N_("It turns up a card in the deepest pile.")


@dataclass(frozen=True)
class Frees(HintReason):
    card: Card
    count: int
    """How many can go home in a row, beginning with it."""

    def sentence(self) -> str:
        if self.count == 1:
            return _("It frees {card} to go home.", card=written(self.card))
        return ngettext(
            "It frees {card}, and {count} card can then go home.",
            "It frees {card}, and {count} cards can then go home.",
            self.count,
            card=written(self.card),
        )


@dataclass(frozen=True)
class IsSafe(HintReason):
    card: Card

    message = N_("You won't need {card} on the table again.")


@dataclass(frozen=True)
class Follows(HintReason):
    card: Card

    message = N_("It opens the way home for {card}.")


@dataclass(frozen=True)
class MakesSpace(HintReason):
    card: Card | None

    def sentence(self) -> str:
        if self.card is None:
            return _("It empties a column, which gives you room to move.")
        return _("It empties a column for {card}.", card=written(self.card))


@dataclass(frozen=True)
class FreesCell(HintReason):
    message = N_("It empties a cell, which gives you room to move.")


class Gain(StrEnum):
    """What a move that comes next would do."""

    TURNS_UP = "turns up"
    FREES = "frees"
    JOINS = "joins"
    EMPTIES = "empties"


_OPENINGS = {
    Gain.TURNS_UP: N_("It lets {card} move to {host}, which turns up a card."),
    Gain.FREES: N_("It lets {card} move to {host}, which frees {freed} to go home."),
    Gain.JOINS: N_("It lets {card} join {host} in suit."),
    Gain.EMPTIES: N_("It lets {card} move to {host}, which empties a column."),
    None: N_("It lets {card} move to {host}."),
}


@dataclass(frozen=True)
class Opens(HintReason):
    card: Card
    host: Card
    gain: Gain | None
    freed: Card | None = None
    """The card beneath, if that is the gain."""

    def sentence(self) -> str:
        return _(_OPENINGS[self.gain], **self._cards())


@dataclass(frozen=True)
class Hosts(HintReason):
    host: Card
    card: Card

    message = N_("It makes a place for {card} later, on {host}.")


@dataclass(frozen=True)
class Digs(HintReason):
    card: Card

    message = N_("It digs towards {card}, which its foundation is waiting for.")


@dataclass(frozen=True)
class DigsForHost(HintReason):
    host: Card
    card: Card

    message = N_("It digs towards {host}, where {card} can go.")


@dataclass(frozen=True)
class Unblocks(HintReason):
    card: Card

    message = N_("It gets a higher card off {card}, which must go home first.")


@dataclass(frozen=True)
class Rescues(HintReason):
    card: Card

    message = N_("It plays {card} before the next draw buries it.")


@dataclass(frozen=True)
class NoHeadway(HintReason):
    message = N_("No move turns up a card or sends one home.")


# Spider


@dataclass(frozen=True)
class FinishesRun(HintReason):
    message = N_("It finishes a run from king to ace.")


@dataclass(frozen=True)
class Joins(HintReason):
    count: int

    def sentence(self) -> str:
        return ngettext(
            "It makes a run of {count} card in one suit.",
            "It makes a run of {count} cards in one suit.",
            self.count,
        )


@dataclass(frozen=True)
class FillsSpace(HintReason):
    message = N_("Every column needs a card before you can draw.")


@dataclass(frozen=True)
class NoJoin(HintReason):
    message = N_("No move makes a longer run in one suit.")


# Where cards are cleared away


@dataclass(frozen=True)
class Chains(HintReason):
    count: int
    last: Card

    def sentence(self) -> str:
        return ngettext(
            "You can clear {count} card in a row, as far as {last}.",
            "You can clear {count} cards in a row, as far as {last}.",
            self.count,
            last=written(self.last),
        )


@dataclass(frozen=True)
class LongestChain(HintReason):
    message = N_("No other card in view starts so long a chain.")


@dataclass(frozen=True)
class Scarce(HintReason):
    card: Card
    count: int
    """The other cards still in the game that it could be played on."""

    def sentence(self) -> str:
        if not self.count:
            return _("It is the last chance to clear {card}.", card=written(self.card))
        return ngettext(
            "Play it while you can: only {count} other card is left for {card} to go on.",
            "Play it while you can: only {count} other cards are left for {card} to go on.",
            self.count,
            card=written(self.card),
        )


@dataclass(frozen=True)
class OnlyPlay(HintReason):
    card: Card

    message = N_("Only {card} can be played, and that saves a draw.")


@dataclass(frozen=True)
class Pairs(HintReason):
    card: Card
    partner: Card

    message = N_("It frees {card} to pair with {partner}.")


@dataclass(frozen=True)
class Awaits(HintReason):
    card: Card
    rank: int
    """Of its partners."""

    def sentence(self) -> str:
        rank = Card(self.rank, Suit.SPADES).rank_label
        # Translators: Pyramid. The rank is as on a card: A, 2 to 10, J or Q.
        return _("It frees {card}, ready for the next {rank}.", card=written(self.card), rank=rank)


@dataclass(frozen=True)
class FreesKing(HintReason):
    card: Card

    message = N_("It frees {card}, which needs no partner.")


@dataclass(frozen=True)
class GoesAlone(HintReason):
    message = N_("A king needs no partner, and is only in the way.")


@dataclass(frozen=True)
class ClearsTwo(HintReason):
    message = N_("It clears two cards from the table, and spends none from the stock.")


@dataclass(frozen=True)
class Loosens(HintReason):
    card: Card | None
    """None if it is face down."""

    def sentence(self) -> str:
        if self.card is None:
            return _("It leaves just one card on a hidden one.")
        return _("It leaves just one card on {card}.", card=written(self.card))


@dataclass(frozen=True)
class Spare(HintReason):
    message = N_("No card on the table needs either of them.")
