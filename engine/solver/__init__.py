"""Whether a position can be won, how, and in how few moves."""

from engine.solver.lines import next_move
from engine.solver.method import Verdict
from engine.solver.solving import Solution, extra_moves, has_proven_par, shortest, solve

__all__ = ["Solution", "Verdict", "extra_moves", "has_proven_par", "next_move", "shortest", "solve"]
