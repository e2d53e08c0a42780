"""Whether a position can be won, how, and in how few moves."""

from engine.solver.method import Verdict
from engine.solver.solving import Solution, extra_moves, has_proven_par, shortest, solve

__all__ = ["Solution", "Verdict", "extra_moves", "has_proven_par", "shortest", "solve"]
