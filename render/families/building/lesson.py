"""What the guide to a building game shows and says."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from engine import Suit, legal_moves
from engine.families.building import BuildingGame
from engine.families.building.choices import choices
from engine.families.building.shortcuts import suit_rows
from engine.language import _, ngettext
from engine.moves import Transfer, Turn, Zone
from engine.rules.vocabulary import Reserve, Stock
from engine.taps.steps import Step, take_step
from render.art.inks import Ink
from render.art.key import KeyItem
from render.board.arrangement import Arrangement, face_down, snug_height
from render.board.highlights import longest_runs
from render.board.marks import caption, gain_badge
from render.board.rail import Part
from render.board.view import Callout, Lesson
from render.families.building.foundations import foundations
from render.families.building.piles import changes, plan, wanted_sign
from render.look import Layout

_DEALS_TRIED = range(1, 2000)


class Example(NamedTuple):
    last: Step
    """Sends cards home, and ends in the position shown."""
    move: Transfer | None
    """A short move that shows how columns build."""


def lesson(game: BuildingGame, layout: Layout) -> Lesson:
    """Every card that can move is ringed, likely or not."""
    last, move = _example(game)
    moves = (each for each in legal_moves(game, last.after) if isinstance(each, Transfer))
    rings = longest_runs(each for each in moves if not each.is_take_back)
    height = snug_height(plan(game), face_down(last.after), layout)
    return Lesson(last, move, rings, height, partial(_callouts, game, move), _legend(game, last))


@lru_cache(maxsize=32)
def _example(game: BuildingGame) -> Example:
    """An opening with its first column cleared, just after cards have gone home."""
    examples = []
    for number in _DEALS_TRIED:
        position = game.deal(number)
        position = position._replace(columns=((), *position.columns[1:]))
        if position.stock:
            position = game.after(position, Turn.DRAW)
        for row in suit_rows(game, position):
            last = take_step(game, position, row, auto=False)
            likely = choices(game, last.after).likely
            homeward = {move.source for move in likely if move.goes_home}
            hops = (m for m in likely if _is_short_hop(game, m) and m.source not in homeward)
            examples.append(Example(last, next(hops, None)))
            # The corner of the first foundation, which is of spades, is taken by a letter.
            if examples[-1].move and position.lead_card(row[0]).suit is not Suit.SPADES:
                return examples[-1]
    return examples[0]


def _is_short_hop(game: BuildingGame, move: Transfer) -> bool:
    """Leftwards over one column, and so clear of the letters, without changing rows."""
    if not (move.source.zone is move.target.zone is Zone.COLUMN and move.target.column):
        return False
    half = (game.layout.width + 1) // 2
    same_half = move.source.column // half == move.target.column // half
    return same_half and move.source.column - move.target.column == 2


def _legend(game: BuildingGame, last: Step) -> list[KeyItem]:
    [(index, gained)] = changes(game, last.after, last).sent_home.most_common(1)
    wanted = caption(wanted_sign(foundations(game, last.after)[index]), Ink.CHALK, Ink.RAIL, 23)
    return [
        KeyItem(gain_badge(gained), _("Cards just sent home.")),
        KeyItem(wanted, _("The rank it takes next.")),
    ]


def _callouts(
    game: BuildingGame, move: Transfer | None, arrangement: Arrangement
) -> Iterator[Callout]:
    for part, boxes in arrangement.rail.slots.items():
        yield Callout(boxes[0], _describe(game, part))
    yield Callout(arrangement.columns[0].slot, game.space.sentence())
    yield Callout(
        arrangement.columns[move.target.column if move else -1].end, game.build.sentence()
    )


def _describe(game: BuildingGame, part: Part) -> str:
    match part:
        case Part.STOCK:
            assert game.stock is not None
            return _describe_stock(game.stock, comes_round=bool(game.redeal))
        case Part.WASTE:
            return _("Waste: its top card can be played.")
        case Part.REDEALS:
            return _("Redeals left. Each lays the columns out again.")
        case Part.RESERVE:
            assert game.reserve is not None
            return _describe_reserve(game.reserve)
        case Part.UP:
            return _("Home: up in suit from the ace.")
        case _:
            return _("Also home: down in suit from the king.")


def _describe_stock(stock: Stock, *, comes_round: bool) -> str:
    if comes_round:
        return _("Stock: draw {number} at a time, then redeal.", number=stock.draw)
    return _("Stock: draw {number} at a time, one pass only.", number=stock.draw)


def _describe_reserve(reserve: Reserve) -> str:
    if not reserve.stacked:
        return reserve.sentence()
    if reserve.kings_only:
        return ngettext(
            "Reserve: holds up to {count} king.",
            "Reserve: holds up to {count} kings.",
            reserve.size,
        )
    return ngettext(
        "Reserve: holds up to {count} card.", "Reserve: holds up to {count} cards.", reserve.size
    )
