"""The one server's channels and roles, and what Discord lets the bot do in each."""

from dataclasses import dataclass, field, replace

from discord import ChannelType, Permissions

from tests.standin import payloads
from tests.standin.payloads import APPLICATION, CHANNEL, GUILD, OTHER_CHANNEL
from tests.standin.refusals import RefusalError

THREAD, PRIVATE_THREAD, FORUM, FORUM_POST, VOICE, ROLE = range(310, 316)
_NO_ACCESS, _NO_PERMISSION = (403, 50001), (403, 50013)


@dataclass(frozen=True)
class Room:
    id: int
    kind: ChannelType = ChannelType.text
    parent: int | None = None
    """Of a thread. A forum's posts are threads."""
    denied: Permissions = field(default_factory=Permissions.none)
    """To the bot. A thread has its parent's."""
    archived: bool = False
    locked: bool = False
    has_bot: bool = True
    """False for a private thread that it has not been added to."""

    @property
    def payload(self):
        overwrite = {"id": str(APPLICATION), "type": 1, "allow": "0", "deny": self.denied.value}
        more = {"permission_overwrites": [overwrite], "bitrate": 64000, "user_limit": 0}
        if self.parent:
            state = {"archived": self.archived, "locked": self.locked}
            times = {"auto_archive_duration": 60, "archive_timestamp": "2026-01-01T00:00:00+00:00"}
            more = {"parent_id": str(self.parent), "thread_metadata": state | times}
            more |= {"owner_id": "999", "message_count": 0, "member_count": 1}
        return payloads.channel(self.id, type=self.kind.value, guild_id=str(GUILD), **more)


EVERY_KIND = (
    Room(THREAD, ChannelType.public_thread, CHANNEL),
    Room(PRIVATE_THREAD, ChannelType.private_thread, CHANNEL, has_bot=False),
    Room(FORUM, ChannelType.forum),
    Room(FORUM_POST, ChannelType.public_thread, FORUM),
    Room(VOICE, ChannelType.voice),
)


class Guild:
    """Each change returns once a connected bot has heard of it."""

    id = GUILD

    def __init__(self, tell):
        self._tell = tell
        self.permissions = None
        """Everyone's, and so the bot's. None if it is no member, as on a commands-only install."""
        self.rooms = {each: Room(each) for each in (CHANNEL, OTHER_CHANNEL)}
        self.roles, self._deleted = {}, set()
        self.community_locale = None
        """Only a Community server has a language."""
        self.blocks_posts = self.limits_uploads = False
        """By an AutoMod rule, and by Discord's own decision."""

    @property
    def features(self):
        return ["COMMUNITY"] if self.community_locale else []

    @property
    def payload(self):
        """As the gateway gives it: with hidden channels, but not archived or others' threads."""
        plain, rooms = payloads.guild(self.permissions), self.rooms.values()
        return {"preferred_locale": self.community_locale or "en-US", **plain} | {
            "features": self.features,
            "roles": [*plain["roles"], *self.roles.values()],
            "channels": [each.payload for each in rooms if not each.parent],
            "threads": [r.payload for r in rooms if r.parent and r.has_bot and not r.archived],
        }

    async def add_bot(self, permissions):
        self.permissions = permissions
        await self._tell("GUILD_CREATE", self.payload)

    async def remove_bot(self):
        self.permissions = None
        await self._tell("GUILD_DELETE", {"id": str(GUILD)})

    async def make_community(self, locale):
        self.community_locale = locale
        await self._tell("GUILD_UPDATE", self.payload)

    async def add(self, *rooms):
        for room in rooms:
            await self._set(room, "CREATE")

    async def change(self, channel, **changes):
        await self._set(replace(self.rooms[channel], **changes), "UPDATE")

    async def deny(self, channel, *permissions):
        """Those named, and no others."""
        await self.change(channel, denied=Permissions(**dict.fromkeys(permissions, True)))

    async def delete(self, channel):
        room = self.rooms[channel]
        gone = {channel, *(each.id for each in self.rooms.values() if each.parent == channel)}
        self.rooms = {each.id: each for each in self.rooms.values() if each.id not in gone}
        self._deleted |= gone
        await self._tell("THREAD_DELETE" if room.parent else "CHANNEL_DELETE", room.payload)

    async def add_role(self, role, *, mentionable=True):
        self.roles[role] = {"id": str(role), "name": f"role{role}", "mentionable": mentionable}
        await self._tell("GUILD_ROLE_CREATE", {"guild_id": str(GUILD), "role": self.roles[role]})

    async def delete_role(self, role):
        del self.roles[role]
        await self._tell("GUILD_ROLE_DELETE", {"guild_id": str(GUILD), "role_id": str(role)})

    def permissions_in(self, channel, granted):
        room = self.rooms.get(channel, Room(channel))
        left = Permissions(granted) & ~self.rooms.get(room.parent, room).denied
        return left if left.view_channel else Permissions.none()

    def reach(self, channel):
        """The room, and what the bot may do there. Any other server's is a plain one."""
        if channel in self._deleted:
            raise RefusalError(404, 10003)
        room = self.rooms.get(channel, Room(channel))
        may = self.permissions_in(channel, self.permissions or 0)
        if not (may.view_channel and room.has_bot):
            raise RefusalError(*_NO_ACCESS)
        return room, may

    def lets_read(self, channel):
        room, may = self.reach(channel)
        if room.kind is ChannelType.voice and not may.connect:
            raise RefusalError(*_NO_ACCESS)
        return may.read_message_history

    async def admit_post(self, channel, uploads):
        room, may = self.reach(channel)
        if room.kind is ChannelType.forum:
            raise RefusalError(400, 50008)
        if not (may.send_messages_in_threads if room.parent else may.send_messages):
            raise RefusalError(*_NO_PERMISSION)
        if room.locked:
            raise RefusalError(403, 160005)
        if self.blocks_posts:
            raise RefusalError(400, 200000)
        self._admit_uploads(may, uploads)
        if room.archived:
            await self.change(channel, archived=False)

    def admit_edit(self, channel, uploads):
        room, may = self.reach(channel)
        if room.archived:
            raise RefusalError(400, 50083)
        self._admit_uploads(may, uploads)

    async def answer(self, request, body, _uploads):
        """Getting a channel, or opening a thread again, which is all that the bot may change."""
        room, may = self.reach(int(request.match_info["channel"]))
        if request.method == "PATCH":
            if body != {"archived": False} or room.locked or not may.send_messages_in_threads:
                raise RefusalError(*_NO_PERMISSION)
            await self.change(room.id, archived=False)
        return self.reach(room.id)[0].payload

    def _admit_uploads(self, may, uploads):
        if uploads and not may.attach_files:
            raise RefusalError(*_NO_PERMISSION)
        if uploads and self.limits_uploads:
            raise RefusalError(403, 400001)

    async def _set(self, room, verb):
        self.rooms[room.id] = room
        if room.has_bot:
            await self._tell(f"{'THREAD' if room.parent else 'CHANNEL'}_{verb}", room.payload)
