"""Replay, Review and the best line. Each takes a while, so it is acknowledged first."""

from collections.abc import Sequence

from bot.chat.controls import Practise, Replay, Review, ShowBestLine
from bot.chat.exchange import Exchange
from bot.chat.feature import on
from bot.chat.painter import Painter, look_of
from bot.chat.review_text import review_message
from bot.chat.scenes import Scene
from bot.chat.widgets import Message, button, illustrated, row, text
from bot.chat.wording import deal_name, moves, score
from bot.model.attempts import Attempt
from bot.play.reviews import Reviews
from bot.play.saves import Saves
from engine import Move, Position
from engine.language import _, ngettext, spoken
from engine.spelling import spelling_out


class Replays:
    def __init__(self, saves: Saves, reviews: Reviews, painter: Painter) -> None:
        self._saves, self._reviews, self._painter = saves, reviews, painter

    @on(Replay)
    async def replay(self, exchange: Exchange, tap: Replay) -> None:
        await exchange.acknowledge(thinking=True)
        attempt = await self._saves.past(exchange.player, tap.attempt_id)
        steps = [step.moves for step in await self._saves.history(attempt)]
        words, start = f"{_title(attempt)} · {score(attempt)}", attempt.game.deal(attempt.number)
        await self._animate(exchange, attempt, words, start, steps)

    @on(Review)
    async def review(self, exchange: Exchange, tap: Review) -> None:
        await exchange.acknowledge(thinking=True)
        attempt, review = await self._reviews.review(exchange.player, tap.attempt_id)
        with spelling_out(attempt.preferences.text_board):
            await exchange.aside(review_message(attempt, review))
        if review.way_to_win and exchange.can_upload:
            steps = [step for _tap, step in review.way_to_win]
            words, made = _("The winning line, played out:"), [step.moves for step in steps]
            await self._animate(exchange, attempt, words, steps[0].before, made)

    @on(ShowBestLine)
    async def best_line(self, exchange: Exchange, tap: ShowBestLine) -> None:
        await exchange.acknowledge(thinking=True)
        attempt, best = await self._reviews.best_line(exchange.player, tap.attempt_id)
        which = _("the best line") if best.is_shortest else _("the best line known")
        words = " · ".join((_title(attempt), which, moves(len(best.line))))
        start = attempt.game.deal(attempt.number)
        await self._animate(exchange, attempt, words, start, [[move] for move in best.line])

    async def _animate(
        self,
        exchange: Exchange,
        attempt: Attempt,
        words: str,
        start: Position,
        steps: Sequence[Sequence[Move]],
    ) -> None:
        cannot = text(_("I can't attach pictures in this channel. Try /history in a DM with me."))
        if not exchange.can_upload:
            await exchange.aside(Message([cannot]))
            return
        scene = Scene(attempt.game.id, start, look_of(attempt.preferences), spoken())
        animation = await self._painter.animate(scene, steps)
        alt = ngettext(
            "An animation of {count} move in {game}.",
            "An animation of {count} moves in {game}.",
            sum(map(len, steps)),
            game=_(attempt.game.name),
        )
        again = row(button(_("Try this deal"), Practise(attempt.id)))
        message = illustrated(text(words), "replay.gif", animation, alt, [again])
        message.without_uploads = lambda: Message([cannot])
        await exchange.aside(message)


def _title(attempt: Attempt) -> str:
    return f"**{_(attempt.game.name)}** · {deal_name(attempt.number)}"
