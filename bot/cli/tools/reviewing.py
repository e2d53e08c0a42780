"""The subcommand `review`."""

from collections.abc import Sequence

from bot.chat.parts.blame import loss_words, nobody_to_blame
from bot.cli.tools.json_lines import Answer, answer_each, input_lines
from bot.cli.tools.positions import with_typed_moves
from engine import Game, Move, Position
from engine.coach.choices import Played
from engine.coach.losing import find_loss
from engine.coach.luck import Blame
from engine.solver import Verdict


def review(seconds: float) -> None:
    def answer(game: Game, position: Position, made: Sequence[Move]) -> Answer:
        lost_at, blame, why = _review(Played(game, position, [[move] for move in made]), seconds)
        return {"lost_at": lost_at, "verdict": blame, "why": why}

    answer_each(input_lines(), with_typed_moves(answer))


def _review(played: Played, seconds: float) -> tuple[int | None, Blame | None, str | None]:
    found, loss = find_loss(played, (), seconds)
    if found.verdict is Verdict.WINNABLE:
        return None, None, None
    if found.verdict is Verdict.UNKNOWN:
        return None, Blame.UNKNOWN, "The coach found no win from here, and can't prove a loss."
    reason = f" It is lost because {found.reason.in_english()}." if found.reason else ""
    if loss:
        words = loss_words(played.game, loss).replace("**", "")
        return loss.choice.number, loss.judgement.blame, words + reason
    if found.pinpointed:
        return 0, Blame.UNKNOWN, "The game could not be won even before the first move." + reason
    return None, Blame.UNKNOWN, f"The game can't be won.{reason} {nobody_to_blame(played.game)}"
