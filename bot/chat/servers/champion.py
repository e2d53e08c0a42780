"""The champion's role: choosing one that is safe to give, and handing it over."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from functools import partial

import discord
from discord import ui

from bot.chat.parts import controls
from bot.chat.parts.phrases import role_mention
from bot.chat.parts.widgets import button, row, small, text
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import on
from bot.chat.plumbing.outbox import Outbox
from bot.chat.servers.managing import back_button, managed_guild, picker, show_page
from bot.model.events.news import MANAGERS, News, NewsKind
from bot.model.servers import RoleHolder
from bot.model.todos import Todo
from bot.play.events.champion_roles import ChampionRoles
from bot.play.news import Newsdesk
from bot.play.todos import TryLaterError
from engine.language import N_, _

_UNKNOWN = (10007, 10011)
"""The member has left, or the role has been deleted."""


class Problem(Enum):
    GONE = N_("That role has been deleted. Pick another.")
    SPECIAL = N_("Discord lets nobody give that role. Make a new one.")
    HAS_POWER = N_(
        "That role has permissions of its own, in the server or a channel. "
        "Make one that has only a name and a colour."
    )
    NOT_THEIRS = N_("You can't give that role yourself. Ask someone who can to pick it.")
    CANNOT_MANAGE = N_("I need Manage Roles for this. Switch it on for my role in Server Settings.")
    TOO_HIGH = N_("That role is above mine. In Server Settings, drag it below mine.")


def problem_with(
    role: discord.Role | None, manager: discord.Member | None = None
) -> Problem | None:
    if role is None:
        return Problem.GONE
    guild = role.guild
    if role.is_default() or role.managed:
        return Problem.SPECIAL
    opens_a_door = any(each.overwrites_for(role).pair()[0].value for each in guild.channels)
    if opens_a_door or not role.permissions <= guild.default_role.permissions:
        return Problem.HAS_POWER
    if manager and not _may_give(manager, role):
        return Problem.NOT_THEIRS
    if not guild.me.guild_permissions.manage_roles:
        return Problem.CANNOT_MANAGE
    return Problem.TOO_HIGH if role >= guild.me.top_role else None


def _may_give(member: discord.Member, role: discord.Role) -> bool:
    is_owner = member.id == role.guild.owner_id
    return is_owner or (member.guild_permissions.manage_roles and role < member.top_role)


class Champions:
    def __init__(
        self, client: discord.Client, outbox: Outbox, roles: ChampionRoles, news: Newsdesk
    ) -> None:
        self._client, self._outbox, self._roles, self._news = client, outbox, roles, news

    @on(controls.ShowChampionRole)
    async def show(self, exchange: Exchange, tap: controls.ShowChampionRole) -> None:
        guild, said = managed_guild(exchange), None
        if tap.hand_over:
            await self._roles.hand_over(guild)
            said = _("I'll hand it over in a moment.")
        await self._show(exchange, said)

    @on(controls.PickChampionRole)
    async def pick(self, exchange: Exchange, _pick: controls.PickChampionRole) -> None:
        guild, role = managed_guild(exchange), next(map(int, exchange.chosen), None)
        manager = exchange.interaction.user
        assert isinstance(manager, discord.Member), "a manager is in a server"
        if role and (problem := problem_with(self._role(guild, role), manager)):
            unchanged = _("⚠️ **Nothing changed.**")
            await self._show(exchange, f"{unchanged} {_(problem.value)}")
        else:
            await self._roles.choose(guild, role)
            await self._show(exchange)

    async def hand_over(self, todo: Todo) -> None:
        guild = self._client.get_guild(todo.guild or 0)
        if guild is None:
            return
        handover, faults = await self._roles.handover(guild.id), list[TryLaterError]()
        steps = [partial(self._take, guild, holder) for holder in handover.take]
        steps += (partial(self._give, guild, holder) for holder in handover.give)
        for step in steps:
            try:
                await step()
            except TryLaterError as error:
                faults.append(error)
        if faults and todo.tries == 1:
            await self._news.add(News(MANAGERS, guild.id, NewsKind.ROLE_FAILED))
        for fault in faults:
            raise fault

    async def take_back(self, todo: Todo) -> None:
        """From someone who has deleted their data."""
        if guild := self._client.get_guild(todo.guild or 0):
            await self._take(guild, RoleHolder(*map(int, todo.subject.split())))

    async def _take(self, guild: discord.Guild, holder: RoleHolder) -> None:
        with _unless_gone():
            member = await self._outbox.ask(guild.id, lambda: guild.fetch_member(holder.player))
            await self._outbox.ask(
                guild.id, lambda: member.remove_roles(discord.Object(holder.role))
            )
        await self._roles.note_taken(guild.id, holder)

    async def _give(self, guild: discord.Guild, holder: RoleHolder) -> None:
        # It may have been given powers since it was chosen.
        if problem := problem_with(guild.get_role(holder.role)):
            raise TryLaterError(problem.name)
        with _unless_gone():
            member = await self._outbox.ask(guild.id, lambda: guild.fetch_member(holder.player))
            if not member.get_role(holder.role) and await self._roles.note_giving(guild.id, holder):
                await self._outbox.ask(
                    guild.id, lambda: member.add_roles(discord.Object(holder.role))
                )
                # They may have deleted their data while it was on its way.
                if not await self._roles.note_giving(guild.id, holder):
                    await self._take(guild, holder)

    def _role(self, guild_id: int, role: int) -> discord.Role | None:
        guild = self._client.get_guild(guild_id)
        return guild.get_role(role) if guild else None

    async def _show(self, exchange: Exchange, said: str | None = None) -> None:
        guild = managed_guild(exchange)
        role, buttons = await self._roles.chosen(guild), [back_button()]
        problem = problem_with(self._role(guild, role)) if role else None
        state = _("Pick a role, and each season's champion wears it until the next is crowned.")
        if role:
            state = _("✅ Each season's champion gets {role}.", role=role_mention(role))
            buttons.append(button(_("Hand it over now"), controls.ShowChampionRole(hand_over=True)))
        if problem:
            state = f"⚠️ {_(problem.value)}"
        terms = _("It must have no permissions of its own. I take it only from those I gave it to.")
        chosen = None if problem is Problem.GONE else role
        await show_page(
            exchange,
            [
                text("## " + _("Champion's role"), state, said, small(terms)),
                picker(ui.RoleSelect, controls.PickChampionRole(), _("No role"), [chosen]),
                row(*buttons),
            ],
        )


@contextmanager
def _unless_gone() -> Iterator[None]:
    try:
        yield
    except UndeliveredError as error:
        if error.code not in _UNKNOWN:
            raise
