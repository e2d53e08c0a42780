"""A daily's result as it is shared: how the game went, with no card given away."""

from collections.abc import Sequence
from itertools import accumulate, chain, islice, pairwise
from math import inf

from discord import ButtonStyle

from bot.chat.parts.controls import PlayDaily
from bot.chat.parts.phrases import against_par, daily_title, how_it_went, plain
from bot.chat.parts.widgets import Message, button, row, small, text
from bot.model.games.attempts import Attempt, SavedStep, State
from engine.language import _, ngettext

_MOST_SQUARES = 24
_ABREAST = 8
_NONE, _SOME, _MANY, _SLIP, _HELP, _WON, _STOPPED = "⬜", "🟨", "🟩", "↩️", "💡", "🏆", "🛑"


def shared_result(attempt: Attempt, steps: Sequence[SavedStep], name: str, streak: int) -> Message:
    game = attempt.game
    if attempt.state is State.WON and attempt.par:
        detail = against_par(attempt.moves, attempt.par, is_proven=attempt.par_is_proven)
    else:
        detail = game.progress(attempt.position).sentence()
    words = text(
        f"**{daily_title(game, attempt.day.date)}**",
        story(attempt, steps),
        f"{plain(name)}: {how_it_went(attempt)}",
        detail,
        ngettext("Streak: {count} day.", "Streak: {count} days.", streak) if streak else None,
        small(_("⬜ no cards 🟨 some 🟩 many ↩️ undo 💡 help")),
    )
    return Message([words, row(button(_("Play today's"), PlayDaily(game), ButtonStyle.success))])


def story(attempt: Attempt, steps: Sequence[SavedStep]) -> str:
    """A square for each tap or, in a long game, for each stretch of taps."""
    game, made = attempt.game, chain.from_iterable(step.moves for step in steps)
    positions = accumulate(made, game.after, initial=game.deal(attempt.number))
    gains = (max(now - then, 0) for then, now in pairwise(map(game.cards_placed, positions)))
    gained = [sum(islice(gains, len(step.moves))) for step in steps]
    count = min(len(steps), _MOST_SQUARES - 1)
    many = game.cards_to_go / max(count, _ABREAST)
    squares = []
    for index in range(count):
        start, end = (n * len(steps) // count for n in (index, index + 1))
        cards = sum(gained[start:end])
        gain = _MANY if cards >= many else _SOME if cards else _NONE
        squares.append(_assist_in(attempt, start, end) or gain)
    if at_the_end := _assist_in(attempt, len(steps), inf):
        squares[_MOST_SQUARES - 2 :] = [at_the_end]
    squares.append(_WON if attempt.state is State.WON else _STOPPED)
    return "\n".join(
        "".join(squares[at : at + _ABREAST]) for at in range(0, len(squares), _ABREAST)
    )


def _assist_in(attempt: Attempt, start: int, end: float) -> str | None:
    if any(start <= at < end for at in attempt.helped_at):
        return _HELP
    return _SLIP if any(start <= at < end for at in attempt.slipped_at) else None
