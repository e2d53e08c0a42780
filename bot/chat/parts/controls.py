"""Every button, menu and form, with what its id carries.

An id says all that a tap means, so controls keep working through restarts.
"""

from enum import StrEnum

from bot.chat.parts.control_ids import Control
from bot.model.games.attempts import Seen
from bot.model.stats import Measure
from bot.model.times import Period
from engine import Game, Move


class OnBoard(Control):
    """It carries the game as the player saw it."""

    attempt_id: str
    revision: int

    @property
    def seen(self) -> Seen:
        return Seen(self.attempt_id, self.revision)


class MakeMove(OnBoard, verb="move"):
    move: Move


class Shortcut(OnBoard, verb="tap"):
    code: str


class PickMove(OnBoard, verb="pick"): ...


class ShowBoard(OnBoard, verb="show"): ...


class Assist(OnBoard):
    confirmed: bool = False


class Undo(Assist, verb="undo"): ...


class Hint(Assist, verb="hint"): ...


class Check(Assist, verb="check"): ...


class Rewind(Assist, verb="rewind"): ...


class OpenMovesForm(OnBoard, verb="type"): ...


class MovesForm(OnBoard, verb="typed"): ...


class GameMenu(OnBoard, verb="menu"): ...


class NewDeal(OnBoard, verb="new"): ...


class Restart(Assist, verb="restart"): ...


class Resign(OnBoard, verb="resign"):
    confirmed: bool = False


class ReplaceDeal(OnBoard, verb="replace"):
    number: int | None
    difficulty: str | None
    private: bool | None


class OfGame(Control):
    game: Game


class Play(OfGame, verb="start"): ...


class PlayDaily(OfGame, verb="daily"): ...


class ShowRules(OfGame, verb="rules"): ...


class OfPastGame(Control):
    attempt_id: str


class Share(OfPastGame, verb="share"): ...


class ShowStandings(OfPastGame, verb="standings"): ...


class Practise(OfPastGame, verb="retry"): ...


class Replay(OfPastGame, verb="replay"): ...


class Review(OfPastGame, verb="review"): ...


class ShowBestLine(OfPastGame, verb="best"):
    page: int | None = None
    """Of the review, whose line is then played. Without it, the line is from the deal."""


class InReview(OfPastGame):
    page: int
    along: int | None = None
    """How many taps of the page's winning line have been made."""


class TurnReviewPage(InReview, verb="review-page"): ...


class PlayFromHere(InReview, verb="review-play"):
    confirmed: bool = False


class ShowProgress(OfGame, verb="progress"): ...


class PickGame(Control, verb="games"): ...


class HistoryPage(Control, verb="history"):
    page: int


class LeaderboardPage(Control, verb="ranks"):
    caller: int
    game: Game | None
    measure: Measure
    period: Period
    page: int
    season: str = ""


class Reply(StrEnum):
    ACCEPT = "accept"
    DECLINE = "decline"
    NEVER = "never"


class AnswerChallenge(Control, verb="answer"):
    challenge_id: str
    reply: Reply


class PlayChallenge(Control, verb="duel"):
    challenge_id: str


class ChallengeAgain(Control, verb="rematch"):
    challenge_id: str


class JoinRace(Control, verb="join"):
    race_id: str


class RaceAgain(Control, verb="race-again"):
    race_id: str


class ShowResult(Control, verb="result"):
    event_id: str


class PlayTodaysDaily(Control, verb="today"):
    """Of whichever game is the server's by then."""


class ShowDay(Control, verb="day"):
    day: str
    game: Game | None


class PractiseDay(Control, verb="practise-day"):
    day: str
    game: Game


class ShowDaysBestLine(Control, verb="best-of-day"):
    day: str
    game: Game


class WatchPodium(Control, verb="podium"):
    day: str
    game: Game
    player: int


class SwitchReminder(Control, verb="remind"):
    to: bool


class PlayPuzzle(Control, verb="puzzle"): ...


class OnPuzzle(Control):
    """It carries the puzzle as the player saw it."""

    visit_id: str
    revision: int

    @property
    def seen(self) -> Seen:
        return Seen(self.visit_id, self.revision)


class PuzzleMove(OnPuzzle, verb="puzzle-move"):
    move: Move


class PuzzleHint(OnPuzzle, verb="puzzle-hint"): ...


class PuzzleAnswer(OnPuzzle, verb="puzzle-answer"): ...


class RetryPuzzle(OnPuzzle, verb="puzzle-retry"): ...


class NextPuzzle(OnPuzzle, verb="puzzle-next"): ...


class SkipLessons(OnPuzzle, verb="puzzle-no-lessons"): ...


class SharePuzzle(Control, verb="puzzle-share"):
    visit_id: str


class TryPuzzle(Control, verb="puzzle-try"):
    post_id: str
    only_refresh: bool = False


class PuzzleFromLoss(OfPastGame, verb="puzzle-loss"): ...


class ChooseSetting(Control, verb="choose"):
    name: str


class SwitchSetting(Control, verb="switch"):
    name: str
    to: bool


class PickLanguage(Control, verb="language"): ...


class ShowServer(Control, verb="server"): ...


class CheckChannel(Control, verb="server-check"): ...


class PickServerLanguage(Control, verb="server-language"): ...


class PickPublicChannels(Control, verb="public-channels"): ...


class PickDailyChannel(Control, verb="results-channel"): ...


class PickDailyGame(Control, verb="daily-game"): ...


class PickDailyHour(Control, verb="daily-hour"): ...


class PickDailyRole(Control, verb="daily-role"): ...


class PostDailyHere(Control, verb="daily-here"): ...


class StopDailyPost(Control, verb="daily-off"): ...


class PickZone(Control, verb="zone"): ...


class ShowChampionRole(Control, verb="champion"):
    hand_over: bool = False


class PickChampionRole(Control, verb="champion-role"): ...


class ShowWeeklyRace(Control, verb="weekly"): ...


class SwitchWeeklyRace(Control, verb="weekly-switch"):
    to: bool


class PickWeeklyDay(Control, verb="weekly-day"): ...


class PickWeeklyHour(Control, verb="weekly-hour"): ...


class PickRuledOn(Control, verb="ruled-on"): ...


class OnMember(Control):
    player: int
    page: int


class ShowMember(OnMember, verb="member"): ...


class ExcludeMember(OnMember, verb="exclude"):
    to: bool


class PickResult(OnMember, verb="void"): ...


class DeleteData(Control, verb="erase"):
    confirmed: bool


def is_far_behind(tap: Control, now: Seen) -> bool:
    """One change behind, it has just been made or is a doubled tap, and the board shows as much."""
    if not isinstance(tap, OnBoard | OnPuzzle):
        return False
    return tap.seen.attempt_id == now.attempt_id and now.revision > tap.revision + 1
