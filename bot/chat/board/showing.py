"""Showing a board: to the right people, in the right message, and never over a newer one."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from cachetools import TTLCache

from bot.chat.board.message import Prompt, board_message, scene_of
from bot.chat.parts.controls import OnBoard, ReplaceDeal, Resign, Restart
from bot.chat.parts.painter import Painter
from bot.chat.parts.widgets import Message, text
from bot.chat.plumbing.delivery import if_discord_allows
from bot.chat.plumbing.exchange import Exchange, Sent
from bot.chat.plumbing.locks import Locks
from bot.chat.plumbing.outbox import Outbox
from bot.model.audience import Audience, Voice
from bot.model.boards import Board
from bot.model.games.attempts import Attempt, State
from bot.play.boards import BoardViews
from bot.play.games.saves import Saves
from bot.play.refusals import Refusal, RefusedError
from bot.play.servers import Servers
from engine.language import Language, _, speaking
from engine.notation.spelling import spelling_out

# An interaction can be answered for fifteen minutes, so nothing here is needed for longer.
_TOKEN_SECONDS = 15 * 60


class Boards:
    def __init__(
        self, saves: Saves, views: BoardViews, servers: Servers, painter: Painter, outbox: Outbox
    ) -> None:
        self._saves, self._views, self._servers, self._painter = saves, views, servers, painter
        self._outbox, self._turns = outbox, Locks()
        self._last_shown: TTLCache[int, float] = TTLCache(20_000, _TOKEN_SECONDS)
        self._moved_on_to: TTLCache[int, str] = TTLCache(20_000, _TOKEN_SECONDS)
        """The attempt now on each message that has shown another."""
        self._removers: TTLCache[int, Callable[[], Awaitable[None]]] = TTLCache(
            2000, _TOKEN_SECONDS
        )
        """Only the interaction that posted a private board can remove it."""
        self._to_amend: TTLCache[str, Sent] = TTLCache(500, _TOKEN_SECONDS)
        """The latest board of each attempt that may yet turn out to be stuck."""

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

        If a worker then finds a dead end, the board is edited to say so.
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
                self._to_amend.pop(attempt.id, None)
                board = await self._views.of(attempt, exchange.channel)
                with speaking(_language_of(exchange, board)):
                    message = await self._message(exchange, board, prompt, note, page)
                    sent, old = await self._send(exchange, board, message, tapped_id)
                if board.may_change and not prompt:
                    self._to_amend[attempt.id] = sent
                    tell = partial(self._tell_if_stuck, exchange, attempt, sent, note)
                    exchange.afterwards.append(tell)
            finally:
                self._last_shown[attempt.player] = time.perf_counter()
        # Only now, so that a channel that is slow to answer holds up no later board.
        if old:
            await self._remove(exchange, old)

    async def ask(self, exchange: Exchange, attempt: Attempt, prompt: Callable[[], Prompt]) -> None:
        """On the board, unless that is everyone's."""
        if attempt.is_shared:
            asked, controls = prompt()
            await exchange.aside(Message([text(asked), *(controls or ())]))
        else:
            await self.show(exchange, attempt, prompt=prompt)

    async def leave_be(self, exchange: Exchange, attempt: Attempt, why: str | None = None) -> None:
        """Answer a tap that changed nothing. At a table, only whoever tapped is told why."""
        if not attempt.is_shared:
            await self.show(exchange, attempt, note=why)
        elif exchange.tapped and exchange.tapped.is_private:
            await exchange.replace(Message([text(why or _("The table plays on."))]))
        else:
            await self.show(exchange, attempt)
            if why:
                await exchange.tell(why)

    async def require_table_in_public(self, exchange: Exchange) -> None:
        """Before a tap does anything: a table that nobody else can see waits as it is."""
        control, channel = exchange.control, exchange.channel
        if not isinstance(control, OnBoard) or await self._servers.is_public(channel):
            return
        if (await self._saves.load(control.attempt_id)).is_shared:
            await self._servers.require_public(channel, Refusal.TABLE_ON_HOLD)

    async def _tell_if_stuck(
        self, exchange: Exchange, attempt: Attempt, sent: Sent, note: str | None
    ) -> None:
        # The game may have been erased meanwhile.
        with suppress(RefusedError), if_discord_allows():
            if not await self._views.turns_out_stuck(attempt):
                return
            async with self._turns[attempt.player]:
                now = await self._saves.load(attempt.id)
                is_latest = self._to_amend.get(attempt.id) is sent and now.seen == attempt.seen
                if is_latest and self._moved_on_to.get(sent.id, attempt.id) == attempt.id:
                    board = await self._views.of(now, exchange.channel)
                    with speaking(_language_of(exchange, board)):
                        message = await self._message(exchange, board, None, note, 0)
                        await exchange.amend(sent, message)

    async def _newest(self, exchange: Exchange, attempt: Attempt, tapped_id: str | None) -> Attempt:
        """For when another of the player's boards may have gone out since they saw this one."""
        if exchange.tapped and attempt.id == tapped_id:
            return await self._saves.load(self._moved_on_to.get(exchange.tapped.id, attempt.id))
        return await self._saves.load(attempt.id)

    async def _message(
        self,
        exchange: Exchange,
        board: Board,
        prompt: Callable[[], Prompt] | None,
        note: str | None,
        page: int,
    ) -> Message:
        in_words, picture = board.attempt.preferences.text_board, None
        if exchange.can_upload and not in_words:
            picture = await self._painter.paint(scene_of(board.attempt))
        said, reader = prompt() if prompt and not board.ending else None, exchange.player.name
        with spelling_out(in_words):
            return board_message(board, reader, picture, prompt=said, note=note, page=page)

    async def _send(
        self,
        exchange: Exchange,
        board: Board,
        message: Message,
        tapped_id: str | None,
    ) -> tuple[Sent, int | None]:
        """Also returns the game's previous board in the channel, if this one supersedes it."""
        attempt, is_public = board.attempt, board.is_public
        tapped = exchange.tapped if tapped_id else None
        is_same_game = attempt.id == tapped_id
        goes_public = is_public and _follows_a_private_question(exchange, attempt)
        fits = tapped and (is_public or tapped.is_private) and not goes_public
        if tapped and tapped_id and fits and not await self._has_a_win(tapped, tapped_id, attempt):
            if not is_same_game:
                self._moved_on_to[tapped.id] = attempt.id
            sent = await exchange.replace(message)
            if sent.id == tapped.id and is_same_game:
                return sent, None
        else:
            if goes_public:
                with speaking(exchange.language):
                    await exchange.replace(Message([text(_("Done."))]))
            sent = await exchange.post(message, private=not is_public)
        if sent.remove:
            self._removers[sent.id] = sent.remove
        return sent, await self._servers.replace_board(attempt, exchange.channel.id, sent.id)

    async def _has_a_win(self, tapped: Sent, tapped_id: str, attempt: Attempt) -> bool:
        """Whether it may show another game's win, which must stay. A tap can be older than that."""
        if attempt.id == tapped_id and attempt.state in (State.OPEN, State.WON):
            return False
        if attempt.id == self._moved_on_to.get(tapped.id):
            return False
        return await self._saves.has_won_since(await self._saves.load(tapped_id))

    async def _remove(self, exchange: Exchange, board: int) -> None:
        with if_discord_allows():
            if remove := self._removers.pop(board, None):
                await remove()
            elif exchange.channel.voice is Voice.FULL:
                await self._outbox.delete(exchange.channel.id, board)


def _language_of(exchange: Exchange, board: Board) -> Language:
    return exchange.shared_language(board.attempt.language) if board.company else exchange.language


def _follows_a_private_question(exchange: Exchange, attempt: Attempt) -> bool:
    """And is meant for the channel, so that it cannot take the question's place."""
    was_private = exchange.tapped is not None and exchange.tapped.is_private
    is_answer = was_private and isinstance(exchange.control, ReplaceDeal | Resign | Restart)
    return is_answer and attempt.audience is Audience.PUBLIC
