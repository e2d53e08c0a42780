"""Judging what Discord says of the application."""

import importlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import discord
from discord import AppCommandOptionType

from bot.chat.plumbing.client import PERMISSIONS, invite_link
from bot.chat.plumbing.feature import ROLES, Command
from bot.chat.plumbing.registration import ENTRY_POINT
from bot.cli.causes import TICK_BOTH_INSTALLS
from bot.cli.doctor.findings import Finding, fail, ok, skip, warn
from bot.model.times import HOUR

Json = dict[str, Any]
Check = Callable[[Any], Finding]

_GUILD = "0"
_INSTALLS = {_GUILD: "Guild Install", "1": "User Install"}
_DEFAULTS = "on the Installation page, under Default Install Settings for Guild Install"
_NO_DEFAULTS = "There are no Default Install Settings for a server, so use the invite link."
_CLOCK_SECONDS_OUT = 60
_SERVERS_A_SHARD = 2500
_MOST_NAMED = 3


def clock(seconds_ahead: float | None) -> Finding:
    if seconds_ahead is None:
        return skip("Clock", "Discord did not give the time.")
    if abs(seconds_ahead) < _CLOCK_SECONDS_OUT:
        return ok("Clock", "It agrees with Discord's.")
    gap = f"{abs(seconds_ahead) / 60:,.0f} min {'ahead of' if seconds_ahead > 0 else 'behind'}"
    return fail("Clock", f"It is {gap} Discord's: have this machine set its time automatically.")


def switches(application: Json) -> Finding:
    if application.get("interactions_endpoint_url"):
        cure = "clear Interactions Endpoint URL, on the General Information page"
        return fail("Application", f"Discord sends every command elsewhere: {cure}.")
    if application.get("bot_require_code_grant"):
        cure = "switch off Requires OAuth2 Code Grant, on the Bot page"
        return fail("Application", f"The invite link cannot add the bot: {cure}.")
    who = "Anyone" if application.get("bot_public") else "Only its owner"
    return ok("Application", f"Commands come to the bot. {who} can add it to a server.")


def installs(application: Json) -> Finding:
    enabled = application.get("integration_types_config")
    if enabled is None:
        return warn("Installs", f"Discord does not say which are on: {TICK_BOTH_INSTALLS}.")
    if off := [name for kind, name in _INSTALLS.items() if kind not in enabled]:
        return fail("Installs", f"It lacks {' and '.join(off)}: {TICK_BOTH_INSTALLS}.")
    return ok("Installs", "It can be added to a server, and to a user.")


def scopes(application: Json) -> Finding:
    if not (defaults := _server_defaults(application)):
        return skip("Scopes", _NO_DEFAULTS)
    if lacking := [s for s in ("bot", "applications.commands") if s not in defaults["scopes"]]:
        return fail("Scopes", f"Add App leaves out {' and '.join(lacking)}: add that {_DEFAULTS}.")
    return ok("Scopes", "Add App brings the bot and its commands.")


def permissions(application: Json) -> Finding:
    if not (defaults := _server_defaults(application)):
        return skip("Permissions", _NO_DEFAULTS)
    if lacking := _lacking(defaults):
        return fail("Permissions", f"Add App leaves out {lacking}: add that {_DEFAULTS}.")
    return ok("Permissions", "Add App asks for all that the bot needs.")


def commands(registered: list[Json]) -> Finding:
    ours, theirs = _our_commands(), set(_names(registered))
    if not theirs:
        return warn("Commands", "None is registered yet: start the bot, which registers them.")
    if ours == theirs:
        return ok("Commands", "All are registered.")
    differences = {"Not registered": ours - theirs, "Not this release's": theirs - ours}
    listed = (f"{how}: {_some(sorted(names))}." for how, names in differences.items() if names)
    cure = "Restart the bot. If that is no cure, stop any other program that uses this token."
    return fail("Commands", " ".join((*listed, cure)))


def servers(application: Json, joined: list[Json]) -> Finding:
    """Discord lists the first 200."""
    link = invite_link(int(application["id"]))
    if not joined:
        return warn("Servers", f"The bot is in none yet: add it with {link}")
    if short := [f"{each['name']!a} ({lacks})" for each in joined if (lacks := _lacking(each))]:
        cure = f"a manager there can grant them by opening {link}"
        return warn("Servers", f"It lacks permissions in {_some(short)}: {cure}")
    count = max(application.get("approximate_guild_count", 0), len(joined))
    return ok("Servers", f"It is in {count}, and lacks no permission. To add it to another: {link}")


def logins(application: Json, shards: int | None, gateway: Json) -> Finding:
    if shards and application.get("approximate_guild_count", 0) > shards * _SERVERS_A_SHARD:
        cure = f"raise SHARD_COUNT to {gateway['shards']}, or unset it"
        return fail("Logins", f"Discord refuses so many servers to a shard: {cure}.")
    limit = gateway["session_start_limit"]
    left = f"{limit['remaining']} of the day's {limit['total']} are left"
    if limit["remaining"] < limit["total"] // 2:
        hours = limit["reset_after"] / HOUR
        cure = "something keeps restarting the bot, so read its log"
        return warn("Logins", f"Only {left}, for {hours:.1f} h more: {cure}.")
    return ok("Logins", f"{left}.")


def _server_defaults(application: Json) -> Json | None:
    config = (application.get("integration_types_config") or {}).get(_GUILD) or {}
    defaults: Json | None = config.get("oauth2_install_params") or application.get("install_params")
    return defaults


def _lacking(grant: Json) -> str:
    held = discord.Permissions(int(grant["permissions"]))
    names = (name for name, lacks in PERMISSIONS & ~held if lacks and not held.administrator)
    # discord.py keeps an older name for it.
    titles = (name.replace("read_messages", "view_channel").replace("_", " ") for name in names)
    return ", ".join(title.title() for title in titles)


def _our_commands() -> set[str]:
    importlib.import_module("bot.cli.wiring")  # each feature declares its own on import
    declared = (role for role in ROLES.values() if isinstance(role, Command))
    return {
        f"/{each.group.name} {each.name}" if each.group else f"/{each.name}" for each in declared
    }


def _names(registered: Iterable[Json]) -> Iterator[str]:
    for command in registered:
        if command.get("type") != ENTRY_POINT:
            options = command.get("options") or ()
            inner = [
                o["name"] for o in options if o["type"] == AppCommandOptionType.subcommand.value
            ]
            yield from (f"/{command['name']} {name}".strip() for name in inner or [""])


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
