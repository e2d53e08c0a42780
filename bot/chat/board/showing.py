"""Showing a board: to the right people, in the right message, and never over a newer one."""

import time
from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from bot.chat.board import words
from bot.chat.board.ending import Ending
from bot.chat.board.message import Prompt, board_message, scene_of
from bot.chat.board.outcome import where_it_stands
from bot.chat.parts.controls import OnBoard
from bot.chat.parts.painter import Painter
from bot.chat.parts.phrases import plain
from bot.chat.parts.widgets import Message
from bot.chat.plumbing.delivery import if_discord_allows
from bot.chat.plumbing.exchange import Exchange, Sent
from bot.chat.plumbing.locks import Locks
from bot.model.attempts import Attempt, Mode, State
from bot.model.audience import Voice
from bot.model.times import Clock
from bot.play.accounts.results import Results
from bot.play.events.daily import Daily
from bot.play.events.entries import Events
from bot.play.games.saves import Saves
from bot.play.games.tables import Tables
from bot.play.servers import Servers
from engine.language import speaking
from engine.notation.spelling import spelling_out

# An interaction can be answered for fifteen minutes, so nothing here is needed for longer.
_TOKEN_SECONDS = 15 * 60


class Boards:
    def __init__(
        self,
        saves: Saves,
        servers: Servers,
        results: Results,
        events: Events,
        daily: Daily,
        tables: Tables,
        painter: Painter,
        clock: Clock,
    ) -> None:
        self._saves, self._servers, self._results = saves, servers, results
        self._events, self._daily, self._painter, self._clock = events, daily, painter, clock
        self._tables, self._turns = tables, Locks()
        self._last_shown: TTLCache[int, float] = TTLCache(20_000, _TOKEN_SECONDS)
        self._moved_on_to: TTLCache[int, str] = TTLCache(20_000, _TOKEN_SECONDS)
        """The attempt now on each message that has shown another."""
        self._removers: TTLCache[int, Callable[[], Awaitable[None]]] = TTLCache(
            2000, _TOKEN_SECONDS
        )
        """Only the interaction that posted a private board can remove it."""

    async def show(
        self,
        exchange: Exchange,
        attempt: Attempt,
        *,
        prompt: Callable[[], Prompt] | None = None,
        note: str | None = None,
        page: int = 0,
    ) -> None:
        """Replace the board that was tapped, or else post one.

        `prompt` is worded here, because a shared table speaks the server's language.
        """
        control = exchange.control if exchange.tapped else None
        tapped_id = control.attempt_id if isinstance(control, OnBoard) else None
        async with self._turns[attempt.player]:
            try:
                is_overtaken = self._last_shown.get(attempt.player, 0) > exchange.began
                # A screen that is behind can still tap a game that its message has moved on from.
                if is_overtaken or (attempt.id == tapped_id and not attempt.is_open):
                    newest = await self._newest(exchange, attempt, tapped_id)
                    attempt, prompt = newest, prompt if newest.seen == attempt.seen else None
                # Asked once, so that what is worded for one reader never goes to the channel.
                is_public = await self._servers.is_board_public(exchange.channel, attempt)
                is_shared = attempt.mode is Mode.TABLE
                with speaking(exchange.server_language if is_shared else exchange.language):
                    if attempt.is_open:
                        said = prompt() if prompt else None
                    else:
                        ending = await self._ending(exchange, attempt, is_public=is_public)
                        said = Prompt(ending.words(), ending.rows())
                    message = await self._message(exchange, attempt, said, note, page)
                    await self._send(exchange, attempt, message, tapped_id, is_public=is_public)
            finally:
                self._last_shown[attempt.player] = time.perf_counter()

    async def _newest(self, exchange: Exchange, attempt: Attempt, tapped_id: str | None) -> Attempt:
        """For when another of the player's boards may have gone out since they saw this one."""
        if exchange.tapped and attempt.id == tapped_id:
            return await self._saves.load(self._moved_on_to.get(exchange.tapped.id, attempt.id))
        return await self._saves.load(attempt.id)

    async def _message(
        self,
        exchange: Exchange,
        attempt: Attempt,
        prompt: Prompt | None,
        note: str | None,
        page: int,
    ) -> Message:
        is_first = not (prompt or attempt.advice) and await self._results.is_first_game(attempt)
        picture = None
        if exchange.can_upload and not attempt.preferences.text_board:
            picture = await self._painter.paint(scene_of(attempt))
        name, now = plain(exchange.player.name), self._clock()
        if attempt.mode is Mode.TABLE:
            name = words.at_the_table(await self._tables.last_mover(attempt))
        with spelling_out(attempt.preferences.text_board):
            return board_message(
                attempt, name, now, picture, prompt=prompt, note=note, page=page, is_first=is_first
            )

    async def _ending(self, exchange: Exchange, attempt: Attempt, *, is_public: bool) -> Ending:
        ending, player = Ending(attempt, self._clock()), attempt.player
        if attempt.counts and not (is_public and attempt.preferences.hidden):
            ending = ending._replace(tally=await self._results.tally(player, attempt.game))
        if attempt.mode is Mode.DAILY:
            return ending._replace(daily_streak=await self._daily.streak(player, attempt.event))
        if attempt.event and (outcome := await self._events.outcome(attempt.event)):
            return ending._replace(others=where_it_stands(outcome, player))
        if attempt.mode is Mode.TABLE:
            return ending._replace(others=words.credits_for(await self._tables.company(attempt)))
        if attempt.state is State.WON:
            daily = await self._daily.game_of(exchange.player.guild)
            is_unplayed = await self._daily.is_unplayed(player, daily)
            level = await self._results.next_level(attempt)
            return ending._replace(next_level=level, unplayed_daily=daily if is_unplayed else None)
        return ending

    async def _send(
        self,
        exchange: Exchange,
        attempt: Attempt,
        message: Message,
        tapped_id: str | None,
        *,
        is_public: bool,
    ) -> None:
        tapped = exchange.tapped if tapped_id else None
        is_same_game = attempt.id == tapped_id
        fits = tapped and (is_public or tapped.is_private)
        if tapped and tapped_id and fits and (is_same_game or not await self._is_won(tapped_id)):
            if not is_same_game:
                self._moved_on_to[tapped.id] = attempt.id
            sent = await exchange.replace(message)
            if sent.id == tapped.id and is_same_game:
                return
        else:
            sent = await exchange.post(message, private=not is_public)
        await self._supersede(exchange, attempt, sent)

    async def _is_won(self, attempt_id: str) -> bool:
        """A win stays where it is, and the next deal gets a message of its own."""
        return (await self._saves.load(attempt_id)).state is State.WON

    async def _supersede(self, exchange: Exchange, attempt: Attempt, sent: Sent) -> None:
        """Remove this game's previous board from the channel, where Discord allows."""
        if sent.remove:
            self._removers[sent.id] = sent.remove
        old = await self._servers.replace_board(attempt, exchange.channel.id, sent.id)
        if old is None:
            return
        with if_discord_allows():
            if remove := self._removers.pop(old, None):
                await remove()
            elif exchange.channel.voice is Voice.FULL:
                channel = exchange.interaction.client.get_partial_messageable(exchange.channel.id)
                await channel.get_partial_message(old).delete()
