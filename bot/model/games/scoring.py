"""One score for every event, from 0 to 100.

It is the best that a player reached, less a little for each slip before then. A slip is an Undo of
a tap that turned nothing up. Any other assist stops the score.
"""

from engine import Game, Position

FOR_CARDS = 60
FOR_THE_WIN = 20
FOR_PAR = 20
"""Less one for each per cent over par."""
FULL_MARKS = FOR_CARDS + FOR_THE_WIN + FOR_PAR
FOR_A_SLIP = 5


def points(game: Game, position: Position, moves: int, par: int | None) -> int:
    """What a position is worth before any slips. A single card placed is worth something."""
    if position.is_won:
        over = max(_rounded_up(100 * (moves - par), par), 0) if par else FOR_PAR
        return FOR_CARDS + FOR_THE_WIN + max(FOR_PAR - over, 0)
    return _rounded_up(FOR_CARDS * max(game.cards_placed(position), 0), game.cards_to_go)


def _rounded_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)
