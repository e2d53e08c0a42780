"""The coach: whether and how a position can be won, where a game was lost, how hard a deal is."""

from engine.solver.guessing import guess, guess_tap
from engine.solver.lines import next_move
from engine.solver.method import Verdict
from engine.solver.rating import RATING_VERSION, Difficulty, RatedDeal, rate_deal
from engine.solver.reviewing import Review, review
from engine.solver.solving import Solution, extra_moves, has_proven_par, shortest, solve
from engine.solver.starters import (
    find_starter_deals,
    format_starter_deals,
    starter_count,
    starter_deals,
)

__all__ = [
    "RATING_VERSION",
    "Difficulty",
    "RatedDeal",
    "Review",
    "Solution",
    "Verdict",
    "extra_moves",
    "find_starter_deals",
    "format_starter_deals",
    "guess",
    "guess_tap",
    "has_proven_par",
    "next_move",
    "rate_deal",
    "review",
    "shortest",
    "solve",
    "starter_count",
    "starter_deals",
]
