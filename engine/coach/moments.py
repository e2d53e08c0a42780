"""The few moments of a finished game that are worth seeing again."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import chain, islice
from typing import NamedTuple

from engine.coach.bad_luck import BadCard, bad_card
from engine.coach.choices import Choice, Played
from engine.coach.habits import Habit, habit_behind
from engine.coach.hints import line_to_teach
from engine.coach.losing import Loss, find_loss
from engine.coach.luck import Blame, Judgement, Odds, is_in_plain_view, judge
from engine.coach.reviewing import Review
from engine.offers import Tap, TapKind
from engine.position import Position
from engine.solver.budget import Budget, collector_paused
from engine.solver.dispatch import method_for
from engine.solver.lines import Line
from engine.solver.method import Verdict
from engine.solver.solving import Solution, extra_moves, has_proven_par, shortest
from engine.taps.finding import find_tap, take_tap
from engine.taps.following import taps_along
from engine.taps.steps import unseen_after

_MOST_DETOURS, _MOST_FINDS = 3, 2
# To look for good finds: positions searched where every card shows, and else games played out.
_POSITIONS_A_FIND, _POSITIONS_FOR_FINDS = 1500, 15_000
_PLAYOUTS_A_FIND, _PLAYOUTS_FOR_FINDS = 81, 600


class MomentKind(StrEnum):
    LOSS = "loss"
    DOUBT = "doubt"
    """The last position known to be winnable, where the next is not proven lost."""
    KNOT = "knot"
    """The first position proven lost, where there is something to show."""
    STOP = "stop"
    """Where a game that could still be won was given up."""
    DETOUR = "detour"
    FIND = "find"
    DEAL = "deal"


class LineTap(NamedTuple):
    code: str
    moves: Line
    """With autoplay's."""


class Moment(NamedTuple):
    """It lies after `step` steps of the game, and `part` moves of the next."""

    kind: MomentKind
    step: int
    part: int = 0
    line: tuple[LineTap, ...] = ()
    """A win from there, if one is known."""
    rival: str | None = None
    """The code of the better tap or, beside a good find, of the worse."""
    blame: Blame | None = None
    odds: Odds | None = None
    habit: Habit | None = None
    bad_card: BadCard | None = None
    extra_moves: int = 0


class Retrospect(NamedTuple):
    moments: list[Moment]
    """At least one, and the one that mattered most comes first."""
    found: Review | None
    """For a game that was not won."""
    best: Solution
    """From the deal, for one that was."""


@collector_paused()
def look_over(
    played: Played,
    known: Sequence[tuple[Position, Line]],
    budget: Budget,
    *,
    auto: bool,
    par: int | None = None,
) -> Retrospect:
    """`auto` is whether to divide lines into taps with autoplay on. `par` is a proven one."""
    finder = _Finder(played, budget, auto=auto)
    if played.positions[-1].is_won:
        best = finder.best_from_the_deal(known, par)
        detours = finder.detours()
        is_beaten = played.moves_before[-1] < len(best.line)
        deal = finder.moment(MomentKind.DEAL, 0, () if is_beaten else best.line)
        return Retrospect([*detours, *finder.finds(len(played.steps), detours), deal], None, best)
    found, loss = find_loss(played, known, budget.seconds_left * 0.8)
    moments = list(finder.ending(found, loss))
    finds = finder.finds(found.last_winnable or 0, moments)
    return Retrospect([*moments, *finds], found, Solution(Verdict.UNKNOWN))


class _Finder:
    def __init__(self, played: Played, budget: Budget, *, auto: bool) -> None:
        self._played, self._game, self._budget, self._auto = played, played.game, budget, auto

    def moment(self, kind: MomentKind, step: int, line: Line, part: int = 0) -> Moment:
        """Its rival is the line's first tap."""
        position = self._played.position_at(step, part)
        taps = taps_along(self._game, position, line, self._played.unseen[step], auto=self._auto)
        way = tuple(LineTap(tap.code, made.moves) for tap, made in taps)
        return Moment(kind, step, part, way, way[0].code if way else None)

    def best_from_the_deal(
        self, known: Sequence[tuple[Position, Line]], par: int | None
    ) -> Solution:
        start = self._played.positions[0]
        line = min((line for origin, line in known if origin == start), key=len, default=())
        best = Solution(Verdict.WINNABLE, line, is_shortest=len(line) == par)
        if line and (best.is_shortest or not has_proven_par(self._game)):
            return best
        found = shortest(self._game, start, self._budget.seconds_left / 3)
        return found if found.is_shortest or not line else best

    def ending(self, found: Review, loss: Loss | None) -> Iterator[Moment]:
        last = found.last_winnable
        if last is None:
            yield Moment(MomentKind.KNOT if found.pinpointed else MomentKind.DEAL, 0)
        elif found.verdict is Verdict.WINNABLE:
            yield self.moment(MomentKind.STOP, last, self._shortened(last, 0, found.line))
        elif loss is None:
            yield self._doubt(last, found.line)
        else:
            yield self._loss(last, loss, found.line[loss.choice.part :])
        if found.reason and found.first_lost:
            yield Moment(MomentKind.KNOT, found.first_lost)

    def _loss(self, step: int, loss: Loss, line: Line) -> Moment:
        line = self._shortened(step, loss.choice.part, line)
        moment = self._judged(self.moment(MomentKind.LOSS, step, line, loss.choice.part), *loss)
        if moment.blame is Blame.UNLUCKY:
            deadline = self._budget.share(0.6).deadline
            return moment._replace(bad_card=bad_card(self._game, loss.choice, deadline))
        return moment

    def _doubt(self, step: int, line: Line) -> Moment:
        """A choice can be judged by its odds, whether or not it lost."""
        moment, choice = self.moment(MomentKind.DOUBT, step, line), self._played.choice(step)
        if is_in_plain_view(choice.position, choice.unseen):
            return moment
        return self._judged(moment, choice, judge(self._game, choice, self._budget.share(0.8)))

    def _judged(self, moment: Moment, choice: Choice, judgement: Judgement) -> Moment:
        game, (blame, better, odds) = self._game, judgement
        position, unseen, made = choice.alone(game)[:3]
        better = better or find_tap(game, position, unseen, moment.rival or "")
        if blame is not Blame.MISTAKE or better is None:
            return moment._replace(blame=blame)
        habit = habit_behind(game, position, made, better)
        return moment._replace(blame=blame, rival=better.code, odds=odds, habit=habit)

    def detours(self) -> list[Moment]:
        """The costliest first."""
        found = self._over_par() if has_proven_par(self._game) else self._long_ways_round()
        return list(islice(found, _MOST_DETOURS))

    def _over_par(self) -> Iterator[Moment]:
        game, played = self._game, self._played
        lengths = list(map(len, played.steps))
        extras = extra_moves(game, played.positions, lengths, self._budget.seconds_left * 0.6)
        for extra, step in sorted((-extra, step) for step, extra in enumerate(extras) if extra):
            choice, cost = self._costliest_part(step, -extra)
            position = choice.alone(game).position
            best = line_to_teach(game, position, choice.unseen, self._budget.seconds_left / 2)
            if best.is_shortest:
                moment = self.moment(MomentKind.DETOUR, step, best.line, choice.part)
                moment = moment._replace(extra_moves=cost)
                # Par is found with every card in view, so missing it may be no fault.
                is_fault = is_in_plain_view(position, choice.unseen)
                yield _as_a_fault(moment) if is_fault else moment

    def _costliest_part(self, step: int, extra: int) -> tuple[Choice, int]:
        game, played = self._game, self._played
        parts = played.choice(step).parts()
        if len(parts) > 1:
            positions = [*(part.alone(game).position for part in parts), played.positions[step + 1]]
            lengths = [1] * (len(parts) - 1) + [len(played.steps[step]) - len(parts) + 1]
            costs = extra_moves(game, positions, lengths, self._budget.seconds_left / 3)
            if None not in costs:
                most = max(cost or 0 for cost in costs)
                return parts[costs.index(most)], most
        return parts[0], extra

    def _long_ways_round(self) -> Iterator[Moment]:
        """Where one tap reaches a position that the player took more moves to reach."""
        game, played, budget = self._game, self._played, self._budget.share(0.5)
        states = list(zip(played.positions, played.unseen, strict=True))
        latest = {state: index for index, state in enumerate(states)}
        found, step = [], 0
        while step < len(played.steps) and not budget.is_spent:
            position, unseen = states[step]
            ways = []
            for tap in _other_than(game.taps(position, unseen).likely, played.choice(step).tap):
                made = take_tap(game, position, unseen, tap, auto=self._auto)
                if later := latest.get((made.after, unseen_after(unseen, made))):
                    spent = played.moves_before[later] - played.moves_before[step]
                    ways.append((spent - len(made.moves), later, made.moves))
            extra, later, moves = max(ways, key=lambda way: way[0], default=(0, 0, ()))
            if extra > 0:
                found.append((extra, step, (*moves, *chain(*played.steps[later:]))))
            step = later if extra > 0 else step + 1
        for extra, step, line in sorted(found, key=lambda each: -each[0]):
            moment = self.moment(MomentKind.DETOUR, step, line)
            if moment.line:
                yield _as_a_fault(moment._replace(extra_moves=extra))

    def finds(self, until: int, taken: list[Moment]) -> list[Moment]:
        """Among the first `until` steps, which all kept the win."""
        steps = (step for step in reversed(range(until)) if all(step != m.step for m in taken))
        return list(islice(self._finds(steps), _MOST_FINDS))

    def _finds(self, steps: Iterator[int]) -> Iterator[Moment]:
        """Where the player passed over the first tap on offer, and was right to. Once a tap."""
        game, deadline, searched, tried = self._game, self._budget.share(0.8).deadline, 0, 0
        traps: set[Tap] = set()
        for step in steps:
            if Budget(deadline).is_spent:
                return
            choice = self._played.choice(step)
            position, unseen, made = choice[:3]
            obvious = next(iter(_other_than(game.taps(position, unseen).likely[:1], made)), None)
            if obvious is None or obvious in traps or made.kind is TapKind.FINISH:
                continue
            if is_in_plain_view(position, unseen):
                budget = Budget(deadline, min(_POSITIONS_A_FIND, _POSITIONS_FOR_FINDS - searched))
                then = take_tap(game, position, unseen, obvious, auto=False).after
                is_find, odds = method_for(game).search(then, budget).verdict is Verdict.LOST, None
                searched += budget.spent
            else:
                budget = Budget(deadline, min(_PLAYOUTS_A_FIND, _PLAYOUTS_FOR_FINDS - tried))
                blame, _, odds = judge(game, choice._replace(tap=obvious), budget, [made])
                is_find, tried = blame is Blame.MISTAKE, tried + budget.spent
            if is_find:
                traps.add(obvious)
                line = shortest(game, position, self._budget.seconds_left / 4).line
                yield self.moment(MomentKind.FIND, step, line)._replace(
                    rival=obvious.code, odds=odds
                )

    def _shortened(self, step: int, part: int, line: Line) -> Line:
        if not has_proven_par(self._game):
            return line
        position, unseen = self._played.position_at(step, part), self._played.unseen[step]
        best = line_to_teach(self._game, position, unseen, self._budget.seconds_left / 4)
        return best.line if best.is_shortest else line


def _other_than(taps: list[Tap], made: Tap) -> list[Tap]:
    """Those that do not begin as the tap made did."""
    return [tap for tap in taps if tap.moves[: len(made.moves)] != made.moves[: len(tap.moves)]]


def _as_a_fault(detour: Moment) -> Moment:
    return detour._replace(blame=Blame.MISTAKE, habit=Habit.DETOUR)
