"""/data privacy, /data export and /data delete."""

import asyncio
import gzip
from collections.abc import AsyncIterator
from itertools import count

import orjson
from discord import ButtonStyle, ui

from bot.chat.accounts.host import Host
from bot.chat.parts.controls import DeleteData
from bot.chat.parts.widgets import Item, Message, button, row, small, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import Group, command, on
from bot.chat.plumbing.locks import Locks
from bot.play.accounts.account import Accounts, Exported
from engine.language import N_, _

_DATA = Group("data", N_("What this bot holds on you."))
_PRIVACY = (
    N_("## Privacy"),
    N_(
        "- I store your Discord id and display names, your games, puzzles, results and settings, "
        "managers' rulings on you, and the servers and channels you play in. "
        "I can't read your messages."
    ),
    N_("- It is kept by this bot's owner, to run the game. I send it to nobody but Discord."),
    N_(
        "- Others can see your public boards, your stats, your place on leaderboards and replays "
        "of your podium games. `/settings` can hide them."
    ),
    N_("- It is kept until you remove it with `/data delete`. `/data export` gives you a copy."),
    N_(
        "- After that, posted messages and any copies that the owner made stay. "
        "A code made from your id may stay for a day, to stop second tries, "
        "or for 60 days if a server has taken you out of its rankings."
    ),
)
_COMPRESS_ABOVE = 2_000_000
# Compressed, that is well within Discord's 10 MiB.
FILE_BYTES = 16_000_000


class Data:
    def __init__(self, accounts: Accounts, host: Host) -> None:
        self._accounts, self._host = accounts, host
        self._exporting = Locks()

    @command(
        "privacy", N_("What is stored, who sees it, and where to report a problem."), group=_DATA
    )
    async def privacy(self, exchange: Exchange) -> None:
        host = self._host
        summary = text(*map(_, _PRIVACY), f"- {host.about_backups()}")
        await exchange.aside(
            Message([summary, text(host.policy(exchange), host.where_to_report(exchange))])
        )

    @command("export", N_("Get a file of everything held on you."), group=_DATA)
    async def export(self, exchange: Exchange) -> None:
        await exchange.acknowledge(thinking=True)
        if not exchange.can_upload:
            await exchange.aside(_cannot_attach())
            return
        player, parts = exchange.player.id, count(1)
        async with self._exporting[player]:
            held = await self._accounts.export(player)
            async for content, has_more in _files(held, self._accounts.export_games(player)):
                message = await _upload(content, next(parts), has_more=has_more)
                message.items.append(self._host.small_print(exchange))
                await exchange.aside(message)

    @command("delete", N_("Delete everything held on you. Asks first."), group=_DATA)
    async def delete(self, exchange: Exchange) -> None:
        words = text(
            _("**Delete your games, puzzles, stats, challenges and settings, in every server?**"),
            _("This can't be undone. /data export gives you a copy first."),
            self._host.about_backups(),
        )
        answers = row(
            button(_("Keep it"), DeleteData(confirmed=False), ButtonStyle.primary),
            button(_("Delete everything"), DeleteData(confirmed=True), ButtonStyle.danger),
        )
        await exchange.aside(Message([words, answers, self._host.small_print(exchange)]))

    @on(DeleteData)
    async def erase(self, exchange: Exchange, tap: DeleteData) -> None:
        done = [_("Nothing was deleted.")]
        if tap.confirmed:
            await self._accounts.erase(exchange.player.id)
            done = [_("Your data is deleted."), self._host.about_backups()]
        await exchange.replace(Message([text(*done)]))


async def _files(
    held: Exported, games: AsyncIterator[Exported]
) -> AsyncIterator[tuple[bytearray, bool]]:
    """JSON documents that each have `held` and some games, a line each, and whether more follow."""
    opening = orjson.dumps(held, option=orjson.OPT_INDENT_2).removesuffix(b"\n}") + b',\n"games": ['
    content = bytearray(opening)
    async for game in games:
        if len(content) > max(FILE_BYTES, len(opening)):
            yield content + b"\n]}", True
            content = bytearray(opening)
        content += b"\n" if len(content) == len(opening) else b",\n"
        content += orjson.dumps(game)
    yield content + b"\n]}", False


async def _upload(content: bytearray, part: int, *, has_more: bool) -> Message:
    name = f"bisley-bot-data-{part}.json" if has_more or part > 1 else "bisley-bot-data.json"
    if len(content) > _COMPRESS_ABOVE:
        name, upload = f"{name}.gz", await asyncio.to_thread(gzip.compress, content, 6)
    else:
        upload = bytes(content)
    if has_more:
        words = text(_("Part {number} of what is held on you. More follows.", number=part))
    else:
        words = text(
            _("This is all that is held on you. Times are milliseconds since 1970 UTC."),
            small(_("A deal that is still secret has no number here yet.")),
        )
    file: Item = ui.File(f"attachment://{name}")
    return Message([words, file], {name: upload}, _cannot_attach)


def _cannot_attach() -> Message:
    return Message([text(_("I can't attach the file here. Run /data export in a DM with me."))])
