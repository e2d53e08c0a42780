"""Check: really posting, editing and removing a picture, to find out what a channel allows."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.chat.parts.painter import Painter
from bot.chat.parts.phrases import channel_link
from bot.chat.parts.scenes import Scene
from bot.chat.parts.widgets import Message, illustrated, text
from bot.chat.plumbing.channels import fault_of
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.plumbing.outbox import Outbox
from bot.chat.servers.faults import Faults, cure
from bot.model.deals import FIRST_GAME
from bot.model.servers import Fault
from engine.language import _
from render import Look


class Checked(NamedTuple):
    lines: list[str]
    fault: Fault | None
    """The one that stopped it."""


class Checker:
    def __init__(self, outbox: Outbox, faults: Faults, painter: Painter) -> None:
        self._outbox, self._faults, self._painter = outbox, faults, painter

    async def check(self, guild: int, channel: int) -> Checked:
        self._outbox.wake(channel)
        seen = await self._faults.in_channel(guild, channel)
        lines = [_("**Check in {channel}**", channel=channel_link(channel))]
        met: list[Fault] = []

        @contextmanager
        def step(name: str) -> Iterator[None]:
            try:
                yield
            except UndeliveredError as error:
                met.append(_cause(fault_of(error), seen))
                lines.append(f"❌ {name}: {cure(met[-1], channel)}")
                self._outbox.wake(channel)
            else:
                lines.append(f"✅ {name}")

        posted = None
        with step(_("Post a picture")):
            posted = await self._outbox.send(channel, await self._sample(1))
        if posted:
            with step(_("Edit it")):
                async with self._outbox.editing(channel, posted) as edit:
                    await edit(await self._sample(2))
            with step(_("Remove it")):
                await self._outbox.delete(channel, posted)
        return Checked(lines, met[0] if met else None)

    async def _sample(self, deal: int) -> Message:
        picture = await self._painter.paint(Scene(FIRST_GAME.id, FIRST_GAME.deal(deal), Look()))
        words = _("A manager is checking that I can post here. If this stays, delete it.")
        message = illustrated(text(words), "check.png", picture, _(FIRST_GAME.name))
        message.without_uploads = None
        return message


def _cause(fault: Fault, seen: list[Fault]) -> Fault:
    """Discord says only that access or a permission is missing. What can be seen says which."""
    if fault not in (Fault.CANNOT_SEE, Fault.CANNOT_SEND):
        return fault
    lacking = (each for each in seen if each not in (Fault.CANNOT_READ, Fault.NO_ANSWER))
    return next(lacking, fault)
