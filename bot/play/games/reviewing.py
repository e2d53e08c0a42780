"""The job that makes a review, in a worker process."""

from typing import Any

from bot.model.games.advice import Advice, AdviceKind
from bot.model.games.reviews import GameReview
from bot.play.games.searches import Question
from engine import Game, Position
from engine.coach.moments import Moment, MomentKind, look_over
from engine.puzzles import MOVES, OPEN_GAMES, has_puzzles_in_play, puzzle_at, puzzle_to_json
from engine.solver.budget import Budget

# The rest is for the puzzle, and for drawing the first page.
_SEARCH_SHARE = 0.9


def make_review(
    question: Question, seconds: float, par: int | None = None
) -> tuple[GameReview, dict[str, Any] | None]:
    """With the puzzle that its chief moment makes, if any. `par` is a proven one."""
    played, budget = question.played(), Budget.of_seconds(seconds * _SEARCH_SHARE)
    moments, found, best = look_over(
        played, question.known, budget, auto=question.autoplay, par=par
    )
    chief, in_order = moments[0], sorted(moments, key=_place)
    review = GameReview(in_order, in_order.index(chief))
    if found is None:
        fewest = len(best.line) or None
        return review._replace(best_moves=fewest, best_is_proven=best.is_shortest), None
    is_hopeless = found.last_winnable is None and found.pinpointed
    advice = Advice(
        AdviceKind.CHECK, found.verdict, reason=found.reason, never_winnable=is_hopeless
    )
    puzzle = _puzzle(played.game, played.position_at(chief.step, chief.part), chief)
    return review._replace(advice=advice, has_puzzle=puzzle is not None), puzzle


def _place(moment: Moment) -> tuple[int, bool]:
    return moment.step, moment.kind is not MomentKind.DEAL


def _puzzle(game: Game, position: Position, moment: Moment) -> dict[str, Any] | None:
    # Most are far too long, which the line tells much sooner than a search of everything.
    builds = sum(len(tap.moves) for tap in moment.line) - position.cards_left
    if not has_puzzles_in_play(game) or builds not in MOVES:
        return None
    puzzle = puzzle_at(OPEN_GAMES[game.id], position)
    return puzzle_to_json(puzzle) if puzzle else None
