"""Replay and Review. Both take a while, so they are acknowledged first."""

import asyncio
from collections.abc import Sequence

from bot.chat.board.words import reason_for_loss, turning_point
from bot.chat.controls import Practise, Replay, Review
from bot.chat.exchange import Exchange
from bot.chat.feature import on
from bot.chat.painter import Painter, look_of
from bot.chat.scenes import Scene
from bot.chat.widgets import Message, button, illustrated, row, small, text
from bot.chat.wording import score
from bot.model.advice import Advice
from bot.model.attempts import Attempt
from bot.play.coach import Coach
from bot.play.saves import Saves
from engine import Game, Move, Position
from engine.language import _, ngettext, spoken
from engine.notation.labels import label
from engine.solver import Verdict
from engine.steps import steps_along

_TAPS_LISTED = 40


class Replays:
    def __init__(self, saves: Saves, coach: Coach, painter: Painter) -> None:
        self._saves, self._coach, self._painter = saves, coach, painter

    @on(Replay)
    async def replay(self, exchange: Exchange, tap: Replay) -> None:
        await exchange.acknowledge(thinking=True)
        attempt = await self._saves.past(exchange.player, tap.attempt_id)
        if not exchange.can_upload:
            await exchange.tell(
                _("I can't attach pictures in this channel. Try /history in a DM with me.")
            )
            return
        steps = [step.moves for step in await self._saves.history(attempt)]
        words = f"**{_(attempt.game.name)}** · {_deal(attempt)} · {score(attempt)}"
        start = attempt.game.deal(attempt.number)
        await exchange.aside(await self._animated(attempt, words, start, steps))

    @on(Review)
    async def review(self, exchange: Exchange, tap: Review) -> None:
        await exchange.acknowledge(thinking=True)
        attempt, (advice, line) = await self._coach.review(exchange.player, tap.attempt_id)
        game = attempt.game
        title = " · ".join((_("Review"), _(game.name), _deal(attempt)))
        lines = [f"## {title}", _diagnosis(game, advice)]
        if line is None:
            await exchange.tell(*lines)
            return
        steps = await asyncio.to_thread(steps_along, game, *line)
        taps = [label(game, step.before, step.moves[0]) for step in steps[:_TAPS_LISTED]]
        lines.append(_("**A way to win from there:** {moves}", moves=", ".join(taps)))
        if rest := len(steps) - len(taps):
            lines.append(small(ngettext("And {count} more tap.", "And {count} more taps.", rest)))
        else:
            lines.append(small(_("Autoplay does the rest.")))
        await exchange.tell(*lines)
        if exchange.can_upload:
            words, moves = _("The winning line, played out:"), [step.moves for step in steps]
            await exchange.aside(await self._animated(attempt, words, line.origin, moves))

    async def _animated(
        self, attempt: Attempt, words: str, start: Position, steps: Sequence[Sequence[Move]]
    ) -> Message:
        scene = Scene(attempt.game.id, start, look_of(attempt.preferences), spoken())
        animation = await self._painter.animate(scene, steps)
        alt = ngettext(
            "An animation of {count} move in {game}.",
            "An animation of {count} moves in {game}.",
            sum(map(len, steps)),
            game=_(attempt.game.name),
        )
        again = button(_("Try this deal"), Practise(attempt.id))
        return illustrated(text(words), "replay.gif", animation, alt, [row(again)])


def _deal(attempt: Attempt) -> str:
    return _("deal {number}", number=attempt.number)


def _diagnosis(game: Game, advice: Advice) -> str:
    if advice.verdict is Verdict.WINNABLE:
        return _("It could still have been won from where you stopped.")
    if advice.verdict is Verdict.UNKNOWN:
        state = _("The coach could not tell whether it was lost where you stopped.")
    elif reason := reason_for_loss(advice):
        state = _("It could not be won where you stopped: {reason}.", reason=reason)
    else:
        state = _("It could not be won where you stopped.")
    return " ".join(filter(None, (state, turning_point(game, advice))))
