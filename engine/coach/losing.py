"""The choice that lost a game, and whether its player was to blame."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.choices import Choice, Played
from engine.coach.luck import Judgement, judge_loss
from engine.coach.reviewing import Review, review
from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.lines import Line

_SEARCH_SHARE_WITH_LUCK = 0.75


class Loss(NamedTuple):
    choice: Choice
    judgement: Judgement


def find_loss(
    played: Played, known: Sequence[tuple[Position, Line]], seconds: float
) -> tuple[Review, Loss | None]:
    """Where the loss lies inside a tap, the review's line begins with the part that was right."""
    game, budget = played.game, Budget.of_seconds(seconds)
    share = _SEARCH_SHARE_WITH_LUCK if game.hides_cards else 1
    found = review(game, played.positions, known, seconds * share)
    if not found.pinpointed or (last := found.last_winnable) is None:
        return found, None
    choice, *later = parts = played.choice(last).parts()
    if later:
        # The first card of a chain may be right, and a later one wrong.
        positions = [*(part.alone(game).position for part in parts), played.positions[last + 1]]
        inside = review(game, positions, [(choice.position, found.line)], budget.seconds_left / 2)
        if inside.pinpointed and inside.last_winnable:
            choice = parts[inside.last_winnable]
            found = found._replace(line=choice.tap.moves[: choice.part] + inside.line)
    return found, Loss(choice, judge_loss(game, choice, budget))
