"""One deal a day in each game, the same for everyone."""

import asyncio
from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.play.dealer import Dealer
from bot.play.errors import RefusedError
from bot.play.ledger import Deal, Ledger, Visitor
from bot.play.ranking import Standing, standings
from bot.play.times import DAY, day_of, end_of_day
from bot.store import attempts, dailies, pauses, servers
from bot.store.records import Attempt, Mode
from engine import GAMES, Game


class DayResults(NamedTuple):
    guild: int
    channel: int
    day: str


class Daily:
    def __init__(self, ledger: Ledger, dealer: Dealer) -> None:
        self._ledger, self._dealer = ledger, dealer
        self._database = ledger.database
        self._choosing = {game_id: asyncio.Lock() for game_id in GAMES}

    async def sit_down(self, visitor: Visitor, game: Game) -> Attempt:
        """The visitor's one attempt at today's deal, begun now if need be."""
        now = self._ledger.clock()
        day, midnight = day_of(now), end_of_day(now)
        if begun := await self._ledger.resume(visitor, game.id, day):
            return begun
        if await pauses.holds(self._database.reads, visitor.id, f"{game.id} {day}", now):
            raise RefusedError("You have had today's daily. The next is dealt at midnight UTC.")
        # In the rush after midnight, one caller chooses for all.
        async with self._choosing[game.id]:
            deal = await self._deal_of(day, game, midnight)
        attempt = self._ledger.blank(
            visitor, game, deal, Mode.DAILY, private=True, event=day, deadline=midnight
        )
        return await self._ledger.begin(visitor, attempt, None)

    async def streak(self, player: int) -> int:
        """Days in a row with a daily won. Today does not break it until it is over."""
        won = await dailies.days_won(self._database.reports, player)
        moment = self._ledger.clock()
        if day_of(moment) not in won:
            moment -= DAY
        days = 0
        while day_of(moment - days * DAY) in won:
            days += 1
        return days

    async def standings(self, guild: int, day: str) -> dict[Game, list[Standing]]:
        entries = await dailies.entries(self._database.reports, guild, day)
        by_game = {g: [e for e in entries if e.attempt.game is g] for g in GAMES.values()}
        return {game: standings(played) for game, played in by_game.items() if played}

    async def close_overdue(self) -> None:
        """End as losses the dailies and challenges left open past their deadline."""
        for attempt_id in await attempts.overdue_ids(self._database.reads, self._ledger.clock()):
            try:
                await self._ledger.load(attempt_id)
            except RefusedError:
                continue

    async def results_to_post(self) -> AsyncIterator[DayResults]:
        """Where yesterday's results are due. Each is claimed first, so none is posted twice."""
        day = day_of(self._ledger.clock() - DAY)
        await self.close_overdue()
        for guild in await servers.awaiting_results(self._database.reads, day):
            async with self._database.transaction() as sql:
                channel = await servers.claim_results(sql, guild, day)
            if channel:
                yield DayResults(guild, channel, day)

    async def _deal_of(self, day: str, game: Game, midnight: int) -> Deal:
        while not (chosen := await dailies.deal_of(self._database.reads, day, game.id)):
            deal = await self._dealer.hold_fresh(game, until=midnight)
            async with self._database.transaction() as sql:
                await dailies.propose(sql, day, game.id, deal.number, deal.difficulty)
        return Deal(*chosen)
