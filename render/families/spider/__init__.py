"""Spider: long columns, a stock that deals whole rows, and runs that go home in one piece."""

from collections.abc import Iterator
from functools import partial

from engine import Move, Position
from engine.families.spider import SpiderGame
from engine.moves import Place, Transfer, Zone
from engine.taps.steps import Step
from render.art.cards import back
from render.art.inks import Ink
from render.art.symbols import Symbol
from render.board.arrangement import Arrangement, arrange, face_down
from render.board.highlights import Rings, arrivals, longest_runs
from render.board.hints import Pointer, body, on_run
from render.board.rail import Part
from render.board.table import Table
from render.board.view import Lesson, View
from render.families.spider import words
from render.families.spider.layout import folded, plan_of, rows_left
from render.families.spider.lesson import lesson
from render.look import Layout


class SpiderView(View[SpiderGame]):
    def arrange(self, position: Position, layout: Layout, height: int | None = None) -> Arrangement:
        plan = plan_of(self.game)
        piles = map(partial(folded, plan), position.columns, face_down(position))
        return arrange(plan, list(piles), layout, height)

    def rings(self, position: Position) -> Rings:
        return longest_runs(tap.moves[0] for tap in self.game.taps(position, 0).likely)

    def draw(self, table: Table, last: Step | None) -> None:
        position = table.position
        self._draw_stock(table)
        self._draw_finished(table, last)
        if position.is_won:
            return
        columns = [Place(Zone.COLUMN, index) for index in range(len(position.columns))]
        arrived = arrivals(last.moves if last else (), drawn_to=columns)
        for index, pile in enumerate(position.columns):
            table.column_head(index, takes=())
            table.column(index, arrived[columns[index]], len(pile) - self.game.run_length(pile))

    def _draw_stock(self, table: Table) -> None:
        """A card for each row still to be dealt."""
        rail, rows = table.arrangement.rail, rows_left(table.position)
        top = rail.top(Part.STOCK, table.position.stock[:rows])
        for box in rail.slots[Part.STOCK][:rows]:
            back(rail.size).stamp(table.canvas, box.left, box.top)
        if not rows:
            table.slot(top, (Symbol.CROSS,))
        table.caption(top, (str(rows),), Ink.CHALK if rows else Ink.FAINT)

    def _draw_finished(self, table: Table, last: Step | None) -> None:
        kings = table.position.up
        settled = list(last.before.up if last else kings)
        boxes = table.arrangement.rail.slots[Part.UP]
        for box, king in zip(boxes, kings, strict=False):
            table.card(box, king, Ink.PAPER if king in settled else Ink.TINT)
            table.caption(box, (Symbol.TICK,), Ink.ACCENT)
            if king in settled:
                settled.remove(king)
        for box in boxes[len(kings) :]:
            table.slot(box, (Symbol.SPIDER,))

    def pointer(self, position: Position, arrangement: Arrangement, move: Move) -> Pointer:
        slots = arrangement.rail.slots
        if not isinstance(move, Transfer):
            # It points at the stock from the rail, so that no one column seems to be meant.
            x, y = body(slots[Part.STOCK][rows_left(position) - 1])
            return Pointer((x + 140, y + 46), (x + 8, y - 8))
        if move.goes_home:
            return Pointer(on_run(arrangement, move), body(slots[Part.UP][len(position.up)]))
        return Pointer(on_run(arrangement, move), body(arrangement.columns[move.target.column].end))

    def in_full(self, position: Position) -> Iterator[str]:
        return words.in_full(self.game, position)

    def in_brief(self, position: Position) -> Iterator[str]:
        return words.in_brief(self.game, position)

    def lesson(self, layout: Layout) -> Lesson:
        return lesson(self.game, layout)
