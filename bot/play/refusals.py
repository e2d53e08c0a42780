"""Ways in which an action does not happen, each with its facts. `chat` puts them into words."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.model.deals import DealRequest
from bot.model.events.events import Outcome
from bot.model.games.attempts import Attempt
from engine import Game


class Refusal(Enum):
    GAME_GONE = auto()
    GAME_DAMAGED = auto()
    NO_GAME_YET = auto()
    LAST_GAME_OVER = auto()
    NO_SUCH_MOVE = auto()
    NOTHING_TO_UNDO = auto()
    TOO_MANY_MOVES = auto()
    TOO_FAST = auto()

    NUMBERING_NEEDS_A_NUMBER = auto()
    NUMBER_AND_DIFFICULTY = auto()
    OUT_OF_DEALS = auto()
    NO_FRESH_DEAL = auto()
    DEAL_IS_FIXED = auto()
    DEAL_IS_SECRET = auto()
    DEAL_IS_IN_PLAY = auto()

    COACH_IS_THINKING = auto()
    COACH_FAILED = auto()
    NO_LINE_KNOWN = auto()

    DAILY_PLAYED = auto()
    SHARED_ALREADY = auto()
    DAY_TO_COME = auto()
    OFF_THE_PODIUM = auto()
    NO_SUCH_RESULT = auto()
    STANDINGS_NEED_A_SERVER = auto()
    LEADERBOARD_NEEDS_A_SERVER = auto()
    STATS_HIDDEN = auto()
    COMPARING_WITH_SELF = auto()

    CHALLENGE_NEEDS_A_SERVER = auto()
    CHALLENGING_SELF = auto()
    TAKES_NO_CHALLENGES = auto()
    CHALLENGING_AFTER_DELETION = auto()
    CHALLENGING_TOO_SOON = auto()
    TURNED_DOWN_LATELY = auto()
    NOT_THE_OPPONENT = auto()
    NOT_AN_ENTRANT = auto()

    EVENT_GONE = auto()
    NEEDS_A_SERVER = auto()
    RACE_FULL = auto()
    RACE_RUN = auto()
    NOT_THE_HOST = auto()
    NOT_YOUR_MOVE = auto()
    TABLE_ON_HOLD = auto()

    PUZZLE_GONE = auto()
    PUZZLE_IS_RATED = auto()
    OUT_OF_PUZZLES = auto()
    PUZZLE_SHARED_ALREADY = auto()

    NOT_A_MANAGER = auto()
    NOT_PUBLIC_HERE = auto()
    REPLIES_ARE_PRIVATE = auto()


class RefusedError(Exception):
    def __init__(
        self,
        refusal: Refusal,
        *,
        name: str = "",
        game: Game | None = None,
        limit: int = 0,
        moment: int = 0,
        channels: Sequence[int] = (),
    ) -> None:
        super().__init__(refusal.name)
        self.refusal, self.moment = refusal, moment
        self.name, self.game, self.limit, self.channels = name, game, limit, channels


class NotYoursError(Exception):
    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt


class StaleError(Exception):
    """The game has moved on since the player saw it. `attempt` is how it stands now."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt


class UnderWayError(Exception):
    """These two have a challenge already, or this channel has a race."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Risk(Enum):
    RESTART = auto()
    RESIGN = auto()
    UNDO = auto()
    HINT = auto()
    CHECK = auto()
    REWIND = auto()


class UnconfirmedError(Exception):
    """The action would cost moves, points or a loss, so the player has to say that they mean it."""

    def __init__(self, attempt: Attempt, action: Risk | DealRequest) -> None:
        self.attempt, self.action = attempt, action


def ask_before_help(attempt: Attempt, help_: Risk, *, confirmed: bool) -> None:
    if attempt.has_points_at_stake and not confirmed:
        raise UnconfirmedError(attempt, help_)
