"""A puzzle's table, drawn without the columns that it does not use."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bot.chat.parts.scenes import Scene
from engine import GAMES, Game, Move, Position
from engine.language import Language, speaking
from engine.puzzles import WIDTH, Puzzle
from engine.rules.dealing import rows
from engine.taps.steps import Step
from render import Look, render_board
from render.replay import render_replay


class PuzzleScene(Scene):
    @staticmethod
    def of(
        puzzle: Puzzle, look: Look, last: Step | None = None, hint: Move | None = None
    ) -> "PuzzleScene":
        width = len(puzzle.position.columns) if any(puzzle.position.columns[WIDTH:]) else WIDTH

        def cut(position: Position) -> Position:
            return position._replace(columns=position.columns[:width])

        last = last and Step(cut(last.before), last.moves, cut(last.after))
        position = last.after if last else cut(puzzle.position)
        return PuzzleScene(puzzle.game.id, position, look, last, hint)

    @property
    def game(self) -> Game:
        return _narrowed(self.game_id, len(self.position.columns))

    def paint(self) -> bytes:
        return render_board(
            self.game, self.position, self.look, last=self.last, hint=self.hint, knot=self.knot
        )

    def animate(self, steps: Sequence[Sequence[Move]], language: Language) -> bytes:
        with speaking(language):
            return render_replay(self.game, self.position, steps, self.look)


@cache
def _narrowed(game_id: str, width: int) -> Game:
    game = GAMES[game_id]
    if width == game.layout.width:
        return game
    layout = replace(game.layout, rows=rows(len(game.layout.rows), columns=width))
    return replace(game, layout=layout)
