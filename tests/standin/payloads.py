"""The JSON that Discord sends, and the ids of the one server that is always there."""

import discord

TOKEN = "stand-in.bot.token"
APPLICATION, GUILD, CHANNEL, OTHER_CHANNEL = 100, 200, 300, 301
EPHEMERAL = 1 << 6
BOT_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, read_message_history=True
).value
MEMBER_PERMISSIONS = discord.Permissions(use_external_apps=True).value
MANAGER_PERMISSIONS = MEMBER_PERMISSIONS | discord.Permissions(manage_guild=True).value


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"user{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == APPLICATION,
    }


def member(user_id, permissions=MEMBER_PERMISSIONS):
    return {"user": user(user_id), "roles": [], "flags": 0, "permissions": str(permissions)}


def channel(channel_id, **more):
    return {"id": str(channel_id), "type": 0, "name": f"room{channel_id}", "position": 0, **more}


def guild(permissions, guild_id=GUILD, channels=(CHANNEL, OTHER_CHANNEL)):
    """`permissions` are everyone's there, and so the bot's."""
    return {
        "id": str(guild_id),
        "name": "Patience Club",
        "owner_id": "999",
        "member_count": 1,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(permissions)}],
        "channels": list(map(channel, channels)),
        "members": [member(APPLICATION)],
    }


def message(shown):
    return {
        "id": str(shown.message_id),
        "channel_id": str(shown.channel),
        "author": user(APPLICATION),
        "type": 20,
        "content": "",
        "flags": 1 << 15 | EPHEMERAL * shown.private,
        "timestamp": "2026-01-01T00:00:00+00:00",
        "edited_timestamp": None,
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "components": shown.components,
    }


def options(given):
    """A user is given as a `discord.Object`."""
    kinds = {str: 3, int: 4, bool: 5, discord.Object: 6}
    users = {str(v.id): user(v.id) for v in given.values() if isinstance(v, discord.Object)}
    listed = [
        {"name": n, "type": kinds[type(v)], "value": str(v.id) if kinds[type(v)] == 6 else v}
        for n, v in given.items()
    ]
    return listed, {"users": users}
