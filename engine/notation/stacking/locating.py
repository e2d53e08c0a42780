"""Finding on the table what a typed move mentions. A hidden card is never found."""

from engine.errors import IllegalMoveError
from engine.families.stacking import StackingGame
from engine.moves import FOUNDATIONS, Place, Zone
from engine.notation import faults
from engine.notation.grammar import Mention
from engine.notation.names import PileName
from engine.notation.stacking.in_view import face_up_cards
from engine.notation.stacking.labels import pile_name
from engine.position import Position
from engine.reason import Reason


def find_sources(
    game: StackingGame, position: Position, mention: Mention
) -> list[tuple[Place, int]]:
    """Each place and run length that may be meant, whether or not it can be lifted."""
    _check_exists(game, position, mention)
    if mention.column is not None and mention.card is None:
        column, place = position.columns[mention.column], Place(Zone.COLUMN, mention.column)
        if not column:
            raise IllegalMoveError(faults.EmptyColumn(mention.column))
        if mention.length is None:
            return [(place, length) for length in range(1, game.run_length(column) + 1)]
        if not 1 <= mention.length <= len(column) or column[-mention.length].face_down:
            raise IllegalMoveError(faults.NoSuchRun(mention.column, mention.length))
        return [(place, mention.length)]
    found = [
        (place, depth)
        for place, depth, card in face_up_cards(game, position)
        if mention.matches(place, card) and (mention.card or depth == 1)
    ]
    if found:
        return found
    if mention.card:
        raise IllegalMoveError(faults.NotInView(mention.card))
    pile = PileName.HOME if mention.zones == FOUNDATIONS else pile_name(game, mention.zones[0])
    raise IllegalMoveError(faults.EmptyPile(pile))


def find_targets(game: StackingGame, position: Position, mention: Mention) -> list[Place]:
    _check_exists(game, position, mention)
    if mention.card:
        found = [
            Place(place.zone, place.column)
            for place, depth, card in face_up_cards(game, position)
            if depth == 1 and mention.matches(place, card) and _takes_cards_on_top(place)
        ]
        missing: Reason = faults.NoSuchHost(mention.card)
    else:
        found = [
            place
            for place in game.targets(position)
            if mention.matches(place, None) and not (mention.space and position.pile(place))
        ]
        missing = faults.NoTarget.SPACE if mention.space else faults.NoTarget.WASTE
    if not found:
        raise IllegalMoveError(missing)
    return list(dict.fromkeys(found))


def _takes_cards_on_top(place: Place) -> bool:
    is_cell = place.zone is Zone.RESERVE and place.card is not None
    return place.zone is not Zone.WASTE and not is_cell


def _check_exists(game: StackingGame, position: Position, mention: Mention) -> None:
    width = len(position.columns)
    if mention.column is not None and not 0 <= mention.column < width:
        raise IllegalMoveError(faults.NoSuchColumn(mention.column, width))
    if {Zone.COLUMN, *game.zones}.isdisjoint(mention.zones):
        raise IllegalMoveError(faults.NoSuchPile(game.name, mention.zones[0]))
