"""What each family of games must add to the notation."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import NamedTuple

from engine.cards import Card
from engine.errors import UnreadableMoveError
from engine.moves import Transfer
from engine.notation.grammar import Meaning, Play
from engine.notation.splitting import Part
from engine.notation.suit_letters import spellings
from engine.offers import Tap
from engine.position import Position


class Reading(NamedTuple):
    meaning: Meaning
    lettered: tuple[Card, ...] = ()
    """What it takes each card to be whose suit was typed as a letter."""


class Dialect(ABC):
    """How one game's moves of cards are written and read. Draws and named shortcuts are shared."""

    @abstractmethod
    def label(self, position: Position, move: Transfer) -> str: ...

    def shortcut_label(self, position: Position, tap: Tap) -> str:
        """For a tap that is named by its cards, in a game that has such."""
        raise NotImplementedError

    @abstractmethod
    def read(self, typed: str) -> Meaning:
        """Raises `UnreadableMoveError`."""

    def readings(self, typed: str) -> list[Reading]:
        """One, unless a letter may stand for several suits. Raises `UnreadableMoveError`."""
        with suppress(UnreadableMoveError):
            if found := [Reading(self.read(text), cards) for text, cards in spellings(typed)]:
                return found
        return [Reading(self.read(typed))]

    @abstractmethod
    def tap_meant(self, position: Position, unseen: int, play: Play) -> Tap:
        """Raises `IllegalMoveError` or `AmbiguousMoveError`. The tap may have no code."""

    def asks_for(self, play: Play, before: Position, made: Transfer) -> bool:
        """Whether `play` names a move that autoplay made."""
        return False

    def regroup(self, parts: list[Part]) -> list[Part]:
        """Joins again whatever was one move, though it was typed like two."""
        return parts
