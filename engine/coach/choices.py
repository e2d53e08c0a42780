"""A played game as the taps that its player chose."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from engine.game import Game
from engine.moves import Move
from engine.offers import Tap, TapKind, move_tap
from engine.position import Position
from engine.taps.finding import moves_of
from engine.taps.steps import Step, take_step, unseen_after

_CARD_BY_CARD = (TapKind.CHAIN, TapKind.SUIT_HOME, TapKind.ALL_HOME, TapKind.RUN_HOME)


class Choice(NamedTuple):
    """A tap, or one card of a tap that plays several."""

    position: Position
    """Where the tap was made."""
    unseen: int
    tap: Tap
    moves_before: int = 0
    part: int = 0
    """How many of the tap's moves came before the one that matters."""

    @property
    def number(self) -> int:
        return self.moves_before + self.part + 1

    def parts(self) -> list["Choice"]:
        """One for each move of the tap that the player could have stopped short of."""
        count = len(self.tap.moves) if self.tap.kind in _CARD_BY_CARD else 1
        return [self._replace(part=part) for part in range(count)]

    def stopping_short(self, game: Game) -> Tap:
        """The tap that makes the moves before the one that matters, or else the first of them."""
        moves, taps = self.tap.moves[: self.part], game.shortcuts(self.position, self.unseen)
        return next((tap for tap in taps if tap.moves == moves), move_tap(self.position, moves[0]))

    def alone(self, game: Game) -> "Choice":
        """As if the moves before it had been a tap of their own."""
        if not self.part:
            return self
        position = reduce(game.after, self.tap.moves[: self.part], self.position)
        tap = move_tap(position, self.tap.moves[self.part])
        return Choice(position, self.unseen, tap, self.moves_before + self.part)


class Played:
    """The steps made from a position in which no card of the stock had been seen."""

    def __init__(self, game: Game, start: Position, steps: Sequence[Sequence[Move]]) -> None:
        self.game, self.steps = game, [tuple(moves) for moves in steps]
        self.positions, self.unseen, self.moves_before = [start], [len(start.stock)], [0]
        for moves in self.steps:
            before = self.positions[-1]
            step = Step(before, moves, reduce(game.after, moves, before))
            self.positions.append(step.after)
            self.unseen.append(unseen_after(self.unseen[-1], step))
            self.moves_before.append(self.moves_before[-1] + len(moves))

    def position_at(self, step: int, part: int = 0) -> Position:
        """After so many steps, and so many moves of the next."""
        moves = self.steps[step][:part] if part else ()
        return reduce(self.game.after, moves, self.positions[step])

    def choice(self, index: int) -> Choice:
        position, unseen = self.positions[index], self.unseen[index]
        tap = _tap_behind(self.game, position, unseen, self.steps[index])
        return Choice(position, unseen, tap, self.moves_before[index])


def _tap_behind(game: Game, position: Position, unseen: int, step: tuple[Move, ...]) -> Tap:
    """The shortest tap that makes the step with autoplay's help, or else most of it without."""
    fitting = {step[:1]: move_tap(position, step[0])}
    for tap in game.shortcuts(position, unseen) if len(step) > 1 else ():
        if (moves := moves_of(game, position, unseen, tap)) == step[: len(moves)]:
            fitting.setdefault(moves, tap)
    for moves in sorted(fitting, key=len):
        if take_step(game, position, moves, unseen=unseen).moves == step:
            return fitting[moves]
    return fitting[max(fitting, key=len)]
