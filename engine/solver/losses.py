"""The losses that can be told in a few words. The `knot` of each is the cards to look at."""

from dataclasses import dataclass

from engine.cards import Card, Pile, Suit
from engine.language import N_, _, either
from engine.notation.spelling import written
from engine.reason import Reason


@dataclass(frozen=True)
class Buried(Reason):
    """`card` can never go home, because it lies `over` what must go before it, from either end."""

    card: Card
    over: tuple[Card, ...]
    has_no_host: bool
    """Whether to add that no column can ever take it, which `over` alone does not show."""

    @property
    def knot(self) -> Pile:
        return (self.card, *self.over)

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
class Pinned(Reason):
    """Whatever is played, `pin` stays over `card`."""

    card: Card
    pin: Card
    hosts: Pile = ()
    """The cards in other columns that could take the pin, where those are its only ways out."""

    @property
    def knot(self) -> Pile:
        return (self.card, self.pin, *self.hosts)

    def sentence(self) -> str:
        """A clause, with no full stop."""
        card, pin = written(self.card), written(self.pin)
        if not self.hosts:
            # Translators: a clause that says why the game is lost.
            return _(
                "{card} can never be uncovered, because {pin} can never move off it",
                card=card,
                pin=pin,
            )
        # Translators: a clause that says why the game is lost. The hosts are "8♠ or 10♠".
        return _(
            "{card} is pinned for good under {pin}, which can never get to {hosts}",
            card=card,
            pin=pin,
            hosts=either([*map(written, self.hosts)]),
        )


_LOST_SUITS = {
    # Translators: these four are clauses that say why the game is lost.
    Suit.SPADES: N_("no order of moves gets all the spades home"),
    Suit.HEARTS: N_("no order of moves gets all the hearts home"),
    Suit.DIAMONDS: N_("no order of moves gets all the diamonds home"),
    Suit.CLUBS: N_("no order of moves gets all the clubs home"),
}


@dataclass(frozen=True)
class LostSuit(Reason):
    """A suit that can no longer come out. `knot` is what is left of it at best."""

    knot: Pile

    @property
    def suit(self) -> Suit:
        return self.knot[0].suit

    def sentence(self) -> str:
        """A clause, with no full stop."""
        return _(_LOST_SUITS[self.suit])


@dataclass(frozen=True)
class Stranded(Reason):
    """`count` cards of this one's rank are face up, and fewer are left for them to be played on."""

    card: Card
    count: int

    @property
    def knot(self) -> Pile:
        return (self.card,)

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

    @property
    def knot(self) -> Pile:
        return (self.card,)

    def sentence(self) -> str:
        """A clause, with no full stop."""
        # Translators: Pyramid. A clause that says why the game is lost.
        return _(
            "every card that could pair with {card} is gone, or lies over or under it",
            card=written(self.card),
        )


@dataclass(frozen=True)
class TooFewCards(Reason):
    """The table has fewer cards than columns, and a draw needs a card in each."""

    @property
    def knot(self) -> Pile:
        return ()

    def sentence(self) -> str:
        """A clause, with no full stop."""
        # Translators: Spider. A clause that says why the game is lost.
        return _("too few cards are left to fill every column, so you can never draw")


LossReason = Buried | Pinned | LostSuit | Stranded | Unpaired | TooFewCards
