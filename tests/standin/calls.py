"""An interaction, and what the bot made of it."""

import asyncio
import time
from dataclasses import dataclass, field

from tests import messages
from tests.standin.payloads import CHANNEL

NEW_MESSAGE, THINKING, DEFERRED, UPDATE_MESSAGE, SUGGESTIONS, FORM = 4, 5, 6, 7, 8, 9
PATIENCE = 300


@dataclass
class Reply:
    """A message as one request left it."""

    kind: int
    message_id: int
    private: bool
    components: list
    uploads: list = field(default_factory=list, repr=False)
    channel: int = CHANNEL
    pings: list = field(default_factory=list)
    form_id: str | None = None
    call: "Call | None" = field(default=None, repr=False, compare=False)

    @property
    def text(self):
        return messages.words(self.components)

    @property
    def labels(self):
        return messages.labels(self.components)

    @property
    def revision(self):
        return int(self.id_of("undo").split("|")[2])

    @property
    def draw(self):
        return messages.move_buttons(self.components)["draw"]["custom_id"]

    def id_of(self, verb):
        return messages.control(self.components, verb)["custom_id"]

    async def next(self):
        """The reply that follows this one, to the same interaction."""
        return await self.call.reply(self.call.replies.index(self) + 1)


class Call:
    def __init__(self, call_id, user, channel, tapped):
        self.id, self.user, self.channel, self.tapped = call_id, user, channel, tapped
        self.began = time.monotonic()
        self.first_kind = self.acknowledged_after = self.original = None
        self.forced_private = False
        self.requests = 0
        self.replies = []
        """Less placeholders."""
        self._news = asyncio.Event()

    def acknowledge(self, kind):
        self.first_kind, self.acknowledged_after = kind, time.monotonic() - self.began

    def add(self, reply):
        self.replies.append(reply)
        self._news.set()

    async def reply(self, index=0):
        async with asyncio.timeout(PATIENCE):
            while len(self.replies) <= index:
                self._news.clear()
                await self._news.wait()
        return self.replies[index]
