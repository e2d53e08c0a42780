"""Hints: which winning tap to mark, and why, in terms of what the player can see."""

from engine.coach.hints.choosing import Hint, first_hint, guessed_hint, hint_along, line_to_teach
from engine.coach.hints.explaining import explain
from engine.coach.hints.reasons import HintReason

__all__ = [
    "Hint",
    "HintReason",
    "explain",
    "first_hint",
    "guessed_hint",
    "hint_along",
    "line_to_teach",
]
