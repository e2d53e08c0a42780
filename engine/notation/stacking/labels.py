"""A move as a source and a target, such as `7♦ → 8♦`."""

from engine.cards import Card
from engine.families.stacking import StackingGame
from engine.moves import FOUNDATIONS, Place, Transfer, Zone
from engine.notation.names import End, Label, PileName
from engine.notation.stacking.in_view import nameable_piles
from engine.position import Position


def pile_name(game: StackingGame, zone: Zone) -> PileName:
    """For any zone but the columns, which have numbers."""
    return PileName.CELL if zone is Zone.RESERVE and game.has_cells else PileName[zone.name]


def stock_label(game: StackingGame, position: Position, card: Card, target: Place) -> Label:
    return Label(End(card, PileName.STOCK), _target(game, position, card, target))


def label_for(game: StackingGame, position: Position, move: Transfer) -> Label:
    card = position.lead_card(move)
    in_doubt = move.is_take_back or _has_twin(game, position, card, exposed_only=False)
    source = End(card, _where(game, move.source) if in_doubt else None)
    return Label(source, _target(game, position, card, move.target))


def _target(game: StackingGame, position: Position, card: Card, target: Place) -> End:
    if target.zone in FOUNDATIONS and not game.has_two_homes(position, card):
        return End(PileName.HOME)
    if target.zone is not Zone.COLUMN:
        return End(pile_name(game, target.zone))
    if column := position.pile(target):
        twin = _has_twin(game, position, column[-1], exposed_only=True)
        return End(column[-1], _where(game, target) if twin else None)
    is_first = target.column == position.columns.index(())
    return End(PileName.SPACE, None if is_first else _where(game, target))


def _has_twin(game: StackingGame, position: Position, card: Card, *, exposed_only: bool) -> bool:
    if game.pack.copies == 1:
        return False
    piles = (pile for _place, pile in nameable_piles(game, position))
    return sum((pile[-1:] if exposed_only else pile).count(card) for pile in piles) > 1


def _where(game: StackingGame, place: Place) -> int | PileName:
    if place.zone is Zone.COLUMN:
        return place.column + 1
    if place.zone is Zone.UP and Zone.DOWN not in game.zones:
        return PileName.HOME
    return pile_name(game, place.zone)
