"""What a player's results add up to, and the leaderboards that rank those totals."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.model.deals import LEVELS
from bot.model.games.attempts import State, Summary
from bot.model.puzzles import PuzzleStats
from bot.model.times import Period
from engine import Game

PAGE_SIZE = 10
GAMES_FOR_PERCENTAGE = 10
WINS_FOR_PAR = 3
PERCENT = 10_000
"""One percent, in the whole numbers that percentages are compared in."""


class Tally(NamedTuple):
    played: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    ranked: int = 0
    """Games played on deals that the bot chose. The totals below cover only those."""
    ranked_wins: int = 0
    clean_wins: int = 0
    clean_streak: int = 0
    best_clean_streak: int = 0
    fewest_moves: int | None = None
    best_time: int | None = None
    perfect: int = 0
    par_wins: int = 0
    """Clean wins on deals that have a par."""
    over_par: int = 0

    @staticmethod
    def of(attempt: Summary) -> "Tally":
        """What one finished attempt is worth."""
        won, clean = int(attempt.state is State.WON), int(attempt.is_clean_win)
        return Tally(
            played=1,
            wins=won,
            streak=won,
            best_streak=won,
            ranked=int(attempt.bot_chose),
            ranked_wins=won * attempt.bot_chose,
            clean_wins=clean,
            clean_streak=clean,
            best_clean_streak=clean,
            fewest_moves=attempt.moves if clean else None,
            best_time=attempt.duration if clean else None,
            perfect=int(attempt.is_perfect),
            par_wins=clean if attempt.par else 0,
            over_par=clean * (attempt.moves - attempt.par) if attempt.par else 0,
        )

    @property
    def losses(self) -> int:
        return self.played - self.wins


def next_level(won: Summary, latest: Sequence[Summary]) -> str | None:
    """A player is ready after a perfect game, or three wins running of which two were clean."""
    if not won.is_clean_win or won.event or won.difficulty not in LEVELS[:-1]:
        return None
    run = [each for each in latest if (each.game, each.difficulty) == (won.game, won.difficulty)][
        :3
    ]
    wins, clean = sum(e.state is State.WON for e in run), sum(e.is_clean_win for e in run)
    is_ready = won.is_perfect or (wins == 3 and clean >= 2)
    return LEVELS[LEVELS.index(won.difficulty) + 1] if is_ready else None


class Stats(NamedTuple):
    tally: Tally
    by_game: dict[Game, Tally]
    recent: list[bool]
    rank: tuple[int, int] | None
    """By clean wins in the server asked from: the place, and out of how many."""
    puzzles: PuzzleStats


class HeadToHead(NamedTuple):
    ahead: int
    level: int
    behind: int


class Measure(StrEnum):
    CLEAN_WINS = "clean-wins"
    WINS = "wins"
    PERCENTAGE = "percentage"
    STREAK = "streak"
    MOVES = "moves"
    TIME = "time"
    PAR = "par"
    SEASON = "season"
    PUZZLE_RATING = "puzzle-rating"
    PUZZLE_RUN = "puzzle-run"

    @property
    def is_of_puzzles(self) -> bool:
        """Those are of all games and all time."""
        return self in (Measure.PUZZLE_RATING, Measure.PUZZLE_RUN)

    @property
    def needs_a_game(self) -> bool:
        """A record across games would only find the shortest game."""
        return self in (Measure.MOVES, Measure.TIME, Measure.PAR)


class Leaderboard(NamedTuple):
    """Which one, and which page of it."""

    game: Game | None = None
    measure: Measure = Measure.CLEAN_WINS
    period: Period = Period.ALL
    page: int = 0
    season: str = ""
    """Empty for the one under way."""


class Placing(NamedTuple):
    rank: int
    player: int
    name: str
    score: int


class Page(NamedTuple):
    placings: list[Placing]
    own: Placing | None
    entrants: int

    @property
    def players(self) -> list[int]:
        return [placing.player for placing in self.placings]
