"""Foundation moves that the game makes for the player. None depends on a hidden card."""

from functools import lru_cache

from engine.cards import Card
from engine.game import Game
from engine.moves import FOUNDATIONS, Place, Transfer, Zone
from engine.moving import after
from engine.position import Position
from engine.referee import foundations_taking, home_moves
from engine.rules import Suits

_FINISH_SEARCH_LIMIT = 300


def autoplay(game: Game, position: Position) -> tuple[list[Transfer], Position]:
    """Send home every card that cannot be needed, and finish the game if that is all it takes."""
    moves: list[Transfer] = []
    while move := next((m for m in home_moves(game, position) if is_safe(game, position, m)), None):
        moves.append(move)
        position = after(game, position, move)
    for move in finishing_moves(game, position):
        moves.append(move)
        position = after(game, position, move)
    return moves, position


def is_safe(game: Game, position: Position, move: Transfer) -> bool:
    """Whether this legal foundation move provably leaves a winnable position winnable."""
    # Taking a card changes what a redeal, or a later pass in threes, would bring.
    if position.redeals or (move.source.zone is Zone.WASTE and game.stock and game.stock.draw > 1):
        return False
    # Whatever could have been built on the card can now follow it home.
    if game.build.suits is Suits.SAME and game.pack.decks == 1 and not game.foundations.take_back:
        return True
    return _is_never_needed(game, position, position.lead_card(move))


def _is_never_needed(game: Game, position: Position, card: Card) -> bool:
    """Whether the card, all that could be built on it, and so on, could go home instead.

    Every copy must have a foundation waiting, or this card could take the place that its twin
    needs. A card already home still counts if it can be taken back to carry others.
    """
    waiting, seen = [card], {card}
    while waiting:
        face = waiting.pop()
        copies_out = _copies_out(game, position, face)
        if copies_out > sum(foundations_taking(game, position, face, z) for z in FOUNDATIONS):
            return False
        if copies_out or game.foundations.take_back:
            guests = {guest for guest in game.build.guests[face] if guest.rank <= game.pack.king}
            waiting += guests - seen
            seen |= guests
    return True


def _copies_out(game: Game, position: Position, face: Card) -> int:
    home = sum(top.suit is face.suit and top.rank >= face.rank for top in position.up)
    home += sum(top.suit is face.suit and top.rank <= face.rank for top in position.down)
    return game.pack.decks - home


def finishing_moves(game: Game, position: Position) -> list[Transfer]:
    """Foundation moves that win outright, if every card has been seen and there are such."""
    return [] if position.cards_hidden else list(_search_for_finish(game, position))


@lru_cache(maxsize=64)
def _search_for_finish(game: Game, position: Position) -> list[Transfer]:
    """Remembered briefly, because the board asks again after autoplay has."""
    waiting: list[tuple[Position, list[Transfer]]] = [(position, [])]
    seen: set[Position] = set()
    while waiting and len(seen) < _FINISH_SEARCH_LIMIT:
        position, line = waiting.pop()
        if position.is_won:
            return line
        if position not in seen:
            seen.add(position)
            waiting += [
                (after(game, position, move), [*line, move])
                for move in _moves_for_next_card(game, position)
            ]
    return []


def _moves_for_next_card(game: Game, position: Position) -> list[Transfer]:
    """One move where its card has no rival for a foundation; otherwise all are worth a try."""
    moves = home_moves(game, position)
    for move in moves:
        if _copies_out(game, position, position.lead_card(move)) == 1:
            return [move]
    return sorted(moves, key=lambda move: -position.lead_card(move).rank)


def all_home(game: Game, position: Position) -> list[Transfer]:
    """Every foundation move in turn, safe or not, of the cards that the player has seen."""
    if line := finishing_moves(game, position):
        return line
    newly_turned: set[Place] = set()
    while moves := [m for m in home_moves(game, position) if m.source not in newly_turned]:
        line.append(moves[0])
        before, position = position, after(game, position, moves[0])
        if position.cards_hidden < before.cards_hidden:
            newly_turned.add(moves[0].source)
    return line
