"""Playing a deal by following its hints."""

from engine.coach.hints import hint_along
from engine.taps.finding import take_tap
from engine.taps.steps import unseen_after


def hinted_win(game, deal, *, auto=True):
    """Each position, with its count of unseen cards, the hint, and the step that it makes."""
    start = position = game.deal(deal.number)
    line, unseen = deal.line, len(position.stock)
    while not position.is_won:
        hint = hint_along(game, start, line, position, unseen, auto=auto)
        assert hint, "a hint led off its own line"
        if hint.line:
            start, line = position, hint.line
        step = take_tap(game, position, unseen, hint.tap, auto=auto)
        yield position, unseen, hint, step
        position, unseen = step.after, unseen_after(unseen, step)
