"""The board in words, for screen readers and for places where no picture can be shown."""

from functools import reduce
from itertools import groupby

from engine import Card, Game, Position, Suit
from engine.card_names import RANK_NAMES
from engine.cards import Pile
from engine.language import N_, _, ngettext, pgettext
from engine.moves import Zone
from engine.rules import Reserve
from engine.spelling import spelled_out
from render.foundations import Foundation, foundations

ALT_TEXT_LIMIT = 1024
_FOUNDATION_NAMES = {
    (Suit.SPADES, Zone.UP): N_("Spades up"),
    (Suit.HEARTS, Zone.UP): N_("Hearts up"),
    (Suit.DIAMONDS, Zone.UP): N_("Diamonds up"),
    (Suit.CLUBS, Zone.UP): N_("Clubs up"),
    (Suit.SPADES, Zone.DOWN): N_("Spades down"),
    (Suit.HEARTS, Zone.DOWN): N_("Hearts down"),
    (Suit.DIAMONDS, Zone.DOWN): N_("Diamonds down"),
    (Suit.CLUBS, Zone.DOWN): N_("Clubs down"),
}


def text_board(game: Game, position: Position) -> str:
    """All that the picture shows, a line for each pile."""
    lines = [_summary(game, position)]
    lines += [_foundation_line(pile) for pile in foundations(game, position)]
    lines += _other_piles(game, position)
    if not position.is_won:
        lines.append(_("Each column is read from its buried card to its exposed card."))
        for number, pile in enumerate(position.columns, 1):
            lines.append(_("Column {column}: {cards}.", column=number, cards=_column(pile)))
    return "\n".join(lines)


def alt_text(game: Game, position: Position) -> str:
    """The cards in play now. As many whole sentences as fit, the most useful first."""
    text = _summary(game, position)
    if position.is_won:
        return text
    exposed = "; ".join(
        f"{number}, {_column(pile[-1:])}" for number, pile in enumerate(position.columns, 1)
    )
    wanted = dict.fromkeys(pile.wants for pile in foundations(game, position) if pile.wants)
    for sentence in (
        _("Exposed cards by column: {cards}.", cards=exposed),
        *_other_piles(game, position),
        _("The foundations take: {cards}.", cards=_cards(tuple(wanted))),
    ):
        if len(text) + 1 + len(sentence) <= ALT_TEXT_LIMIT:
            text += f" {sentence}"
    return text


def _summary(game: Game, position: Position) -> str:
    if position.is_won:
        return ngettext(
            "{game}, won: all {count} card is home.",
            "{game}, won: all {count} cards are home.",
            game.pack.size,
            game=_(game.name),
        )
    return ngettext(
        "{game}: {home} of {count} card is home.",
        "{game}: {home} of {count} cards are home.",
        game.pack.size,
        game=_(game.name),
        home=game.cards_home(position),
    )


def _foundation_line(pile: Foundation) -> str:
    name = _(_FOUNDATION_NAMES[pile.suit, pile.zone])
    if pile.top and pile.wants:
        top, wanted = _rank(pile.top), _rank(pile.wants)
        return _("{foundation}: at {top}, takes {rank}.", foundation=name, top=top, rank=wanted)
    if pile.top:
        return _("{foundation}: at {top}, complete.", foundation=name, top=_rank(pile.top))
    if pile.wants:
        return _("{foundation}: empty, takes {rank}.", foundation=name, rank=_rank(pile.wants))
    return _("{foundation}: empty, complete.", foundation=name)


def _rank(card: Card) -> str:
    return _(RANK_NAMES[card.rank - 1])


def _other_piles(game: Game, position: Position) -> list[str]:
    lines = []
    if game.stock:
        lines += [_stock_line(position.stock), _waste_line(position.waste, game.stock.draw)]
    if game.reserve:
        lines.append(_reserve_line(position.reserve, game.reserve))
    if game.redeal_limit:
        lines.append(_("Redeals left: {number}.", number=position.redeals))
    elif game.redeal:
        lines.append(_("Redeals left: no limit."))
    return lines


def _stock_line(stock: Pile) -> str:
    if not stock:
        return _("Stock: empty.")
    return ngettext("Stock: {count} card.", "Stock: {count} cards.", len(stock))


def _waste_line(waste: Pile, shown: int) -> str:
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


def _reserve_line(cards: Pile, reserve: Reserve) -> str:
    free = reserve.size - len(cards)
    if reserve.stacked and cards:
        return ngettext(
            "Reserve, top card last: {cards}; {count} free.",
            "Reserve, top card last: {cards}; {count} free.",
            free,
            cards=_cards(cards),
        )
    if reserve.stacked:
        return ngettext("Reserve: empty; {count} free.", "Reserve: empty; {count} free.", free)
    if cards:
        return ngettext(
            "Cells: {cards}; {count} free.",
            "Cells: {cards}; {count} free.",
            free,
            cards=_cards(cards),
        )
    return ngettext("Cells: empty; {count} free.", "Cells: empty; {count} free.", free)


def _column(pile: Pile) -> str:
    return _cards(pile) or pgettext("column", "empty")


def _cards(pile: Pile) -> str:
    parts = []
    for face_down, group in groupby(pile, key=lambda card: card.face_down):
        if face_down:
            parts.append(ngettext("{count} face down", "{count} face down", len(list(group))))
        else:
            parts += map(spelled_out, group)
    return ", ".join(parts)
