"""What the games that clear cards away have in common."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import ClassVar, TypeVar

from engine import Move, Position
from engine.families.clearing import ClearingGame
from engine.language import _
from engine.moves import Place, Transfer, Turn, Zone
from engine.taps.steps import Step, take_step
from render.art.canvas import Box, Canvas
from render.art.inks import Ink
from render.art.key import KeyItem
from render.board.arrangement import Arrangement
from render.board.hints import Pointer, body
from render.board.marks import swatch
from render.board.rail import Part
from render.board.table import Table
from render.board.view import Callout, Lesson, View
from render.families.clearing import words
from render.families.clearing.spread import arrange, backdrop
from render.families.clearing.tray import TrayPlan
from render.look import Layout

G_co = TypeVar("G_co", bound=ClearingGame, covariant=True)
_DEALS_TRIED = range(1, 500)
_PARTS = {Zone.STOCK: Part.STOCK, Zone.WASTE: Part.WASTE, Zone.UP: Part.DISCARDS}


class ClearingView(View[G_co]):
    """The table is the same for all. What lies in the tray depends on how cards are cleared."""

    tray: ClassVar[TrayPlan]

    @abstractmethod
    def draw_tray(self, table: Table, last: Step | None) -> None: ...

    @abstractmethod
    def tray_lines(self, position: Position) -> Iterator[str]: ...

    @abstractmethod
    def tray_callouts(self, arrangement: Arrangement) -> Iterator[Callout]: ...

    def arrange(self, position: Position, layout: Layout, height: int | None = None) -> Arrangement:
        return arrange(self.game, list(map(len, position.columns)), self.tray, height)

    def backdrop(self, arrangement: Arrangement) -> Canvas:
        return backdrop(self.game, arrangement.height).copy()

    def draw(self, table: Table, last: Step | None) -> None:
        game, position = self.game, table.position
        if position.is_won:
            return
        for index, pile in enumerate(position.columns):
            if not game.shape.overlaps:
                table.column_head(index, takes=None)
            if pile:
                table.column(index, stuck=len(pile) - game.is_free(position, index))
        self.draw_tray(table, last)

    def pointer(self, position: Position, arrangement: Arrangement, move: Move) -> Pointer:
        if isinstance(move, Transfer):
            ends = move.source, move.target
        else:
            ends = Place(Zone.STOCK), Place(Zone.WASTE)
        start, end = (body(_box(arrangement, place)) for place in ends)
        return Pointer(end, start) if move is Turn.REDEAL else Pointer(start, end)

    def in_full(self, position: Position) -> Iterator[str]:
        yield words.summary(self.game, position)
        if not position.is_won:
            yield from self.tray_lines(position)
            yield from words.table_lines(self.game, position)

    def in_brief(self, position: Position) -> Iterator[str]:
        yield words.summary(self.game, position)
        yield words.uncovered_line(self.game, position)
        yield from self.tray_lines(position)

    def lesson(self, layout: Layout) -> Lesson:
        last, move = _example(self.game)
        legend = [KeyItem(swatch(Ink.SHADE), _("Grey: not in play yet."))]
        height = self.arrange(last.after, layout).height
        callouts = partial(self._callouts, move)
        return Lesson(last, move, self.rings(last.after), height, callouts, legend)

    def _callouts(self, move: Transfer, arrangement: Arrangement) -> Iterator[Callout]:
        card = _box(arrangement, move.source)
        yield Callout(card, _("Play uncovered cards. Clear them all to win."))
        yield from self.tray_callouts(arrangement)


def _box(arrangement: Arrangement, place: Place) -> Box:
    if place.zone is Zone.COLUMN:
        return arrangement.columns[place.column].end
    return arrangement.rail.slots[_PARTS[place.zone]][0]


@lru_cache(maxsize=16)
def _example(game: ClearingGame) -> tuple[Step, Transfer]:
    """An opening after a draw and a play, with another play to show."""
    rightmost = max(spot.x for spot in game.shape.spots)
    for number in _DEALS_TRIED:
        drawn = take_step(game, game.deal(number), [Turn.DRAW], auto=False).after
        for first in _plays(game, drawn):
            last = take_step(game, drawn, [first], auto=False)
            for move in _plays(game, last.after):
                # From the right, the arrow is short and keeps clear of the letters.
                if game.shape.spots[move.source.column].x > 0.6 * rightmost:
                    return last, move
    raise ValueError(f"no deal of {game.id} opens with two plays in a row")


def _plays(game: ClearingGame, position: Position) -> list[Transfer]:
    """The moves that take a card from the table to, or with, another card."""
    moves = game.plays(position)
    return [move for move in moves if move.source.zone is Zone.COLUMN and not move.goes_home]
