"""What the guide to Spider shows and says."""

from collections.abc import Iterator
from functools import lru_cache, partial

from engine import Position, legal_moves
from engine.families.spider import SpiderGame
from engine.language import _
from engine.moves import Transfer, Turn
from engine.taps.steps import Step, take_step
from render.art.inks import Ink
from render.art.key import KeyItem
from render.board.arrangement import Arrangement, face_down, snug_height
from render.board.highlights import longest_runs
from render.board.marks import swatch
from render.board.rail import Part
from render.board.view import Callout, Lesson
from render.families.spider.layout import plan_of
from render.look import Layout


def lesson(game: SpiderGame, layout: Layout) -> Lesson:
    last, move = _example(game)
    rings = longest_runs(legal_moves(game, last.after))
    height = snug_height(plan_of(game), face_down(last.after), layout)
    legend = [KeyItem(swatch(Ink.SHADE), _("Grey: not in play yet."))]
    return Lesson(last, move, rings, height, partial(_callouts, move), legend)


@lru_cache(maxsize=8)
def _example(game: SpiderGame) -> tuple[Step, Transfer]:
    """An opening with its first column cleared, a row dealt and a move made, and a run to move."""
    for number in range(1, 2000):
        position = game.after(game.deal(number), Turn.DRAW)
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
    yield Callout(columns[0].slot, _("An empty column takes anything. Fill it to draw."))
    yield Callout(columns[move.target.column].end, _("Columns build down in any suit."))
    yield Callout(columns[move.source.column].end, _("Only a run in one suit moves together."))
