"""Answering an interaction whose handler raised."""

import logging
import secrets

from bot.chat.board import Prompt, show_board
from bot.chat.board_controls import Controls
from bot.chat.exchange import UNDELIVERED, Exchange
from bot.chat.widgets import Message, button, control_id, play_button, row, text
from bot.play.errors import NotYoursError, RefusedError, StaleError
from bot.play.lobby import WouldLoseError
from bot.store.database import StoreError
from bot.store.encoding import DamagedSaveError
from engine import Game, MoveError

log = logging.getLogger(__name__)

_INVALID_MESSAGE = 50035
EXPECTED = (RefusedError, MoveError, NotYoursError, StaleError, WouldLoseError, DamagedSaveError)


async def answer_expected(exchange: Exchange, error: Exception) -> None:
    """Answer one of the `EXPECTED` errors, which are all part of play."""
    match error:
        case StaleError():
            await show_board(exchange, error.attempt)
        case WouldLoseError():
            words = "**Replace this game?** You have started it, so it would count as a loss."
            prompt = Prompt(words, Controls(error.attempt).to_confirm_replacing(error.wish))
            await show_board(exchange, error.attempt, prompt=prompt)
        case NotYoursError():
            await exchange.aside(_invitation(error.attempt.game))
        case DamagedSaveError():
            await exchange.tell(str(await exchange.parlour.ledger.set_aside(error)))
        case _:
            await exchange.tell(str(error))


async def answer_fault(exchange: Exchange, error: Exception) -> None:
    errors = exchange.client.metrics.errors
    if isinstance(error, UNDELIVERED) and getattr(error, "code", 0) != _INVALID_MESSAGE:
        # Whatever was done is saved, and the player's next tap or command will show it.
        errors.labels("reply").inc()
        log.warning("A reply did not reach Discord: %s: %s", type(error).__name__, error)
        return
    reference = secrets.token_hex(4)
    if isinstance(error, StoreError):
        errors.labels("database").inc()
        log.error("Error %s: the database failed: %s", reference, error)
        apology = (
            "I can't use my database just now, so I couldn't finish that. "
            "Your game is safe as it was last saved. Try again in a moment."
        )
    else:
        errors.labels("unexpected").inc()
        log.error("Error %s: unexpected", reference, exc_info=error)
        apology = "Something went wrong on my side. Your game is safe as it was last saved."
    if not exchange.interaction.response.is_done():
        try:
            await exchange.tell(
                f"{apology} If it goes on, give the bot's host this id: {reference}"
            )
        except UNDELIVERED as failure:
            log.warning("Error %s could not be reported to the player: %s", reference, failure)


def _invitation(game: Game) -> Message:
    return Message(
        [
            text(f"That is someone else's game of **{game.name}**, a solitaire. {game.pitch}"),
            row(
                play_button(game),
                button("Rules", control_id("rules", game.id)),
            ),
        ]
    )
