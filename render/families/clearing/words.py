"""A clearing game's table in words."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from engine import Position
from engine.cards import Pile
from engine.families.clearing import ClearingGame
from engine.language import _, ngettext
from engine.moves import Zone
from render.board.words import column_lines, listed


def summary(game: ClearingGame, position: Position) -> str:
    progress = game.progress(position)
    if position.is_won:
        return ngettext(
            "{game}, won: all {count} card is cleared.",
            "{game}, won: all {count} cards are cleared.",
            progress.total,
            game=_(game.name),
        )
    return ngettext(
        "{game}: {done} of {count} card is cleared.",
        "{game}: {done} of {count} cards are cleared.",
        progress.total,
        game=_(game.name),
        done=progress.done,
    )


def uncovered_line(game: ClearingGame, position: Position) -> str:
    cards = tuple(card for place, card in game.in_play(position) if place.zone is Zone.COLUMN)
    return _("Uncovered cards: {cards}.", cards=listed(cards))


def table_lines(game: ClearingGame, position: Position) -> Iterator[str]:
    if not game.shape.overlaps:
        yield from column_lines(map(listed, position.columns))
        return
    yield uncovered_line(game, position)
    yield from _nearly_free(game, position)
    # Translators: the rows of a pyramid, or of three peaks.
    yield _("Each row is read from left to right. Row 1 is at the top.")
    placed = zip(game.shape.spots, position.columns, strict=True)
    for row, members in groupby(placed, key=lambda pair: pair[0].row):
        if any(piles := [pile for _spot, pile in members]):
            yield _("Row {row}: {cards}.", row=row + 1, cards=_row(piles))


def _nearly_free(game: ClearingGame, position: Position) -> Iterator[str]:
    """Each card that only uncovered ones lie on: what the next moves can free."""
    beneath: defaultdict[Pile, Pile] = defaultdict(tuple)
    for spot, pile in zip(game.shape.spots, position.columns, strict=True):
        over = [index for index in spot.covered_by if position.columns[index]]
        if over and all(game.is_free(position, index) for index in over):
            beneath[tuple(position.columns[index][-1] for index in over)] += pile
    for covers, cards in beneath.items():
        # Translators: each is a list of cards. {covers} must go before {cards} can be played.
        yield _(
            "Nearly free: {cards}. Covered by: {covers}.",
            cards=listed(cards),
            covers=listed(covers),
        )


def _row(piles: list[Pile]) -> str:
    parts = []
    for has_cards, group in groupby(piles, key=bool):
        if has_cards:
            parts.append(listed(tuple(pile[-1] for pile in group)))
        else:
            # Translators: places in a row whose cards have been cleared.
            parts.append(ngettext("{count} gap", "{count} gaps", len(list(group))))
    return ", ".join(parts)
