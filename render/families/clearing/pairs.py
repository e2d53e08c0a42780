"""Games whose cards leave two at a time, such as Pyramid."""

from collections.abc import Iterator

from engine import Card, Move, Position, Suit
from engine.cards import ACE
from engine.families.clearing import PairingGame
from engine.language import _, ngettext
from engine.moves import Place, Transfer, Turn, Zone
from engine.notation.spelling import spelled_out
from engine.taps.steps import Step
from render.art.arrows import Tip
from render.art.cards import Showing
from render.art.cloth import WIDTH
from render.art.inks import Ink
from render.art.symbols import Symbol
from render.board.arrangement import Arrangement
from render.board.highlights import Rings
from render.board.hints import Pointer
from render.board.marks import caption
from render.board.rail import Part
from render.board.table import Table
from render.board.view import Callout
from render.board.words import redeals_line, stock_line, waste_line
from render.families.clearing.tray import WASTE_SHOWN, TrayPlan, beside, draw_stock, draw_waste
from render.families.clearing.view import ClearingView

_SUM_INSET, _SUM_PITCH = 84, 50


class PairingView(ClearingView[PairingGame]):
    tray = TrayPlan(
        (
            (Part.STOCK, 120, 1),
            (Part.WASTE, 372, WASTE_SHOWN),
            (Part.REDEALS, 536, 1),
            (Part.DISCARDS, 756, 2),
        )
    )

    def rings(self, position: Position) -> Rings:
        return {place: 1 for move in self.game.plays(position) for place in _leaving(move)}

    def pointer(self, position: Position, arrangement: Arrangement, move: Move) -> Pointer:
        pointer = super().pointer(position, arrangement, move)
        return pointer._replace(tip=Tip.KNOB) if len(_leaving(move)) == 2 else pointer

    def draw_tray(self, table: Table, last: Step | None) -> None:
        game, position = self.game, table.position
        can_redeal = Turn.REDEAL in game.legal_turns(position)
        box = draw_stock(table, Symbol.AGAIN if can_redeal else Symbol.CROSS)
        for card in position.stock[-1:]:
            table.card(box, card)
            table.ring(box, Place(Zone.STOCK))
        draw_waste(table, last)
        if game.redeal_limit:
            ink = Ink.CHALK if position.redeals else Ink.FAINT
            left = caption((Symbol.AGAIN, str(position.redeals)), ink, Ink.RAIL, 36)
            left.stamp_centred(table.canvas, table.arrangement.rail.slots[Part.REDEALS][0].centre)
        self._draw_discards(table, list(self._discarded(last)) if last else [])
        self._draw_sums(table)

    def _draw_discards(self, table: Table, cards: list[Card]) -> None:
        """The pile shows only what the last step took: no other card in it matters."""
        top, beneath = table.arrangement.rail.slots[Part.DISCARDS]
        for card in cards[1:2]:
            table.card(beneath, card, Ink.TINT, Showing.SIDE)
        if cards:
            table.card(top, cards[0], Ink.TINT)
        else:
            table.slot(top, (str(self.game.pack.king),))
        if len(cards) > 2:
            table.gain(top, len(cards))
        table.caption(top, (Symbol.TICK,), Ink.FAINT)

    def _discarded(self, step: Step) -> Iterator[Card]:
        position = step.before
        for move in step.moves:
            yield from map(position.card_at, _leaving(move))
            position = self.game.after(position, move)

    def _draw_sums(self, table: Table) -> None:
        """The pairs of ranks, in the empty corners, so that nobody has to add."""
        king = self.game.pack.king
        for index, low in enumerate(range(ACE, king // 2 + 1)):
            labels = (Card(rank, Suit.SPADES).rank_label for rank in (low, king - low))
            side, line = divmod(index, (king // 2 + 1) // 2)
            centre = WIDTH - _SUM_INSET if side else _SUM_INSET, (line + 1) * _SUM_PITCH
            sum_ = caption((" + ".join(labels),), Ink.CHALK, Ink.TABLE, 24)
            sum_.stamp_centred(table.canvas, centre)

    def tray_lines(self, position: Position) -> Iterator[str]:
        if position.stock:
            yield ngettext(
                "Stock: {top} on top; {count} card in all.",
                "Stock: {top} on top; {count} cards in all.",
                len(position.stock),
                top=spelled_out(position.stock[-1]),
            )
        else:
            yield stock_line(position.stock)
        yield waste_line(position.waste, WASTE_SHOWN)
        if self.game.redeal_limit:
            yield redeals_line(position)

    def tray_callouts(self, arrangement: Arrangement) -> Iterator[Callout]:
        slots = arrangement.rail.slots
        yield Callout(slots[Part.STOCK][0], _("Stock and waste: both top cards are in play."))
        if self.game.redeal_limit:
            yield Callout(
                beside(slots[Part.REDEALS][0]), _("Redeals left. Each turns the waste over.")
            )
        pairs = _("Pairs that add up to {sum} go. A king goes alone.", sum=self.game.pack.king)
        yield Callout(slots[Part.DISCARDS][-1], pairs)


def _leaving(move: Move) -> tuple[Place, ...]:
    if not isinstance(move, Transfer):
        return ()
    return (move.source,) if move.goes_home else (move.source, move.target)
