"""One score for every event, from 0 to 100. It is what a player did before their first assist."""

from engine import Game, Position

FOR_CARDS = 60
FOR_THE_WIN = 20
FOR_PAR = 20
"""Less one for each per cent over par."""


def points(game: Game, position: Position, moves: int, par: int | None) -> int:
    """What a position reached unaided is worth. A single card placed is worth something."""
    if position.is_won:
        over = max(_rounded_up(100 * (moves - par), par), 0) if par else FOR_PAR
        return FOR_CARDS + FOR_THE_WIN + max(FOR_PAR - over, 0)
    return _rounded_up(FOR_CARDS * max(game.cards_placed(position), 0), game.cards_to_go)


def _rounded_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)
