"""The piles that several families have, in words."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import groupby

from engine import Position
from engine.cards import Pile
from engine.language import _, ngettext, pgettext
from engine.notation.spelling import spelled_out


def column_lines(columns: Iterable[str]) -> Iterator[str]:
    """Given each column's cards in words."""
    yield _("Each column is read from its buried card to its exposed card.")
    for number, cards in enumerate(columns, 1):
        yield _("Column {column}: {cards}.", column=number, cards=cards or _empty())


def exposed_line(columns: Iterable[str]) -> str:
    """Given each column's exposed cards in words."""
    exposed = "; ".join(f"{number}, {cards or _empty()}" for number, cards in enumerate(columns, 1))
    return _("Exposed cards by column: {cards}.", cards=exposed)


def redeals_line(position: Position) -> str:
    return _("Redeals left: {number}.", number=position.redeals)


def stock_line(stock: Pile) -> str:
    if not stock:
        return _("Stock: empty.")
    return ngettext("Stock: {count} card.", "Stock: {count} cards.", len(stock))


def waste_line(waste: Pile, shown: int) -> str:
    if not waste:
        return _("Waste: empty.")
    top, *fanned = map(spelled_out, reversed(waste[-shown:]))
    if not fanned:
        return ngettext(
            "Waste: {top} on top; {count} card in all.",
            "Waste: {top} on top; {count} cards in all.",
            len(waste),
            top=top,
        )
    return ngettext(
        "Waste: {top} on top, over {cards}; {count} card in all.",
        "Waste: {top} on top, over {cards}; {count} cards in all.",
        len(waste),
        top=top,
        cards=reduce(_one_after_another, fanned),
    )


def _one_after_another(cards: str, card: str) -> str:
    return _("{cards}, then {card}", cards=cards, card=card)


def _empty() -> str:
    return pgettext("column", "empty")


def listed(pile: Pile) -> str:
    parts = []
    for face_down, group in groupby(pile, key=lambda card: card.face_down):
        if face_down:
            parts.append(ngettext("{count} face down", "{count} face down", len(list(group))))
        else:
            parts += map(spelled_out, group)
    return ", ".join(parts)
