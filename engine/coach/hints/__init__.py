"""Hints: which winning tap to mark, and why, in terms of what the player can see."""

from engine.coach.hints.choosing import Hint, guessed_hint, hint_along, line_to_teach
from engine.coach.hints.explaining import explain
from engine.coach.hints.reasons import HintReason

__all__ = ["Hint", "HintReason", "explain", "guessed_hint", "hint_along", "line_to_teach"]
