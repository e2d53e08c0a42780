"""Members' roles and direct messages."""

import re
from collections import defaultdict

from discord import Permissions

from tests.standin import payloads
from tests.standin.payloads import APPLICATION
from tests.standin.refusals import RefusalError

OWNER = 999
_MEMBER = re.compile(r"guilds/(\d+)/members/(\d+)(?:/roles/(\d+))?")


def with_a_role_to_give(guild, role):
    """A server's payload, with that plain role, and above it the bot's, which manages roles."""
    own, may = role + 1, str(Permissions(manage_roles=True).value)
    roles = [
        {"id": str(role), "name": "Champion", "position": 1},
        {"id": str(own), "name": "Bot", "position": 2, "permissions": may},
    ]
    bot = payloads.member(APPLICATION) | {"roles": [str(own)]}
    return guild | {"roles": [*guild["roles"], *roles], "members": [bot]}


class Members:
    """To mix into a `StandIn`. A member's direct messages are in the channel that has their id."""

    def __init__(self, **options):
        super().__init__(**options)
        self.departed = set()
        self.wearers = defaultdict(set)
        """Of each role."""

    async def _application(self, request, body, uploads):
        path = request.match_info["path"]
        if path == "users/@me/channels":
            member = int(body["recipient_id"])
            return {"id": str(member), "type": 1, "recipients": [payloads.user(member)]}
        if not (found := _MEMBER.fullmatch(path)):
            return await super()._application(request, body, uploads)
        member, role = int(found[2]), int(found[3] or 0)
        if member in self.departed:
            raise RefusalError(404, 10007)
        if request.method == "GET":
            roles = [str(each) for each, wearers in self.wearers.items() if member in wearers]
            return payloads.member(member) | {"roles": roles}
        if request.method == "PUT":
            self.wearers[role].add(member)
        else:
            self.wearers[role].discard(member)
        return None

    async def _dispatch(self, socket, event, data):
        if event == "GUILD_MEMBERS_CHUNK":
            here = [m for m in data["members"] if int(m["user"]["id"]) not in self.departed]
            data = data | {"members": here}
        await super()._dispatch(socket, event, data)
