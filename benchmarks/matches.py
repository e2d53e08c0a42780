"""Races and challenges in the real process, and how late their messages say what is due."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any, NamedTuple

from discord import Object, Permissions

from benchmarks.hosted import Host
from bot.model.deals import FIRST_GAME, MATCH_TERMS, Purpose
from bot.store.connection.opening import open_database, sqlite_url
from bot.store.games import deals
from engine.coach import Difficulty, starter_deals
from tests.standin.payloads import BOT_PERMISSIONS

_WORDS_ONLY = BOT_PERMISSIONS & ~Permissions(attach_files=True).value
_FIRST_NUMBER = 10**8
_LONGEST_WAIT_SECONDS = 30


class Place(NamedTuple):
    guild: int
    channel: int

    @property
    def where(self) -> dict[str, int]:
        return self._asdict() | {"permissions": _WORDS_ONLY}


async def add_spares(host: Host, count: int) -> None:
    """So that no search is waited for. Nobody follows their lines, which are another deal's."""
    like = starter_deals(FIRST_GAME)[0]._replace(
        difficulty=Difficulty(MATCH_TERMS.difficulty), par=99
    )
    async with open_database(sqlite_url(host.database)) as database:
        made_up = (like._replace(number=_FIRST_NUMBER + each) for each in range(count))
        await deals.add(database.writes, FIRST_GAME.id, made_up, Purpose.MATCH)


class Matches:
    def __init__(self, host: Host) -> None:
        self._discord, self._database = host.discord, host.database
        self._players = iter(range(10**6, 10**7))

    async def race(self, place: Place) -> Any:
        return await self._discord.slash(next(self._players), "race", where=place.where)

    async def challenge(self, place: Place) -> Any:
        host, rival, where = next(self._players), next(self._players), place.where
        offer = await self._discord.slash(host, "challenge", where=where, member=Object(rival))
        return await self._discord.tap(rival, offer, offer.id_of("answer"), where=where)

    async def join(self, place: Place, race: Any) -> int:
        player = next(self._players)
        await self._discord.tap(player, race, race.id_of("join"), where=place.where)
        return player

    def set_deadlines(self, deadlines: list[tuple[Any, int]]) -> None:
        """Each offer, with when it is to end. The shortest race would last two minutes."""
        changes = [(moment, offer.id_of("result").split("|")[1]) for offer, moment in deadlines]
        with closing(sqlite3.connect(self._database, 30)) as database, database:
            for statement in (
                "UPDATE events SET deadline = ?1 WHERE id = ?2",
                "UPDATE attempts SET deadline = ?1 WHERE event = ?2 AND event <> ''",
                "UPDATE todos SET owed_from = ?1, next_try = ?1 WHERE subject = ?2",
            ):
                database.executemany(statement, changes)

    def now(self, offer: Any) -> Any:
        return self._discord.messages[offer.message_id]

    def is_over(self, race: Any) -> bool:
        return "Join" not in self.now(race).labels

    def is_announced(self, place: Place) -> bool:
        return any(each.channel == place.channel for each in self._discord.posts)


async def lateness(due: float, has_happened: Callable[[], bool]) -> float:
    """The seconds from `due`, on the monotonic clock, until it has. It gives up after 30."""
    await asyncio.sleep(due - time.monotonic())
    while not has_happened() and time.monotonic() - due < _LONGEST_WAIT_SECONDS:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    return time.monotonic() - due
