"""Games whose cards are played one after another to the waste, such as Golf and TriPeaks."""

from collections.abc import Iterator

from engine import Position
from engine.card_names import RANK_NAMES
from engine.cards import ACE
from engine.families.clearing import ChainGame
from engine.language import _, either
from engine.moves import Turn
from engine.taps.steps import Step
from render.art.inks import Ink
from render.art.symbols import Symbol
from render.board.arrangement import Arrangement
from render.board.highlights import Rings, longest_runs
from render.board.marks import caption
from render.board.rail import Part
from render.board.table import Table
from render.board.view import Callout
from render.board.words import stock_line, waste_line
from render.families.clearing.tray import WASTE_SHOWN, TrayPlan, beside, draw_stock, draw_waste
from render.families.clearing.view import ClearingView

_SIGNS = {Symbol.UP: 1, Symbol.DOWN: -1}


class ChainView(ClearingView[ChainGame]):
    tray = TrayPlan(((Part.STOCK, 262, 1), (Part.WASTE, 536, WASTE_SHOWN), (Part.WANTED, 712, 1)))

    def rings(self, position: Position) -> Rings:
        return longest_runs(self.game.plays(position))

    def draw_tray(self, table: Table, last: Step | None) -> None:
        slots = table.arrangement.rail.slots
        draw_stock(table, Symbol.CROSS)
        draw_waste(table, last)
        if last and (played := sum(not isinstance(move, Turn) for move in last.moves)) > 1:
            table.gain(slots[Part.WASTE][0], played)
        x, y = slots[Part.WANTED][0].centre
        for sign, label, _name in self._wanted(table.position):
            line = caption((sign, label), Ink.CHALK, Ink.RAIL, 36)
            line.stamp(table.canvas, round(x) - 44, round(y - 32 * _SIGNS[sign] - line.height / 2))

    def tray_lines(self, position: Position) -> Iterator[str]:
        yield waste_line(position.waste, WASTE_SHOWN)
        if ranks := [_(name) for _sign, _label, name in self._wanted(position)]:
            # Translators: {ranks} is "six or eight", or a single rank.
            yield _("The waste takes: {ranks}.", ranks=either(ranks))
        yield stock_line(position.stock)

    def tray_callouts(self, arrangement: Arrangement) -> Iterator[Callout]:
        slots = arrangement.rail.slots
        stock = _("Stock: draw {number} at a time, one pass only.", number=1)
        yield Callout(slots[Part.STOCK][0], stock)
        yield Callout(slots[Part.WASTE][0], _("Waste: takes one rank up or down, in any suit."))
        if self.game.wraps:
            wanted = _("The ranks it takes next. Ace and king join.")
        else:
            wanted = _("The ranks it takes next. Ace and king do not join.")
        yield Callout(beside(slots[Part.WANTED][0]), wanted)

    def _wanted(self, position: Position) -> Iterator[tuple[Symbol, str, str]]:
        """The direction, label and name of each rank that the waste takes."""
        for top in position.waste[-1:]:
            for sign, step in _SIGNS.items():
                card = top._replace(rank=(top.rank + step - ACE) % self.game.pack.king + ACE)
                if self.game.joins(card.rank, top.rank):
                    yield sign, card.rank_label, RANK_NAMES[card.rank - 1]
