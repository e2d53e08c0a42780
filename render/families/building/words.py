"""The foundations, the reserve and the rest of the board in words."""

from collections.abc import Iterator

from engine import Card, Position, Suit
from engine.card_names import RANK_NAMES
from engine.cards import Pile
from engine.families.building import BuildingGame
from engine.language import N_, _, ngettext
from engine.moves import Zone
from engine.rules.vocabulary import Reserve
from render.board.words import (
    column_lines,
    exposed_line,
    listed,
    redeals_line,
    stock_line,
    waste_line,
)
from render.families.building.foundations import Foundation, foundations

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


def in_full(game: BuildingGame, position: Position) -> Iterator[str]:
    yield _summary(game, position)
    yield from map(_foundation_line, foundations(game, position))
    yield from _other_piles(game, position)
    if not position.is_won:
        yield from column_lines(map(listed, position.columns))


def in_brief(game: BuildingGame, position: Position) -> Iterator[str]:
    yield _summary(game, position)
    yield exposed_line(listed(pile[-1:]) for pile in position.columns)
    yield from _other_piles(game, position)
    wanted = dict.fromkeys(pile.wants for pile in foundations(game, position) if pile.wants)
    yield _("The foundations take: {cards}.", cards=listed(tuple(wanted)))


def _summary(game: BuildingGame, position: Position) -> str:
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


def _other_piles(game: BuildingGame, position: Position) -> list[str]:
    lines = []
    if game.stock:
        lines += [stock_line(position.stock), waste_line(position.waste, game.stock.draw)]
    if game.reserve:
        lines.append(_reserve_line(position.reserve, game.reserve))
    if game.redeal_limit:
        lines.append(redeals_line(position))
    elif game.redeal:
        lines.append(_("Redeals left: no limit."))
    return lines


def _reserve_line(cards: Pile, reserve: Reserve) -> str:
    free = reserve.size - len(cards)
    if reserve.stacked and cards:
        return ngettext(
            "Reserve, top card last: {cards}; {count} free.",
            "Reserve, top card last: {cards}; {count} free.",
            free,
            cards=listed(cards),
        )
    if reserve.stacked:
        return ngettext("Reserve: empty; {count} free.", "Reserve: empty; {count} free.", free)
    if cards:
        return ngettext(
            "Cells: {cards}; {count} free.",
            "Cells: {cards}; {count} free.",
            free,
            cards=listed(cards),
        )
    return ngettext("Cells: empty; {count} free.", "Cells: empty; {count} free.", free)
