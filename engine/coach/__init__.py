"""What is built on the solver: a guess, where a game was lost, and how hard a deal is."""

from engine.coach.guessing import guess_tap
from engine.coach.rating import RATING_VERSION, Difficulty, RatedDeal, rate_deal
from engine.coach.reviewing import Review, review
from engine.coach.starters import (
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
    "find_starter_deals",
    "format_starter_deals",
    "guess_tap",
    "rate_deal",
    "review",
    "starter_count",
    "starter_deals",
]
