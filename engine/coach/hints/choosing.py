"""Of the taps that win, marking the one that a good player would find."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import reduce
from typing import NamedTuple

from engine.coach.guessing import guess_tap
from engine.coach.hints.explaining import explain, merit
from engine.coach.hints.reasons import HintReason
from engine.errors import IllegalMoveError
from engine.families.building import BuildingGame
from engine.game import Game
from engine.moves import Move, Transfer, Turn
from engine.offers import Tap, move_tap
from engine.position import Position
from engine.solver import Solution, Verdict, has_proven_par, shortest
from engine.solver.budget import Budget
from engine.solver.lines import Line, positions_along
from engine.taps.concealing import concealed
from engine.taps.finding import moves_of
from engine.taps.following import next_tap
from engine.taps.steps import take_step

# A hint on a known line is made on the event loop, so these keep it to a few milliseconds.
_RIVALS_TRIED = 3
_MOVES_REORDERED = 20

_CLEARLY_BETTER = 15
"""In merit. A deeper pile is not worth so much, but one more card in a chain is."""

_SHARE_FOR_A_RIVAL = 0.3
_MOVES_SPARED = 5
"""How much longer a win may be for starting with a better-looking tap, where par is not proven."""


class Hint(NamedTuple):
    tap: Tap
    why: HintReason | None
    has_looked: bool
    """Whether only hidden cards favour it: those in view favour another tap, or give no reason."""
    line: Line = ()
    """The win that it begins, if that is not the line that was given."""


def hint_along(
    game: Game,
    start: Position,
    line: Sequence[Move],
    position: Position,
    unseen: int,
    *,
    auto: bool,
) -> Hint | None:
    """With no search, if `position` lies on the line.

    If the line makes a better-looking tap a little later, and could as well make it now, it does.
    """
    places = enumerate(positions_along(game, start, line))
    rest = next((tuple(line[place:]) for place, here in places if here == position), ())
    tap = next_tap(game, position, rest, position, unseen, auto=auto)
    if tap is None:
        return None
    choice = _Choice(game, position, unseen)
    for rival in choice.better_than(tap)[:_RIVALS_TRIED]:
        sooner = _brought_forward(game, position, rest, moves_of(game, position, unseen, rival))
        if better := sooner and next_tap(game, position, sooner, position, unseen, auto=auto):
            return choice.hint(better, sooner)._replace(line=sooner)
    return choice.hint(tap, rest)


def first_hint(game: Game, position: Position, line: Line, unseen: int, *, auto: bool) -> Hint:
    """For a line that starts here. Its first move stands even if autoplay would then leave it."""
    hint = hint_along(game, position, line, position, unseen, auto=auto)
    return hint or _Choice(game, position, unseen).hint(move_tap(position, line[0]), line)


def guessed_hint(
    game: Game, position: Position, unseen: int, avoid: Collection[Position]
) -> Hint | None:
    if not (tap := guess_tap(game, position, unseen, avoid)):
        return None
    hint = _Choice(game, position, unseen).hint(tap)
    # The other families guess from a position whose hidden cards are blank.
    return hint._replace(has_looked=hint.has_looked and isinstance(game, BuildingGame))


def line_to_teach(game: Game, position: Position, unseen: int, seconds: float) -> Solution:
    """`shortest`'s answer, but starting with the best-looking tap if that wins as well."""
    budget = Budget.of_seconds(seconds)
    found = shortest(game, position, seconds)
    if not found.line:
        return found
    first = move_tap(position, found.line[0])
    for rival in _Choice(game, position, unseen).better_than(first)[:1]:
        step = take_step(game, position, moves_of(game, position, unseen, rival))
        then = shortest(game, step.after, budget.seconds_left * _SHARE_FOR_A_RIVAL)
        most = len(found.line) + (0 if has_proven_par(game) else _MOVES_SPARED)
        if then.verdict is Verdict.WINNABLE and len(line := step.moves + then.line) <= most:
            return found._replace(line=line)
    return found


class _Choice:
    """The taps of one position, as they look to the player."""

    def __init__(self, game: Game, position: Position, unseen: int) -> None:
        self._game, self._position, self._unseen = game, position, unseen
        self._seen = concealed(position, unseen)
        merits = {tap: self._merit(tap) for tap in game.taps(position, unseen).likely}
        self._gains = {tap: gain for tap, gain in merits.items() if gain > 0}

    def better_than(self, tap: Tap) -> list[Tap]:
        """The best first."""
        own = self._merit(tap)
        better = (rival for rival, gain in self._gains.items() if gain > own)
        return sorted(better, key=lambda rival: -self._gains[rival])

    def hint(self, tap: Tap, line: Line = ()) -> Hint:
        why = explain(self._game, self._position, self._unseen, tap, line)
        is_anything_hidden = self._seen != self._position
        return Hint(tap, why, is_anything_hidden and (why is None or self._gives_up_a_rival(tap)))

    def _gives_up_a_rival(self, tap: Tap) -> bool:
        """Whether it draws past, cuts short or spoils a tap that looks clearly better."""
        game, enough = self._game, self._merit(tap) + _CLEARLY_BETTER
        firsts = [rival.moves[0] for rival, gain in self._gains.items() if gain >= enough]
        if isinstance(tap.moves[0], Turn):
            return bool(firsts)
        after = reduce(game.after, tap.moves, self._seen)
        return any(isinstance(move, Transfer) and not self._is_kept(move, after) for move in firsts)

    def _is_kept(self, move: Transfer, after: Position) -> bool:
        is_legal = self._game.refusal(after, move) is None
        return is_legal and after.lead_card(move) == self._seen.lead_card(move)

    def _merit(self, tap: Tap) -> int:
        return merit(self._game, self._seen, tap)


def _brought_forward(game: Game, position: Position, line: Line, first: Line) -> Line:
    """The same moves with these `first`, if that soon comes to the same position."""
    waiting, made = list(line[:_MOVES_REORDERED]), Line()
    if not set(first) <= set(waiting):
        return ()
    on_line = list(positions_along(game, position, waiting))
    while first:
        try:
            _, moves, position = take_step(game, position, first)
        except IllegalMoveError:
            return ()
        made += moves
        if position.is_won:
            return made if len(made) <= len(line) else ()
        if not Counter(moves) <= Counter(waiting):
            return ()
        for move in moves:
            waiting.remove(move)
        if position == on_line[len(made)]:
            return made + line[len(made) :]
        first = tuple(waiting[:1])
    return ()
