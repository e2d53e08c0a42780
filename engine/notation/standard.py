"""FreeCell's standard notation: `83` is column 8 to column 3, `4a` is to cell a, `4h` is home."""

import re
from collections.abc import Sequence

from engine.cards import Suit
from engine.errors import IllegalMoveError
from engine.families.stacking import StackingGame
from engine.game import Game
from engine.moves import FOUNDATIONS, Move, Transfer, Zone
from engine.notation.faults import EmptyCell
from engine.notation.grammar import Mention, Phrase
from engine.position import Position

_LETTERS = "abcd"
_MOVE = re.compile(r"[1-9][1-9a-dhf]|[a-d][1-9hf]")
_MEANS_SOMETHING_ELSE = re.compile(r"[2-9][cdh]|ah|c[1-9]|[1-9]f")


def has_standard_notation(game: Game) -> bool:
    """It needs a letter for each cell, and one digit for each column."""
    cells = game.cells if isinstance(game, StackingGame) else 0
    return 0 < cells <= len(_LETTERS) and game.layout.width < 10


def is_standard(game: Game, words: Sequence[str]) -> bool:
    """Whether every word is such a move, and at least one could be nothing else."""
    return (
        has_standard_notation(game)
        and all(map(_MOVE.fullmatch, words))
        and not all(map(_MEANS_SOMETHING_ELSE.fullmatch, words))
    )


def unwritten_move(game: Game, position: Position) -> Transfer | None:
    """A move home that published solutions leave out, because Microsoft's game makes it unasked."""
    ranks = {top.suit: top.rank for top in position.up}
    for move in game.legal_moves(position):
        if not (isinstance(move, Transfer) and move.goes_home):
            continue
        card = position.lead_card(move)
        others = (ranks.get(suit, 0) for suit in Suit if suit.is_red != card.suit.is_red)
        if card.rank <= max(min(others) + 1, 2):
            return move
    return None


class Cells:
    """Which card each letter stands for during one list. On the board, cells close up leftwards."""

    def __init__(self, position: Position) -> None:
        self._cards = dict(zip(_LETTERS, position.reserve, strict=False))

    def read(self, word: str) -> Phrase:
        source, target = word[0], word[1]
        if source.isdigit():
            return Phrase(_place(source), _place(target))
        if source not in self._cards:
            raise IllegalMoveError(EmptyCell(source))
        return Phrase(Mention((Zone.RESERVE,), card=self._cards[source]), _place(target))

    def follow(self, position: Position, move: Move, letter: str | None) -> None:
        """Notes a move made from `position`, and the `letter` that it was sent to, if any."""
        if not isinstance(move, Transfer):
            return
        card = position.lead_card(move)
        self._cards = {name: held for name, held in self._cards.items() if held != card}
        if move.target.zone is Zone.RESERVE:
            free = [name for name in _LETTERS if self._cards.get(name) not in position.reserve]
            if letter and letter not in free:
                self._cards[free[0]] = self._cards[letter]
            self._cards[letter or free[0]] = card


def _place(sign: str) -> Mention:
    if sign.isdigit():
        return Mention((Zone.COLUMN,), int(sign) - 1)
    return Mention(FOUNDATIONS if sign in "hf" else (Zone.RESERVE,))
