"""The proof that a card can go home for good. Autoplay and the solver both rely on it."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

Face = TypeVar("Face")
"""A card, in whatever form the caller holds cards."""


class Safety(NamedTuple, Generic[Face]):
    guests: Callable[[Face], Iterable[Face]]
    riders: Callable[[Face], Iterable[Face]]
    take_back: bool

    def is_never_needed(self, card: Face, count: Callable[[Face], tuple[int, int]]) -> bool:
        """Whether the card, all that could be built on it, and so on, could go home instead.

        `count` gives a card's copies that are not home, and the foundations that take it next.
        Every copy must have one waiting, or this card could take the place that its twin needs. A
        card already home still counts if it can be taken back to carry others, and so does any
        that a buried card could bring along.
        """
        faces = [card]
        for face in faces:
            out, waiting = count(face)
            if out > waiting:
                return False
            if out or self.take_back:
                faces += [guest for guest in self.guests(face) if guest not in faces]
            if out > (face == card):
                faces += [rider for rider in self.riders(face) if rider not in faces]
        return True
