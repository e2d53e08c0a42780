"""The drawing that is done in worker processes. Games cross over by id."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from engine import GAMES, Move, Position
from engine.cards import Pile
from engine.language import Language, speaking
from engine.taps.steps import Step
from render import Look, render_board
from render.replay import render_replay

Card = TypeVar("Card")


class Scene(NamedTuple):
    game_id: str
    position: Position
    look: Look
    last: Step | None = None
    hint: Move | None = None
    knot: Pile = ()
    instead_of: Move | None = None

    def paint(self) -> bytes:
        game = GAMES[self.game_id]
        return render_board(
            game,
            self.position,
            self.look,
            last=self.last,
            hint=self.hint,
            knot=self.knot,
            instead_of=self.instead_of,
        )

    def animate(self, steps: Sequence[Sequence[Move]], language: Language) -> bytes:
        with speaking(language):
            return render_replay(GAMES[self.game_id], self.position, steps, self.look)


def paint_card(render: Callable[[Card], bytes], card: Card, language: Language) -> bytes:
    with speaking(language):
        return render(card)
