"""Games like Golf: cards go to the waste, each a rank away from the last."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.cards import Card
from engine.errors import PositionError
from engine.families.clearing.game import ClearingGame
from engine.families.clearing.rules import ClearingRule
from engine.language import N_
from engine.moves import Place, Transfer, Zone
from engine.offers import Tap, TapKind, Taps, move_tap
from engine.position import Position
from engine.reason import Reason
from engine.rules.briefing import Briefing
from engine.rules.refusals import Refusal

_WASTE = Place(Zone.WASTE)


@dataclass(frozen=True, kw_only=True, eq=False)
class ChainGame(ClearingGame):
    wraps: bool = False
    """Whether ace and king join."""

    def declaration_faults(self) -> Iterator[str]:
        yield from super().declaration_faults()
        if self.redeal:
            yield "a game of chains has no redeal"
        if not self.layout.starts_waste:
            yield "a game of chains must start the waste"

    def joins(self, rank: int, top: int) -> bool:
        """Whether a card of this rank goes on one of that. Suits never matter."""
        gap = abs(rank - top)
        return gap == 1 or (self.wraps and gap == self.pack.king - 1)

    def plays(self, position: Position) -> list[Transfer]:
        top = position.waste[-1]
        return [
            Transfer(place, _WASTE)
            for place, card in self.in_play(position)
            if self.joins(card.rank, top.rank)
        ]

    def play_refusal(self, position: Position, play: Transfer) -> Reason:
        if play.target != _WASTE:
            return Refusal.NO_SUCH_TARGET
        gap = abs(position.lead_card(play).rank - position.waste[-1].rank)
        return ClearingRule.ENDS_APART if gap == self.pack.king - 1 else ClearingRule.NEXT_RANK

    def after_play(self, position: Position, play: Transfer) -> Position:
        waste = (*position.waste, position.lead_card(play))
        return self.without(position, play.source)._replace(waste=waste)

    def check(self, position: Position) -> None:
        super().check(position)
        if not position.waste:
            raise PositionError("'waste' must hold a card.")

    def play_rules(self) -> list[Reason]:
        ends = ClearingRule.ENDS_JOIN if self.wraps else ClearingRule.ENDS_APART
        return [ClearingRule.NEXT_RANK, ends, ClearingRule.DRAW_TO_CHAIN]

    def briefing(self) -> Briefing:
        return Briefing(
            goal=self.goal.in_english(),
            main_rule=ClearingRule.NEXT_RANK,
            autoplay=N_("Autoplay draws when no card can be played."),
            marks=N_(
                "A ringed card can be played, and a grey one is still covered. "
                "A button with several cards plays them in order: to stop sooner, use the menu."
            ),
            typing=N_("Name each card to play, or draw. Separate several with commas."),
            # Translators: an example of typed moves. Keep the cards as they are.
            example=N_("7d, 8c, draw"),
        )

    def taps(self, position: Position, unseen: int) -> Taps:
        """A chain is offered whole. Stopping short can be right, so its beginnings are rare."""
        chains = [self._chain_taps(position, play) for play in self.plays(position)]
        return Taps(
            fixed=[move_tap(position, turn) for turn in self.legal_turns(position)],
            likely=[chain[0] for chain in chains],
            rare=[tap for chain in chains for tap in chain[1:]],
        )

    def shortcuts(self, position: Position, unseen: int) -> Iterator[Tap]:
        for play in self.plays(position):
            yield from self._chain_taps(position, play)[:-1]

    def _chain_taps(self, position: Position, first: Transfer) -> list[Tap]:
        """A tap for every card that the chain from `first` can stop at, the furthest first."""
        moves, cards = zip(*self._forced_chain(position, first), strict=True)
        longer = (
            Tap(TapKind.CHAIN, f"chain {length} {first}", moves[:length], cards[:length], _WASTE)
            for length in range(len(moves), 1, -1)
        )
        return [*longer, move_tap(position, first)]

    def _forced_chain(self, position: Position, first: Transfer) -> Iterator[tuple[Transfer, Card]]:
        """It ends at a choice of cards, or when one turns up: that may bring a choice."""
        hidden, plays = position.cards_hidden, [first]
        while len(plays) == 1 and position.cards_hidden == hidden:
            yield plays[0], position.lead_card(plays[0])
            position = self.after_play(position, plays[0])
            plays = self.plays(position)
