"""The losses that can be told in a few words."""

from dataclasses import dataclass

from engine.cards import Card
from engine.language import N_, _
from engine.notation.spelling import written
from engine.reason import Reason


@dataclass(frozen=True)
class Buried(Reason):
    """`card` can never go home, because it lies `over` what must go before it, from either end."""

    card: Card
    over: tuple[Card, ...]
    has_no_host: bool
    """Whether to add that no column can ever take it, which `over` alone does not show."""

    def sentence(self) -> str:
        """A clause, with no full stop."""
        messages = {
            (1, False): N_("{card} lies over {first}"),
            (2, False): N_("{card} lies over both {first} and {last}"),
            (1, True): N_("{card} lies over {first}, and can never move to another column"),
            (2, True): N_(
                "{card} lies over both {first} and {last}, and can never move to another column"
            ),
        }
        message = messages[len(self.over), self.has_no_host]
        card, first, last = map(written, (self.card, self.over[0], self.over[-1]))
        return _(message, card=card, first=first, last=last)


@dataclass(frozen=True)
class Stranded(Reason):
    """`count` cards of this one's rank are face up, and fewer are left for them to be played on."""

    card: Card
    count: int

    def sentence(self) -> str:
        """A clause, with no full stop."""
        if self.count == 1:
            # Translators: Golf and TriPeaks. A clause that says why the game is lost.
            return _("no card is left for {card} to be played on", card=written(self.card))
        # Translators: Golf and TriPeaks. A clause that says why the game is lost.
        return _(
            "too few cards are left for {card} and the others of its rank to be played on",
            card=written(self.card),
        )


@dataclass(frozen=True)
class Unpaired(Reason):
    """Each partner that `card` has left lies over it or under it."""

    card: Card

    def sentence(self) -> str:
        """A clause, with no full stop."""
        # Translators: Pyramid. A clause that says why the game is lost.
        return _(
            "every card that could pair with {card} is gone, or lies over or under it",
            card=written(self.card),
        )


LossReason = Buried | Stranded | Unpaired
