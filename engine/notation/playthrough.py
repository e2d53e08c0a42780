"""Playing a typed list a move at a time, and fitting autoplay in between."""

from typing import NamedTuple

from engine.errors import IllegalMoveError, MoveError
from engine.game import Game
from engine.moves import Move, Transfer, Turn
from engine.notation.dialect import Reading
from engine.notation.faults import CannotGoThere, Moment, WrongTarget
from engine.notation.grammar import Phrase
from engine.notation.reading import dialect_of, only_tap
from engine.notation.splitting import Part
from engine.notation.standard import Cells, has_standard_notation, unwritten_move
from engine.position import Position
from engine.reason import Reason
from engine.rules.vocabulary import Build
from engine.taps.finding import Tap, TapKind, moves_of
from engine.taps.steps import Step, take_step, unseen_after, with_autoplay


class _SentHome(NamedTuple):
    before: Position
    move: Transfer


class Playthrough:
    """Autoplay waits, so that it takes no card which a later move names."""

    def __init__(
        self,
        game: Game,
        start: Position,
        unseen: int,
        *,
        auto: bool,
        binding: bool,
        as_microsoft: bool = False,
    ) -> None:
        self.steps: list[Step] = []
        self.is_won_by_autoplay = False
        self._game, self._start, self._unseen, self._auto = game, start, unseen, auto
        self._dialect = dialect_of(game)
        self._is_binding, self._as_microsoft = binding, as_microsoft
        self._cells = Cells(start)
        self._sent_home: list[_SentHome] = []
        self._last_autoplayed = 0
        """How many steps there were when autoplay last moved a card."""

    @property
    def _position(self) -> Position:
        return self.steps[-1].after if self.steps else self._start

    @property
    def _last_step_stands(self) -> bool:
        return self._is_binding or self.steps[-1].reveals

    def play(self, part: Part) -> None:
        readings = self._readings(part)
        try:
            tap: Tap | None = self._tap(readings)
        except IllegalMoveError as error:
            tap = self._tap_after_autoplay(readings, error)
        if tap:
            game, position = self._game, self._position
            moves = moves_of(game, position, self._unseen, tap)
            if has_standard_notation(game):
                self._cells.follow(position, moves[0], part.typed[1] if part.is_standard else None)
            self.steps.append(take_step(game, position, moves, auto=False))
            self._unseen = unseen_after(self._unseen, self.steps[-1])
            while self._as_microsoft and (move := unwritten_move(game, self._position)):
                self._add_automatic(move)

    def autoplay(self) -> None:
        if not (self._auto and self.steps):
            return
        step = self.steps[-1]
        for move in with_autoplay(self._game, step).moves[len(step.moves) :]:
            self._add_automatic(move)

    def cancel(self, part: Part, fault: Reason) -> tuple[Reason, Moment]:
        """Goes back to what stands, and gives the fault with the board that it is true of."""
        played, autoplayed = len(self.steps), self._last_autoplayed
        while self.steps and not self._last_step_stands:
            self.steps.pop()
        self.autoplay()
        seen = fault if len(self.steps) == played else self._fault(part)
        if seen and (seen == fault or self._never_fitted(part, seen)):
            return seen, Moment.NOW
        return fault, Moment.AFTER_AUTOPLAY if autoplayed > len(self.steps) else Moment.AFTER_MOVES

    def _never_fitted(self, part: Part, seen: Reason) -> bool:
        """Whether `part` puts one named card on another that it does not fit, on any board."""
        match seen:
            case WrongTarget(CannotGoThere(rule=Build())):
                meaning = self._readings(part)[0].meaning
                return isinstance(meaning, Phrase) and all(end and end.card for end in meaning)
        return False

    def _add_automatic(self, move: Move) -> None:
        before, moves, position = self.steps[-1]
        if isinstance(move, Transfer):
            self._sent_home.append(_SentHome(position, move))
        self.steps[-1] = Step(before, (*moves, move), self._game.after(position, move))
        self._last_autoplayed = len(self.steps)

    def _readings(self, part: Part) -> list[Reading]:
        if part.is_standard:
            return [Reading(self._cells.read(part.typed))]
        return self._dialect.readings(part.typed)

    def _tap(self, readings: list[Reading]) -> Tap:
        return only_tap(self._game, self._position, self._unseen, readings)

    def _fault(self, part: Part) -> Reason | None:
        try:
            self._tap(self._readings(part))
        except MoveError as error:
            return error.reason
        return None

    def _tap_after_autoplay(self, readings: list[Reading], refused: IllegalMoveError) -> Tap | None:
        """The player may be counting on cards that autoplay would have cleared by now.

        Gives None if autoplay has left nothing to do.
        """
        if not (self._auto and self.steps):
            raise refused
        autoplayed_before = self._last_autoplayed
        self.autoplay()
        if self._position.is_won:
            self.is_won_by_autoplay = True
            return None
        try:
            return self._tap(readings)
        except IllegalMoveError:
            if made := next((sent for sent in self._sent_home if self._asks(readings, sent)), None):
                self._sent_home.remove(made)
                return None
            if self._last_step_stands:
                raise
        # This autoplay is about to be cancelled unseen, so the fault must not depend on it.
        self._last_autoplayed = autoplayed_before
        raise refused

    def _asks(self, readings: list[Reading], sent: _SentHome) -> bool:
        """Whether any of the readings is this move home."""
        return any(
            not isinstance(meaning, Turn | TapKind) and self._dialect.asks_for(meaning, *sent)
            for meaning, _lettered in readings
        )
