"""The stand-in on a bad day: it delays and refuses requests, and writes everything down."""

import asyncio
from hashlib import sha256
from typing import NamedTuple

from bot.model.todos import Work
from tests.standin import payloads
from tests.standin.calls import Reply
from tests.standin.members import Members
from tests.standin.refusals import RefusalError
from tests.standin.server import StandIn

LONGEST_DELAY = 0.04
CHECK = "check"
"""The purpose of a post that was not owed."""
_RECURRING = (Work.CORRECT_SEASON, Work.REMIND_PLAYER)
"""These may be owed again on the same subject."""


class Request(NamedTuple):
    method: str
    path: str
    body: object


class Post(NamedTuple):
    """What an unasked post was for, as the bot recorded it before sending."""

    work: str
    subject: str
    channel: int


class Network(Members, StandIn):
    def __init__(self, chance, *, has_delays):
        super().__init__(memory=1_000_000)
        self._chance, self._has_delays = chance, has_delays
        self.database = None
        """The bot's, to look up what a post is for."""
        self.before, self.after = self._before, self._after
        self.guild_permissions = payloads.BOT_PERMISSIONS
        self.requests = []
        self.shown = []
        """Every message, each time that it was posted or edited."""
        self.callbacks = []
        """The id of the interaction that each first answer was for."""
        self.troubled = set()
        """The interactions for which a request was made to fail."""
        self.purposes = {}
        """The `Post` for each message that answered no interaction."""
        self.sent = {}
        """The data of every interaction, by its id."""
        self.is_reliable, self.refusals = False, [(503, 0), (403, 50013)]
        self._expired = set()

    async def interact(self, user, kind, data, tapped, **where):
        call = await super().interact(user, kind, data, tapped, **where)
        self.sent[call.id] = data
        return call

    def _happens(self, odds):
        return not self.is_reliable and self._chance.random() < odds

    async def _delay(self):
        if self._has_delays and self._happens(0.1):
            await asyncio.sleep(self._chance.uniform(0, LONGEST_DELAY))

    async def _before(self, request, body):
        self.requests.append(Request(request.method, request.path.removeprefix("/api/v10"), body))
        if "path" in request.match_info:  # logging in, and members
            return
        await self._delay()
        if "id" not in request.match_info:
            if self._happens(0.2):
                raise RefusalError(*self._chance.choice(self.refusals))
            return
        call, is_first = int(request.match_info["id"]), request.path.endswith("/callback")
        if call in self._expired or self._happens(0.03):
            self._expired.add(call)
            self.troubled.add(call)
            raise RefusalError(404, 10062 if is_first else 10015)
        # The bot must get over this one, so it excuses nothing.
        if request.content_type.startswith("multipart") and self._happens(0.02):
            raise RefusalError(413, 40005)
        if is_first:
            self.callbacks.append(call)

    async def _after(self, request, _body):
        """The request has had its effect, but the bot is not to know."""
        await self._delay()
        if request.path.endswith("/callback") and self._happens(0.01):
            self.troubled.add(int(request.match_info["id"]))
            raise RefusalError(400, 40060)  # what discord.py's own retry of a 5xx is told
        if "channel" in request.match_info and self._happens(0.3):
            raise RefusalError(503, 0)

    def _show(self, *args, **kwargs) -> Reply:
        self.shown.append(super()._show(*args, **kwargs))
        return self.shown[-1]

    async def _channel(self, request, body, uploads):
        channel = int(request.match_info["channel"])
        if request.method == "GET":  # the bot asks only for what is recent
            return [payloads.message(each) for each in self.posts if each.channel == channel][-99:]
        todos = await self.database.reads.rows("SELECT * FROM todos")
        posted = await super()._channel(request, body, uploads)
        purpose = Post(CHECK, body["nonce"], channel)
        for todo in todos:
            if sha256(todo["id"].encode()).hexdigest()[:25] == body["nonce"]:
                when = f" {todo['owed_from']}" if todo["work"] in _RECURRING else ""
                purpose = Post(todo["work"], todo["subject"] + when, channel)
        self.purposes[int(posted["id"])] = purpose
        return posted
