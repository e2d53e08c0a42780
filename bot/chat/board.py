"""Putting a board together and showing it."""

import contextlib
from typing import NamedTuple

import discord

from bot.chat import board_text
from bot.chat.board_controls import Controls
from bot.chat.exchange import Exchange, look_of
from bot.chat.scenes import Scene
from bot.chat.widgets import Item, Message, illustrated, text
from bot.store.records import Attempt, Mode
from engine.dead_ends import dead_end
from engine.spelling import spelling_out
from render import alt_text, text_board


class Prompt(NamedTuple):
    """Words, and perhaps controls, in place of a board's usual ones."""

    words: str
    controls: list[Item] | None = None


def scene_of(attempt: Attempt) -> Scene:
    look = look_of(attempt.preferences)
    return Scene(attempt.game.id, attempt.position, look, attempt.last_step, attempt.hint)


def board_message(
    attempt: Attempt,
    owner: str,
    now: int,
    picture: bytes | None,
    *,
    prompt: Prompt | None = None,
    page: int = 0,
) -> Message:
    """With no picture, the table is given in words."""
    game, position = attempt.game, attempt.position
    stuck = dead_end(game, position) if attempt.is_open else None
    with spelling_out(attempt.preferences.text_board):
        words, controls = prompt or Prompt(board_text.commentary(attempt, stuck))
        if controls is None:
            controls = Controls(attempt).for_play(at_dead_end=stuck is not None, page=page)
    heading = text(board_text.status_line(attempt, now), board_text.small_print(attempt, owner))
    below = [text(words), *controls]

    def in_words() -> Message:
        return Message([heading, text(text_board(game, position)), *below])

    if picture is None:
        return in_words()
    message = illustrated(heading, "board.png", picture, alt_text(game, position), below)
    message.without_uploads = in_words
    return message


async def show_board(
    exchange: Exchange,
    attempt: Attempt,
    *,
    prompt: Prompt | None = None,
    page: int = 0,
    is_new_deal: bool = False,
) -> None:
    """Replace the board that was tapped, or else post one."""
    prompt = prompt or await _occasion(exchange, attempt)
    picture = None
    if exchange.can_upload and not attempt.preferences.text_board:
        picture = await exchange.client.painter.paint(scene_of(attempt))
    now = exchange.parlour.clock()
    message = board_message(attempt, exchange.visitor.name, now, picture, prompt=prompt, page=page)
    tapped = exchange.interaction.message
    private = attempt.private
    if tapped and exchange.is_on_board and (exchange.is_on_private_message or not private):
        await exchange.replace(message)
        if is_new_deal:
            await _supersede(exchange, attempt, tapped.id)
    else:
        sent = await exchange.post(message, private=private or not await exchange.is_public_here())
        if sent.message_id:
            exchange.client.recent_boards[sent.message_id] = exchange.interaction
            await _supersede(exchange, attempt, sent.message_id)
    if attempt.mode is Mode.CHALLENGE and not attempt.is_open:
        await exchange.client.announcer.settle(attempt.event)


async def _occasion(exchange: Exchange, attempt: Attempt) -> Prompt | None:
    parlour = exchange.parlour
    if attempt.is_open:
        is_first = not attempt.advice and await parlour.results.is_first_game(attempt)
        return Prompt(board_text.first_game(attempt)) if is_first else None
    shows_figures = attempt.counts and (attempt.private or not attempt.preferences.hidden)
    tally = await parlour.results.tally(attempt.player, attempt.game) if shows_figures else None
    streak = await parlour.daily.streak(attempt.player) if attempt.mode is Mode.DAILY else None
    now = parlour.clock()
    return Prompt(board_text.ending(attempt, tally, streak, now), Controls(attempt).for_ending(now))


async def _supersede(exchange: Exchange, attempt: Attempt, message_id: int) -> None:
    """Remove this game's previous board from the channel, where Discord allows."""
    interaction, client = exchange.interaction, exchange.client
    if interaction.channel_id is None:
        return
    old = await exchange.parlour.venues.replace_board(attempt, interaction.channel_id, message_id)
    if old is None:
        return
    with contextlib.suppress(discord.HTTPException):
        if posted_by := client.recent_boards.pop(old, None):
            await posted_by.delete_original_response()
        elif exchange.joined_guild or interaction.context.dm_channel:
            channel = client.get_partial_messageable(interaction.channel_id)
            await channel.get_partial_message(old).delete()
