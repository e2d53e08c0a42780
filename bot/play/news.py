"""Telling someone once."""

from collections.abc import Iterable

from bot.model.events.news import MANAGERS, News
from bot.model.players import Player
from bot.store import news
from bot.store.connection.database import Database


class Newsdesk:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, item: News) -> None:
        await news.add(self._database.writes, item)

    async def waiting(self, player: Player, *, is_manager: bool) -> list[News]:
        readers = [player.id] + [MANAGERS] * is_manager
        return await news.waiting(self._database.reads, readers, player.guild or 0)

    async def mark_told(self, items: Iterable[News]) -> None:
        for item in items:
            await news.remove(self._database.writes, item)
