"""Games like Pyramid: cards leave in pairs that add up to a king, and a king leaves alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, combinations

from engine.cards import Card, Pile
from engine.families.clearing.game import ClearingGame, ClearingPosition
from engine.families.clearing.rules import ClearingRule, PairsAddUp
from engine.language import N_
from engine.moves import Move, Place, Transfer, Zone
from engine.offers import Taps, move_tap
from engine.position import Position
from engine.reason import Reason
from engine.rules.briefing import Briefing

_AWAY = Place(Zone.UP)


class PairingPosition(ClearingPosition):
    """The stock's top card lies face up."""

    __slots__ = ()

    @property
    def cards_hidden(self) -> int:
        return super().cards_hidden - bool(self.stock)


@dataclass(frozen=True, kw_only=True, eq=False)
class PairingGame(ClearingGame):
    """A pair is a move from one of its cards to the other, in the order of `in_play`."""

    position_type = PairingPosition

    def declaration_faults(self) -> Iterator[str]:
        yield from super().declaration_faults()
        if self.redeal and not (self.redeal.turns_waste_over and self.redeal.limit):
            yield "a game of pairs may only turn the waste over, a limited number of times"
        if self.pack.copies > 1:
            yield "a game of pairs has one of each card"

    def partner(self, rank: int) -> int | None:
        """The rank that pairs with this one, in any suit. None if it goes alone."""
        return self.pack.king - rank or None

    def in_play(self, position: Position) -> Iterator[tuple[Place, Card]]:
        if position.stock:
            yield Place(Zone.STOCK), position.stock[-1]
        if position.waste:
            yield Place(Zone.WASTE), position.waste[-1]
        yield from super().in_play(position)

    def plays(self, position: Position) -> list[Transfer]:
        cards = [
            (place, card.rank, self.partner(card.rank)) for place, card in self.in_play(position)
        ]
        kings = [Transfer(place, _AWAY) for place, _, partner in cards if not partner]
        return kings + [
            Transfer(here, there)
            for (here, _, partner), (there, rank, _) in combinations(cards, 2)
            if partner == rank
        ]

    def play_refusal(self, position: Position, play: Transfer) -> Reason:
        if Transfer(play.target, play.source) in self.plays(position):
            return ClearingRule.PAIR_IN_ORDER
        is_covered = not play.goes_home and self.freedom_refusal(position, play.target)
        return is_covered or PairsAddUp(self.pack.king)

    def after_play(self, position: Position, play: Transfer) -> Position:
        position = self.without(position, play.source)
        return position if play.goes_home else self.without(position, play.target)

    def discards(self, position: Position) -> Pile:
        on_table = {card[:2] for card in chain(*position.columns, position.stock, position.waste)}
        return tuple(card for card in self.pack.faces() if card[:2] not in on_table)

    def play_rules(self) -> list[Reason]:
        return [
            PairsAddUp(self.pack.king),
            ClearingRule.CARD_VALUES,
            ClearingRule.KING_ALONE,
            ClearingRule.TOPS_IN_PLAY,
            ClearingRule.DRAW_TO_PAIR,
        ]

    def briefing(self) -> Briefing:
        return Briefing(
            goal=self.goal.in_english(),
            main_rule=PairsAddUp(self.pack.king),
            autoplay=N_("Autoplay takes the kings away, and draws when there is no pair."),
            marks=N_(
                "A ringed card can be played, a grey one is still covered, "
                "and a blue one has just moved."
            ),
            typing=N_("Name the two cards of a pair, or draw. Separate several moves with commas."),
            # Translators: an example of typed moves. Keep the cards as they are.
            example=N_("6c + 7h, draw"),
        )

    def taps(self, position: Position, unseen: int) -> Taps:
        """Kings come first, then the pairs that take most from the layout."""
        plays = sorted(
            self.plays(position),
            key=lambda play: (
                not play.goes_home,
                play.source.zone is not Zone.COLUMN,
                play.target.zone is not Zone.COLUMN,
            ),
        )
        return Taps(
            fixed=[move_tap(position, turn) for turn in self.legal_turns(position)],
            likely=[move_tap(position, play) for play in plays],
            rare=[],
        )

    def is_safe(self, position: Position, move: Move) -> bool:
        """A king pairs with nothing, so wherever it lies it is only in the way."""
        return isinstance(move, Transfer) and move.goes_home
