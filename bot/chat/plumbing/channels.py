"""What Discord says of each server's channels, for messages that answer nobody."""

from typing import TypeAlias

import discord
from discord.channel import VocalGuildChannel

from bot.chat.plumbing.delivery import UPLOADS_LIMITED, UndeliveredError
from bot.chat.plumbing.outbox import Outbox
from bot.model.audience import Channel, Voice
from bot.model.servers import Fault

ServerChannel: TypeAlias = discord.abc.GuildChannel | discord.Thread

_FAULTS = {
    10003: Fault.CHANNEL_GONE,
    50001: Fault.CANNOT_SEE,
    50013: Fault.CANNOT_SEND,
    **dict.fromkeys((50008, 50024), Fault.NOT_A_CHAT),
    **dict.fromkeys((50083, 160005), Fault.THREAD_LOCKED),
    **dict.fromkeys(UPLOADS_LIMITED, Fault.UPLOADS_REFUSED),
}


class Channels:
    def __init__(self, client: discord.Client, outbox: Outbox) -> None:
        self._client, self._outbox = client, outbox

    def is_member_of(self, guild: int | None) -> bool:
        return self._client.get_guild(guild or 0) is not None

    def role(self, guild_id: int, role: int | None) -> discord.Role | None:
        guild = self._client.get_guild(guild_id)
        return guild.get_role(role) if guild and role else None

    async def find(self, guild: int | None, channel_id: int) -> Channel:
        """Raises `UndeliveredError` if Discord cannot say just now."""
        found = await self._look_up(guild, channel_id)
        if isinstance(found, Fault) or not _permissions(found).view_channel:
            return Channel(channel_id, guild, voice=Voice.REPLIES)
        return Channel(channel_id, guild, getattr(found, "parent_id", None))

    async def faults(self, guild: int, channel_id: int, role_id: int | None = None) -> list[Fault]:
        """What would be in the way of a post there. Raises `UndeliveredError`, like `find`."""
        found = await self._look_up(guild, channel_id)
        if isinstance(found, Fault):
            return [found]
        may = _permissions(found)
        if fault := _what_stops_posts(found, may):
            return [fault]
        role = self.role(guild, role_id)
        lesser = {
            Fault.CANNOT_ATTACH: not may.attach_files,
            Fault.UPLOADS_REFUSED: self._outbox.refuses_uploads(channel_id),
            Fault.CANNOT_CONNECT: isinstance(found, VocalGuildChannel) and not may.connect,
            Fault.CANNOT_READ: not may.read_message_history,
            Fault.ROLE_GONE: role_id and not role,
            Fault.CANNOT_PING: role and not (role.mentionable or may.mention_everyone),
        }
        return [fault for fault, holds in lesser.items() if holds]

    async def takes_posts(self, channel: Channel) -> bool:
        faults = await self.faults(channel.guild or 0, channel.id)
        return not any(fault.stops_posts for fault in faults)

    def postable(self, guild_id: int) -> list[Channel]:
        """The server's own for news, then those that everyone may write in, if the bot may."""
        guild = self._client.get_guild(guild_id)
        if guild is None:
            return []
        found = [guild.system_channel] if guild.system_channel else []
        found += (
            c for c in guild.text_channels if c.permissions_for(guild.default_role).send_messages
        )
        return [Channel(c.id, guild_id) for c in found if not _what_stops_posts(c, _permissions(c))]

    async def _look_up(self, guild_id: int | None, channel_id: int) -> ServerChannel | Fault:
        guild = self._client.get_guild(guild_id or 0)
        if guild is None:
            return Fault.NOT_A_MEMBER
        if guild.unavailable:
            raise UndeliveredError(ConnectionError(f"server {guild.id} is unavailable"))
        # The gateway tells of every channel but an archived thread.
        if known := guild.get_channel_or_thread(channel_id):
            return known
        try:
            return await self._outbox.ask(channel_id, lambda: guild.fetch_channel(channel_id))
        except UndeliveredError as error:
            if not error.is_final:
                raise
            return fault_of(error)


def fault_of(error: UndeliveredError) -> Fault:
    return _FAULTS.get(error.code, Fault.REFUSED) if error.is_final else Fault.NO_ANSWER


def _permissions(channel: ServerChannel) -> discord.Permissions:
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return discord.Permissions.none()
    return channel.permissions_for(channel.guild.me)


def _what_stops_posts(channel: ServerChannel, may: discord.Permissions) -> Fault | None:
    if not isinstance(channel, discord.abc.Messageable):
        return Fault.NOT_A_CHAT
    if not may.view_channel:
        return Fault.CANNOT_SEE
    if not isinstance(channel, discord.Thread):
        return None if may.send_messages else Fault.CANNOT_SEND
    if channel.locked and not may.manage_threads:
        return Fault.THREAD_LOCKED
    return None if may.send_messages_in_threads else Fault.CANNOT_SEND_IN_THREAD
