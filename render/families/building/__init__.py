"""Games that build in columns and send cards to foundations, such as Bisley and Klondike."""

from collections.abc import Iterator

from engine import Move, Position
from engine.families.building import BuildingGame
from engine.families.building.choices import choices
from engine.moves import Place, Zone
from engine.taps.steps import Step
from render.board.arrangement import Arrangement, arrange, face_down
from render.board.highlights import Rings, longest_runs
from render.board.hints import Pointer
from render.board.table import Table
from render.board.view import Lesson, View
from render.families.building import words
from render.families.building.lesson import lesson
from render.families.building.piles import RailPainter, changes, plan
from render.families.building.pointers import pointer
from render.look import Layout


def _space_mark(game: BuildingGame) -> tuple[str, ...] | None:
    """The ranks that an empty column takes: none named if it takes all, and None if it is shut."""
    if len(game.space_takes) == len(game.guests):
        return ()
    return tuple(dict.fromkeys(card.rank_label for card in sorted(game.space_takes))) or None


class BuildingView(View[BuildingGame]):
    def arrange(self, position: Position, layout: Layout, height: int | None = None) -> Arrangement:
        return arrange(plan(self.game), face_down(position), layout, height)

    def rings(self, position: Position) -> Rings:
        return longest_runs(choices(self.game, position).likely)

    def draw(self, table: Table, last: Step | None) -> None:
        changed = changes(self.game, table.position, last)
        RailPainter(table, self.game, changed).draw()
        if not table.position.is_won:
            takes = _space_mark(self.game)
            for index in range(len(table.position.columns)):
                table.column_head(index, takes)
                table.column(index, changed.arrived[Place(Zone.COLUMN, index)])

    def pointer(self, position: Position, arrangement: Arrangement, move: Move) -> Pointer:
        return pointer(self.game, position, arrangement, move)

    def in_full(self, position: Position) -> Iterator[str]:
        return words.in_full(self.game, position)

    def in_brief(self, position: Position) -> Iterator[str]:
        return words.in_brief(self.game, position)

    def lesson(self, layout: Layout) -> Lesson:
        return lesson(self.game, layout)
