"""The application, as its owner has set it up in the developer portal. It begins set up right."""

import discord

from tests.standin import payloads

OWNER = 1
GUILD_INSTALL, USER_INSTALL = "0", "1"
INVITED_WITH = payloads.BOT_PERMISSIONS | discord.Permissions(send_messages_in_threads=True).value


def install(scopes=("applications.commands", "bot"), permissions=INVITED_WITH):
    return {"oauth2_install_params": {"scopes": list(scopes), "permissions": str(permissions)}}


def application():
    return {
        **dict.fromkeys(("name", "description", "verify_key"), ""),
        **dict.fromkeys(("icon", "team", "interactions_endpoint_url"), None),
        "id": str(payloads.APPLICATION),
        "owner": payloads.user(OWNER),
        "bot_public": True,
        "bot_require_code_grant": False,
        "approximate_guild_count": 1,
        "integration_types_config": {
            GUILD_INSTALL: install(),
            USER_INSTALL: install(["applications.commands"], 0),
        },
    }


def owned_by_a_team(owner):
    """Discord then gives a made-up user as the application's owner."""
    member = {"user": payloads.user(owner), "team_id": "7", "membership_state": 2, "role": "admin"}
    team = {"id": "7", "name": "Team", "icon": None, "owner_user_id": str(owner)}
    return {"owner": payloads.user(7) | {"username": "team7"}, "team": team | {"members": [member]}}


def joined(guild):
    """As the bot's list of its servers has it. The bot has everyone's permissions."""
    permissions = guild["roles"][0]["permissions"]
    blanks = {"icon": None, "banner": None, "owner": False, "features": []}
    return {"id": guild["id"], "name": guild["name"], "permissions": permissions, **blanks}


def allows(application, commands):
    """Whether each install type that the commands name is switched on."""
    named = {str(kind) for each in commands for kind in each.get("integration_types") or ()}
    return named <= application["integration_types_config"].keys()
