"""Foundation moves made for the player, unasked or by All home. None depends on an unseen card."""

from collections.abc import Callable

from engine.cards import Card
from engine.families.building.effects import after
from engine.families.building.finishing import copies_out, finishing_moves, homeward_finish
from engine.families.building.referee import foundations_taking, home_moves
from engine.families.building.rules import BuildingRules
from engine.families.building.safety import Safety
from engine.moves import FOUNDATIONS, Move, Place, Transfer, Zone
from engine.position import Position, turns_card_up


def autoplay(
    game: BuildingRules, position: Position, unseen: int | None = None
) -> tuple[list[Move], Position]:
    """Send home every card that cannot be needed, and finish the game if it is decided."""
    moves: list[Move] = []
    while move := next((m for m in home_moves(game, position) if is_safe(game, position, m)), None):
        moves.append(move)
        position = after(game, position, move)
    for last in finishing_moves(game, position, unseen):
        moves.append(last)
        position = after(game, position, last)
    return moves, position


def is_safe(game: BuildingRules, position: Position, move: Transfer) -> bool:
    """Whether this legal foundation move provably leaves a winnable position winnable."""
    # Taking a card changes what a redeal, or a later pass in threes, would bring.
    if position.redeals or (move.source.zone is Zone.WASTE and game.stock and game.stock.draw > 1):
        return False
    return game.home_is_always_safe or _is_never_needed(game, position, position.lead_card(move))


def _is_never_needed(game: BuildingRules, position: Position, card: Card) -> bool:
    def count(face: Card) -> tuple[int, int]:
        waiting = sum(foundations_taking(game, position, face, zone) for zone in FOUNDATIONS)
        return copies_out(game, position, face), waiting

    safety = Safety(game.guests.__getitem__, game.riders.__getitem__, game.foundations.take_back)
    return safety.is_never_needed(card, count)


def all_home(game: BuildingRules, position: Position) -> list[Transfer]:
    """Every foundation move in turn, safe or not, of the cards that the player has seen."""
    return homeward_finish(game, position) or _send_home(game, position, lambda *_: True)[0]


def all_home_is_safe(game: BuildingRules, position: Position) -> bool:
    """Whether All home wins, or ends where safe moves alone would, in whatever order."""
    if homeward_finish(game, position):
        return True
    _, careful = _send_home(game, position, is_safe)
    return careful == _send_home(game, position, lambda *_: True)[1]


def _send_home(
    game: BuildingRules,
    position: Position,
    allowed: Callable[[BuildingRules, Position, Transfer], bool],
) -> tuple[list[Transfer], Position]:
    line: list[Transfer] = []
    newly_turned: set[Place] = set()
    while True:
        moves = (move for move in home_moves(game, position) if move.source not in newly_turned)
        move = next((move for move in moves if allowed(game, position, move)), None)
        if move is None:
            return line, position
        if turns_card_up(position, move):
            newly_turned.add(move.source)
        line.append(move)
        position = after(game, position, move)
