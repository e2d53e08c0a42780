"""/moderate: voiding a member's daily result, excluding them, and undoing either."""

import discord
from discord import ButtonStyle, SelectOption, app_commands

from bot.chat.parts import controls
from bot.chat.parts.phrases import day_name, hidden_name, mention, one_line
from bot.chat.parts.widgets import MENU_LENGTH, Item, button, menu, row, rows, small, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import command, on
from bot.chat.servers.managing import for_managers, managed_guild, show_page
from bot.model.events.seasons import DailyResult
from bot.play.events.rulings import Record, Rulings
from engine.language import N_, _

_VOID, _RESTORE = "void", "restore"


class Moderating:
    def __init__(self, rulings: Rulings) -> None:
        self._rulings = rulings

    @command(
        "moderate", N_("Void a daily result or take a member out of the rankings, or undo it.")
    )
    @app_commands.describe(member=N_("By default, a list of those you have done that to."))
    @for_managers
    async def moderate(self, exchange: Exchange, member: discord.User | None = None) -> None:
        if member:
            await self._show(exchange, member.id, 0)
            return
        words = _("Use `/moderate member:` to void a result or take someone out of the rankings.")
        options = [
            SelectOption(label=one_line(each.name) or hidden_name(), value=str(each.id))
            for each in (await self._rulings.ruled_on(managed_guild(exchange)))[:MENU_LENGTH]
        ]
        earlier = [menu(_("Undo it for…"), controls.PickRuledOn(), options)] if options else []
        await show_page(exchange, [text(words), *earlier])

    @on(controls.PickRuledOn)
    async def pick_member(self, exchange: Exchange, _pick: controls.PickRuledOn) -> None:
        await self._show(exchange, int(exchange.chosen[0]), 0)

    @on(controls.ShowMember)
    async def turn_page(self, exchange: Exchange, tap: controls.ShowMember) -> None:
        await self._show(exchange, tap.player, tap.page)

    @on(controls.ExcludeMember)
    async def exclude(self, exchange: Exchange, tap: controls.ExcludeMember) -> None:
        await self._rulings.exclude(managed_guild(exchange), tap.player, is_excluded=tap.to)
        await self._show(exchange, tap.player, tap.page)

    @on(controls.PickResult)
    async def void(self, exchange: Exchange, tap: controls.PickResult) -> None:
        action, attempt_id = exchange.chosen[0].split()
        guild = managed_guild(exchange)
        await self._rulings.void(guild, tap.player, attempt_id, is_void=action == _VOID)
        await self._show(exchange, tap.player, tap.page)

    async def _show(self, exchange: Exchange, player: int, page: int) -> None:
        record = await self._rulings.record_of(managed_guild(exchange), player)
        await show_page(exchange, _page(player, record, page))


def _page(player: int, record: Record, page: int) -> list[Item]:
    state = _("{name} is in this server's rankings.", name=mention(player))
    label, style = _("Take out of the rankings"), ButtonStyle.danger
    if record.is_excluded:
        state = _("🚫 {name} is out of this server's rankings.", name=mention(player))
        label, style = _("Put back in the rankings"), ButtonStyle.success
    lines = [state]
    if void := [each for each in record.results if each.attempt_id in record.voided][:MENU_LENGTH]:
        lines.append(_("Void: {days}", days=" · ".join(day_name(each.day.date) for each in void)))
    lines.append(
        small(_("They are told. You can undo it here, and other servers are not affected."))
    )
    items, buttons = [text(*lines)], []
    if shown := record.results[page * MENU_LENGTH :][:MENU_LENGTH]:
        options = (_option(each, is_void=each.attempt_id in record.voided) for each in shown)
        items.append(
            menu(_("Void or restore a daily…"), controls.PickResult(player, page), options)
        )
    if page:
        buttons.append(button(_("Newer"), controls.ShowMember(player, page - 1)))
    if record.results[(page + 1) * MENU_LENGTH :]:
        buttons.append(button(_("Older"), controls.ShowMember(player, page + 1)))
    exclude = button(label, controls.ExcludeMember(player, page, not record.is_excluded), style)
    return [*items, *rows(buttons), row(exclude)]


def _option(result: DailyResult, *, is_void: bool) -> SelectOption:
    day = day_name(result.day.date)
    return SelectOption(
        label=_("Restore {day}", day=day) if is_void else _("Void {day}", day=day),
        value=f"{_RESTORE if is_void else _VOID} {result.attempt_id}",
        description=_("score {points}", points=result.score or 0),
    )
