"""Spider: long columns, a stock that deals whole rows, and runs that go home in one piece."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import pairwise
from math import ceil

from engine import Move, Position, legal_moves
from engine.cards import Pile
from engine.language import _, ngettext
from engine.moves import Place, Transfer, Turn, Zone
from engine.moving import after
from engine.spelling import spelled_out
from engine.spider import SpiderGame
from engine.steps import Step, take_step
from render.art.cards import back
from render.art.inks import Ink
from render.art.key import Entry
from render.art.symbols import Symbol
from render.board.arrangement import Arrangement, Plan, Thin, arrange, face_down, fits, snug_height
from render.board.highlights import Rings, arrivals, longest_runs
from render.board.hints import Pointer, body, on_run
from render.board.marks import swatch
from render.board.rail import Group, Part
from render.board.table import Table
from render.board.view import Callout, Lesson, View
from render.board.words import column_lines, exposed_line, listed, stock_line
from render.look import Layout

_USUAL_OVERLAP = 14


class SpiderView(View[SpiderGame]):
    def arrange(self, position: Position, layout: Layout, height: int | None = None) -> Arrangement:
        plan = _plan(self.game)
        piles = map(partial(_folded, plan), position.columns, face_down(position))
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
        rail, rows = table.arrangement.rail, _rows_left(table.position)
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
            x, y = body(slots[Part.STOCK][_rows_left(position) - 1])
            return Pointer((x + 140, y + 46), (x + 8, y - 8))
        if move.goes_home:
            return Pointer(on_run(arrangement, move), body(slots[Part.UP][len(position.up)]))
        return Pointer(on_run(arrangement, move), body(arrangement.columns[move.target.column].end))

    def in_full(self, position: Position) -> Iterator[str]:
        yield self._summary(position)
        if not position.is_won:
            yield _stock_line(position)
            yield from column_lines(map(_in_runs, position.columns))

    def in_brief(self, position: Position) -> Iterator[str]:
        yield self._summary(position)
        runs = (pile[len(pile) - self.game.run_length(pile) :] for pile in position.columns)
        yield exposed_line(map(_in_runs, runs))
        yield _stock_line(position)

    def _summary(self, position: Position) -> str:
        progress = self.game.progress(position)
        if position.is_won:
            return ngettext(
                "{game}, won: all {count} run is finished.",
                "{game}, won: all {count} runs are finished.",
                progress.total,
                game=_(self.game.name),
            )
        return ngettext(
            "{game}: {done} of {count} run is finished.",
            "{game}: {done} of {count} runs are finished.",
            progress.total,
            game=_(self.game.name),
            done=progress.done,
        )

    def lesson(self, layout: Layout) -> Lesson:
        last, move = _example(self.game)
        rings = longest_runs(legal_moves(self.game, last.after))
        height = snug_height(_plan(self.game), face_down(last.after), layout)
        legend = [Entry(swatch(Ink.SHADE), _("Grey: not in play yet."))]
        return Lesson(last, move, rings, height, partial(_callouts, move), legend)


@lru_cache(maxsize=8)
def _plan(game: SpiderGame) -> Plan:
    rows, runs = _rows_left(game.deal(1)), game.pack.size // game.pack.king
    rail = Group(Part.STOCK, 1, fanned=rows - 1), Group(Part.UP, runs)
    return Plan(game.layout.width, len(game.layout.rows), _USUAL_OVERLAP, rail)


def _rows_left(position: Position) -> int:
    return ceil(len(position.stock) / len(position.columns))


def _runs(pile: Pile) -> Iterator[Pile]:
    """The column in pieces: each stretch of face-down cards, and each run in one suit."""
    start = 0
    for end, (upper, lower) in enumerate(pairwise(pile), 1):
        follows = upper.suit is lower.suit and upper.rank == lower.rank + 1
        if upper.face_down != lower.face_down or not (upper.face_down or follows):
            yield pile[start:end]
            start = end
    if pile:
        yield pile[start:]


def _folded(plan: Plan, pile: Pile, thin: Thin) -> Thin:
    """In a column too long for any picture, runs show only their ends, the deepest first."""
    if fits(plan, thin):
        return thin
    folded, start = list(thin), 0
    for run in _runs(pile):
        if not fits(plan, tuple(folded)):
            folded[start + 1 : start + len(run) - 1] = [True] * (len(run) - 2)
        start += len(run)
    return tuple(folded)


def _in_runs(pile: Pile) -> str:
    return ", ".join(map(_run_in_words, _runs(pile)))


def _run_in_words(run: Pile) -> str:
    if len(run) < 3 or run[0].face_down:
        return listed(run)
    # Translators: a run in one suit, named by the cards at its ends.
    return _("{first} down to {last}", first=spelled_out(run[0]), last=spelled_out(run[-1]))


def _stock_line(position: Position) -> str:
    if not position.stock:
        return stock_line(position.stock)
    return ngettext(
        "Stock: {count} row to deal.", "Stock: {count} rows to deal.", _rows_left(position)
    )


@lru_cache(maxsize=8)
def _example(game: SpiderGame) -> tuple[Step, Transfer]:
    """An opening with its first column cleared, a row dealt and a move made, and a run to move."""
    for number in range(1, 2000):
        position = after(game, game.deal(number), Turn.DRAW)
        position = position._replace(columns=((), *position.columns[1:]))
        for first in _builds(game, position):
            last = take_step(game, position, [first], auto=False)
            for move in _builds(game, last.after):
                hop = move.source.column - move.target.column
                if move.length > 1 and hop in (2, 3) and move.source != first.target:
                    return last, move
    raise ValueError(f"no deal of {game.id} opens with a run to move")


def _builds(game: SpiderGame, position: Position) -> list[Transfer]:
    moves = (move for move in legal_moves(game, position) if isinstance(move, Transfer))
    return [move for move in moves if position.pile(move.target)]


def _callouts(move: Transfer, arrangement: Arrangement) -> Iterator[Callout]:
    slots, columns = arrangement.rail.slots, arrangement.columns
    yield Callout(slots[Part.STOCK][0], _("Stock: deals a card to every column."))
    yield Callout(slots[Part.UP][0], _("Home: a whole run in one suit, from king to ace."))
    yield Callout(columns[0].slot, _("An empty column takes anything. Fill it to deal."))
    yield Callout(columns[move.target.column].end, _("Columns build down in any suit."))
    yield Callout(columns[move.source.column].end, _("Only a run in one suit moves together."))
