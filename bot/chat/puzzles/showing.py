"""Showing a puzzle's board: to its player alone, or whoever watched would have the answer."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.chat.parts.controls import is_far_behind
from bot.chat.parts.painter import Painter, look_of
from bot.chat.parts.phrases import ON_AN_OLDER_BOARD
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.locks import Locks
from bot.chat.puzzles.messages import board_message
from bot.chat.puzzles.scene import PuzzleScene
from bot.model.audience import Voice
from bot.model.puzzles import Stage, Visit
from bot.workers.worker import NoAnswerError
from engine.language import _

# Replays and daily posts share the animator, and the answer reads as well in words.
_ANIMATION_SECONDS = 8


class PuzzleBoards:
    def __init__(self, painter: Painter) -> None:
        self._painter, self._turns = painter, Locks()

    async def show(
        self,
        exchange: Exchange,
        act: Callable[[], Awaitable[Visit]],
        *,
        in_place: bool = False,
    ) -> None:
        """A player acts and is answered one tap at a time, so no old board lands on a newer."""
        async with self._turns[exchange.player.id]:
            visit, note = await act(), None
            if in_place and is_far_behind(exchange.control, visit.seen):
                note = _(ON_AN_OLDER_BOARD)
            last = None if visit.stage is Stage.ANSWERED else visit.last_step
            look = look_of(visit.preferences)
            scene = PuzzleScene.of(visit.puzzle, look, last, visit.hint)
            if reason := visit.reason_for_loss:
                scene = scene._replace(knot=reason.knot)
            picture = await self._picture(exchange, visit, scene)
            is_alone = exchange.channel.guild is None and exchange.channel.voice is Voice.FULL
            message = board_message(visit, scene, picture, note, has_company=not is_alone)
            is_own = in_place and exchange.tapped and exchange.tapped.is_private
            await (exchange.replace if is_own else exchange.aside)(message)

    async def _picture(self, exchange: Exchange, visit: Visit, scene: PuzzleScene) -> bytes | None:
        if visit.preferences.text_board or not exchange.can_upload:
            return None
        if visit.stage is not Stage.ANSWERED:
            return await self._painter.paint(scene)
        await exchange.acknowledge()
        steps = [step.moves for step in visit.puzzle.answer(visit.moves)]
        with suppress(NoAnswerError, TimeoutError):
            async with asyncio.timeout(_ANIMATION_SECONDS):
                return await self._painter.animate(scene, steps)
        return None
