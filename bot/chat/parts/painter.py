"""Drawing in other processes, which takes a third of a move's work off the event loop."""

import gc
import logging
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from bot.chat.parts.scenes import Scene, paint_card
from bot.model.deals import FIRST_GAME
from bot.model.players import Preferences
from bot.workers.pool import Pool
from bot.workers.worker import NoAnswerError, Worker
from engine import Move
from engine.language import spoken
from render import Layout, Look, Theme

log = logging.getLogger(__name__)

Card = TypeVar("Card")

_STUCK_SECONDS = 1
_PATIENT_SECONDS = 60


def look_of(preferences: Preferences) -> Look:
    return Look(Theme(preferences.theme), Layout(preferences.layout), preferences.four_colour)


class Painter:
    def __init__(self, boards: Worker, animations: Pool) -> None:
        self._boards, self._animations = boards, animations
        self._is_warm = False

    async def paint(self, scene: Scene) -> bytes:
        """Whenever its process is not there, it draws on the event loop instead."""
        if self._is_warm and self._boards.is_ready:
            with suppress(NoAnswerError):
                return await self._boards.run(scene.paint, kill_after=_STUCK_SECONDS)
        return scene.paint()

    async def animate(self, scene: Scene, steps: Sequence[Sequence[Move]]) -> bytes:
        return await self._animations.run(
            partial(scene.animate, steps, spoken()), kill_after=_PATIENT_SECONDS
        )

    async def card(self, render: Callable[[Card], bytes], card: Card) -> bytes:
        job = partial(paint_card, render, card, spoken())
        return await self._animations.run(job, kill_after=_PATIENT_SECONDS)

    async def keep_ready(self) -> None:
        """Start the process for boards, or replace it."""
        if not (self._is_warm and self._boards.is_ready):
            self._is_warm = False
            run = partial(self._boards.run, kill_after=_PATIENT_SECONDS)
            with suppress(NoAnswerError):
                await run(Scene(FIRST_GAME.id, FIRST_GAME.deal(1), Look()).paint)
                await run(gc.freeze)
                log.info("Boards are drawn by process %d", await run(os.getpid))
                self._is_warm = True
