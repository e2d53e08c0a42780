"""Answering an interaction whose handler raised."""

import logging
import secrets
from functools import partial

from bot.chat.board.message import question
from bot.chat.board.showing import Boards
from bot.chat.events.challenge_messages import under_way
from bot.chat.parts.control_ids import UnknownControlError
from bot.chat.parts.controls import ShowRules, is_far_behind
from bot.chat.parts.phrases import ON_AN_OLDER_BOARD, plain
from bot.chat.parts.widgets import Message, button, play_button, row, text
from bot.chat.plumbing.delivery import INVALID_BODY, UndeliveredError
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.metrics import Metrics
from bot.chat.refusals import refusal_sentence
from bot.model.errors import StoreError
from bot.model.games.attempts import Summary
from bot.play.refusals import (
    NotYoursError,
    RefusedError,
    StaleError,
    UnconfirmedError,
    UnderWayError,
)
from engine import Game, MoveError
from engine.language import _
from engine.rules.numbering import DealError

log = logging.getLogger(__name__)

EXPECTED = (
    *(RefusedError, MoveError, DealError, NotYoursError, StaleError),
    *(UnconfirmedError, UnderWayError, UnknownControlError),
)


class Errors:
    def __init__(self, boards: Boards, metrics: Metrics) -> None:
        self._boards, self._count = boards, metrics.errors

    async def answer_expected(self, exchange: Exchange, error: Exception) -> None:
        """Answer one of the `EXPECTED` errors, which are all part of play."""
        try:
            await self._answer(exchange, error)
        except RefusedError as refusal:  # the game to be shown has been deleted meanwhile
            await self._answer(exchange, refusal)

    async def answer_fault(self, exchange: Exchange, error: Exception) -> None:
        if isinstance(error, UndeliveredError) and error.code != INVALID_BODY:
            # Whatever was done is saved, and the player's next tap or command will show it.
            self._count.labels("reply").inc()
            log.warning("A reply did not reach Discord: %s", error)
            return
        reference = secrets.token_hex(4)
        if isinstance(error, StoreError):
            self._count.labels("database").inc()
            log.error("Error %s: the database failed: %s", reference, error)
            apology = _(
                "I can't use my database just now, so I couldn't finish that. "
                "Your game is safe as it was last saved. Try again in a moment."
            )
        else:
            self._count.labels("unexpected").inc()
            log.error("Error %s: unexpected", reference, exc_info=error)
            apology = _("Something went wrong on my side. Your game is safe as it was last saved.")
        try:
            await exchange.tell(
                apology, _("If it goes on, give the bot's host this id: {id}", id=reference)
            )
        except UndeliveredError as failure:
            log.warning("Error %s could not be reported to the player: %s", reference, failure)

    async def _answer(self, exchange: Exchange, error: Exception) -> None:
        match error:
            case StaleError():
                why = _too_late(exchange, error.attempt)
                await self._boards.leave_be(exchange, error.attempt, why)
            case UnderWayError():
                voice, reader = exchange.channel.voice, exchange.player.id
                await exchange.aside(under_way(error.outcome, voice, reader))
            case UnconfirmedError():
                prompt = partial(question, error.attempt, error.action)
                await self._boards.ask(exchange, error.attempt, prompt)
            case NotYoursError():
                await exchange.aside(_invitation(error.attempt.game))
            case RefusedError():
                await exchange.tell(refusal_sentence(error))
            case MoveError() | DealError():
                await exchange.tell(plain(error.reason.sentence()))
            case _:
                await exchange.tell(_("I don't know that control. /play brings your board back."))


def _too_late(exchange: Exchange, attempt: Summary) -> str | None:
    if attempt.is_shared:
        return _("The table had just changed, so that tap did nothing.")
    is_old = exchange.tapped and attempt.is_open and is_far_behind(exchange.control, attempt.seen)
    return _(ON_AN_OLDER_BOARD) if is_old else None


def _invitation(game: Game) -> Message:
    whose = _("That is someone else's game of **{game}**, a solitaire.", game=_(game.name))
    buttons = row(play_button(game), button(_("Rules"), ShowRules(game)))
    return Message([text(f"{whose} {_(game.pitch)}"), buttons])
