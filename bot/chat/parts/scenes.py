"""The drawing that is done in worker processes. Games cross over by id."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import GAMES, Move, Position
from engine.cards import Pile
from engine.language import Language, speaking
from engine.taps.steps import Step
from render import Look, render_board
from render.daily_card import DailyCard, render_daily
from render.replay import render_replay


class Scene(NamedTuple):
    game_id: str
    position: Position
    look: Look
    last: Step | None = None
    hint: Move | None = None
    knot: Pile = ()

    def paint(self) -> bytes:
        game = GAMES[self.game_id]
        return render_board(
            game, self.position, self.look, last=self.last, hint=self.hint, knot=self.knot
        )

    def animate(self, steps: Sequence[Sequence[Move]], language: Language) -> bytes:
        with speaking(language):
            return render_replay(GAMES[self.game_id], self.position, steps, self.look)


def paint_daily(card: DailyCard, language: Language) -> bytes:
    with speaking(language):
        return render_daily(card)
