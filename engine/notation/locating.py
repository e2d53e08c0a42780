"""Finding on the table what a typed move mentions. A hidden card is never found."""

from engine.cards import Card, Pile
from engine.errors import IllegalMoveError
from engine.game import Game
from engine.moves import FOUNDATIONS, Place, Zone
from engine.notation.grammar import Mention
from engine.position import Position
from engine.referee import run_length, targets


def find_sources(game: Game, position: Position, mention: Mention) -> list[tuple[Place, int]]:
    """Each place and run length that may be meant, whether or not it can be lifted."""
    _check_exists(game, position, mention)
    if mention.column is not None and mention.card is None:
        column, place = position.columns[mention.column], Place(Zone.COLUMN, mention.column)
        if not column:
            raise IllegalMoveError(f"Column {mention.column + 1} is empty.")
        if mention.length is None:
            return [(place, length) for length in range(1, run_length(game, column) + 1)]
        if not 1 <= mention.length <= len(column) or column[-mention.length].face_down:
            raise IllegalMoveError(
                f"Column {mention.column + 1} doesn't end in {mention.length} face-up cards."
            )
        return [(place, mention.length)]
    found = [
        (place, depth)
        for place, depth, card in face_up_cards(game, position)
        if _matches(mention, place, card) and (mention.card or depth == 1)
    ]
    if not found:
        raise IllegalMoveError(
            f"There is no {mention.card} in view to move."
            if mention.card
            else f"There is no card to move from the {_zone_name(game, mention)}."
        )
    return found


def find_targets(game: Game, position: Position, mention: Mention) -> list[Place]:
    _check_exists(game, position, mention)
    if mention.card:
        found = [
            Place(place.zone, place.column)
            for place, depth, card in face_up_cards(game, position)
            if depth == 1 and _matches(mention, place, card) and _takes_cards_on_top(place)
        ]
        missing = f"There is no exposed {mention.card} to build on."
    else:
        found = [
            place
            for place in targets(game, position)
            if _matches(mention, place, None) and not (mention.space and position.pile(place))
        ]
        missing = (
            "There is no such empty column." if mention.space else "Nothing goes on the waste."
        )
    if not found:
        raise IllegalMoveError(missing)
    return list(dict.fromkeys(found))


def nameable_piles(game: Game, position: Position) -> list[tuple[Place, Pile]]:
    """The piles whose face-up cards a player can name."""
    piles = [(Place(Zone.COLUMN, index), pile) for index, pile in enumerate(position.columns)]
    piles.append((Place(Zone.WASTE), position.waste[-1:]))
    singles = [(Zone.UP, position.up), (Zone.DOWN, position.down)]
    if game.reserve and game.reserve.stacked:
        piles.append((Place(Zone.RESERVE), position.reserve))
    else:
        singles.append((Zone.RESERVE, position.reserve))
    for zone, cards in singles:
        piles += [(Place(zone, card=card), (card,)) for card in dict.fromkeys(cards)]
    return piles


def face_up_cards(game: Game, position: Position) -> list[tuple[Place, int, Card]]:
    """Each card that can be named, with its place and its depth there (1 if exposed)."""
    return [
        (place, depth, card)
        for place, pile in nameable_piles(game, position)
        for depth, card in enumerate(reversed(pile), 1)
        if not card.face_down
    ]


def _matches(mention: Mention, place: Place, card: Card | None) -> bool:
    return (
        place.zone in mention.zones
        and mention.column in (None, place.column)
        and mention.card in (None, card)
    )


def _takes_cards_on_top(place: Place) -> bool:
    is_cell = place.zone is Zone.RESERVE and place.card is not None
    return place.zone is not Zone.WASTE and not is_cell


def _check_exists(game: Game, position: Position, mention: Mention) -> None:
    width = len(position.columns)
    if mention.column is not None and not 0 <= mention.column < width:
        raise IllegalMoveError(
            f"There is no column {mention.column + 1}: they run from 1 to {width}."
        )
    parts = {Zone.WASTE: game.stock, Zone.RESERVE: game.reserve, Zone.DOWN: game.foundations.down}
    if not any(parts.get(zone, True) for zone in mention.zones):
        raise IllegalMoveError(f"{game.name} has no {_zone_name(game, mention)}.")


def _zone_name(game: Game, mention: Mention) -> str:
    if mention.zones == FOUNDATIONS:
        return "foundations"
    return {
        Zone.WASTE: "waste",
        Zone.RESERVE: "cells" if game.reserve and not game.reserve.stacked else "reserve",
        Zone.UP: "ascending foundations",
        Zone.DOWN: "descending foundations",
    }[mention.zones[0]]
