"""Check: really posting, editing and removing a picture, to find out what a channel allows."""

from collections.abc import Collection, Iterator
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

_EXPLAIN_NO_REFUSAL = (Fault.CANNOT_READ, Fault.NO_ANSWER, Fault.UPLOADS_REFUSED)
_ONLY_HINDER_READING = (Fault.CANNOT_CONNECT, Fault.CANNOT_READ)


class Checked(NamedTuple):
    channel: int
    steps: list[tuple[str, Fault | None]]
    """Each that was tried, with what stopped it."""
    seen: list[Fault]
    """What could be told without trying."""

    @property
    def has_posted(self) -> bool:
        return self.steps[0][1] is None

    @property
    def unseen(self) -> Fault | None:
        """What stopped the post, if only a try could show it."""
        _post, fault = self.steps[0]
        return None if fault in self.seen else fault

    def report(self, shown: Collection[Fault]) -> str:
        """With the cure for each fault but those that are `shown` beside it."""
        met = dict.fromkeys(filter(None, (*(fault for _step, fault in self.steps), *self.seen)))
        lines = [_("**Check in {channel}**", channel=channel_link(self.channel))]
        lines += (f"{'❌' if fault else '✅'} {step}" for step, fault in self.steps)
        lines += (f"⚠️ {cure(fault, self.channel)}" for fault in met if fault not in shown)
        return "\n".join(lines)


class Checker:
    def __init__(self, outbox: Outbox, faults: Faults, painter: Painter) -> None:
        self._outbox, self._faults, self._painter = outbox, faults, painter

    async def check(self, guild: int, channel: int) -> Checked:
        self._outbox.wake(channel)
        seen = await self._faults.in_channel(guild, channel)
        steps: list[tuple[str, Fault | None]] = []

        @contextmanager
        def step(name: str) -> Iterator[None]:
            try:
                yield
            except UndeliveredError as error:
                steps.append((name, _cause(fault_of(error), seen)))
                self._outbox.wake(channel)
            else:
                steps.append((name, None))

        posted = None
        with step(_("Post a picture")):
            posted = await self._outbox.send(channel, await self._sample(1))
        if posted:
            with step(_("Edit it")):
                async with self._outbox.editing(channel, posted) as edit:
                    await edit(await self._sample(2))
            with step(_("Remove it")):
                await self._outbox.delete(channel, posted)
            # Whatever else had seemed to be in the way of a picture, it was not.
            seen = [each for each in seen if each in _ONLY_HINDER_READING]
        return Checked(channel, steps, seen)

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
    lacking = (each for each in seen if each not in _EXPLAIN_NO_REFUSAL)
    return next(lacking, fault)
