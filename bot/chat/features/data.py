"""/data export and /data delete."""

import asyncio
import gzip
import json

from discord import ButtonStyle, ui

from bot.chat.exchange import Exchange
from bot.chat.feature import Feature
from bot.chat.widgets import Item, Message, button, control_id, row, text

feature = Feature()
data = feature.group("data", "What this bot holds on you.")
_COMPRESS_ABOVE = 2_000_000


@feature.command("export", "Get a file of everything held on you.", group=data)
async def export(exchange: Exchange) -> None:
    held = await exchange.parlour.accounts.export(exchange.visitor.id)
    name, content = await asyncio.to_thread(_as_file, held)
    words = text(
        "This is all that is held on you. Times are milliseconds since 1970 UTC.",
        "-# A deal that is still secret has no number here yet.",
    )
    elsewhere = text("I can't attach the file here. Run /data export in a DM with me.")
    file: Item = ui.File(f"attachment://{name}")
    await exchange.aside(Message([words, file], {name: content}, lambda: Message([elsewhere])))


@feature.command("delete", "Delete everything held on you. Asks first.", group=data)
async def delete(exchange: Exchange) -> None:
    words = text(
        "**Delete your games, figures, challenges and settings, in every server?**",
        "This can't be undone. /data export gives you a copy first.",
    )
    answers = row(
        button("Keep it", control_id("erase", "no"), ButtonStyle.primary),
        button("Delete everything", control_id("erase", "yes"), ButtonStyle.danger),
    )
    await exchange.aside(Message([words, answers]))


@feature.control("erase")
async def erase(exchange: Exchange, answer: str) -> None:
    if answer == "yes":
        await exchange.parlour.accounts.erase(exchange.visitor.id)
    done = "Everything held on you is deleted." if answer == "yes" else "Nothing was deleted."
    await exchange.replace(Message([text(done)]))


def _as_file(held: dict[str, object]) -> tuple[str, bytes]:
    content = json.dumps(held, indent=1, ensure_ascii=False).encode()
    if len(content) > _COMPRESS_ABOVE:
        return "bisley-bot-data.json.gz", gzip.compress(content)
    return "bisley-bot-data.json", content
