"""What the gateway has told us of each server's channels, for messages that answer nobody."""

import discord

from bot.model.audience import Channel, Voice


class Channels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def get(self, guild: int | None, channel: int) -> Channel:
        voice = Voice.FULL if self._client.get_guild(guild or 0) else Voice.REPLIES
        parent = getattr(self._client.get_channel(channel), "parent_id", None)
        return Channel(channel, guild, parent, voice)

    def messages(self, channel: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel)

    def permissions(self, channel_id: int) -> discord.Permissions:
        """The bot's."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return channel.permissions_for(channel.guild.me)
        return discord.Permissions.none()

    def postable(self, guild_id: int) -> list[Channel]:
        """The server's own for news, then those that everyone may write in, if the bot may."""
        guild = self._client.get_guild(guild_id)
        if guild is None:
            return []
        found = [guild.system_channel] if guild.system_channel else []
        found += (
            c for c in guild.text_channels if c.permissions_for(guild.default_role).send_messages
        )
        return [
            self.get(guild_id, each.id) for each in found if can_post(self.permissions(each.id))
        ]


def can_post(permissions: discord.Permissions | None) -> bool:
    return bool(permissions and permissions.view_channel and permissions.send_messages)
