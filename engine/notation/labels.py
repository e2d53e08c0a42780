"""Moves as people read them, such as `7♦ → 8♦`. A label can be typed back in."""

from collections.abc import Callable

from engine.cards import Card
from engine.game import Game
from engine.moves import FOUNDATIONS, Move, Place, Transfer, Turn, Zone
from engine.notation.locating import nameable_piles
from engine.position import Position
from engine.referee import foundations_taking

Spelling = Callable[[Card], str]


def label(game: Game, position: Position, move: Move, spell: Spelling = str) -> str:
    """Names a pile only where the cards alone would leave a doubt."""
    if isinstance(move, Turn):
        return move.value.capitalize()
    card = position.lead_card(move)
    source = spell(card)
    if move.is_take_back or _has_twin(game, position, card, exposed_only=False):
        source += f" ({_place_name(game, move.source)})"
    return f"{source} → {target_label(game, position, move, spell)}"


def target_label(game: Game, position: Position, move: Transfer, spell: Spelling = str) -> str:
    target = move.target
    if move.goes_home:
        card = position.lead_card(move)
        both = all(foundations_taking(game, position, card, zone) for zone in FOUNDATIONS)
        return str(target.zone) if both and not game.foundations_meet else "home"
    name = _place_name(game, target)
    if target.zone is not Zone.COLUMN:
        return name
    if column := position.pile(target):
        twin = _has_twin(game, position, column[-1], exposed_only=True)
        return f"{spell(column[-1])} ({name})" if twin else spell(column[-1])
    return "space" if target.column == position.columns.index(()) else f"space ({name})"


def _has_twin(game: Game, position: Position, card: Card, *, exposed_only: bool) -> bool:
    if game.pack.decks == 1:
        return False
    piles = (pile for _, pile in nameable_piles(game, position))
    return sum((pile[-1:] if exposed_only else pile).count(card) for pile in piles) > 1


def _place_name(game: Game, place: Place) -> str:
    if place.zone is Zone.COLUMN:
        return str(place.column + 1)
    if place.zone is Zone.RESERVE and game.reserve:
        return game.reserve.name
    if place.zone is Zone.WASTE:
        return "waste"
    return str(place.zone) if game.foundations.down else "home"
