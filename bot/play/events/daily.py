"""One deal a day in each game, the same for everyone."""

from typing import NamedTuple

from bot.model.attempts import Attempt, Mode, Summary
from bot.model.audience import Channel
from bot.model.deals import daily_terms
from bot.model.events import Event, Stage
from bot.model.players import Player
from bot.model.ranking import Standing, standings
from bot.model.times import Clock, date_of, day_of, end_of_day, streak_of
from bot.play.consequences import schedule_settling
from bot.play.events.entries import Events
from bot.play.games.dealer import Dealer
from bot.play.games.saves import OvertakenError
from bot.play.once import Once
from bot.play.refusals import Refusal, RefusedError
from bot.store import attempts, cooldowns, events, postings, seasons
from bot.store.database import Database
from engine import Game


class Day(NamedTuple):
    day: str
    game: Game
    standings: list[Standing]
    is_over: bool
    event: Event | None
    """None if nobody, in any server, asked for that day's deal."""


class Daily:
    def __init__(self, database: Database, clock: Clock, events: Events, dealer: Dealer) -> None:
        self._database, self._clock = database, clock
        self._events, self._dealer = events, dealer
        self._choosing = Once[tuple[str, Game]]()

    @property
    def today(self) -> str:
        return day_of(self._clock())

    async def game_of(self, guild: int | None, day: str | None = None) -> Game:
        """The server's daily game."""
        return (await seasons.daily_games(self._database.reads, guild)).on(day or self.today)

    async def play(self, player: Player, game: Game | None = None) -> Attempt:
        """The player's one attempt at today's deal, begun now if need be."""
        now = self._clock()
        day = day_of(now)
        chosen = game or await self.game_of(player.guild, day)
        if begun := await self._events.resume(player, chosen, day):
            return begun
        if await cooldowns.holds(
            self._database.reads, player.id, cooldowns.daily(chosen.id, day), now
        ):
            raise RefusedError(Refusal.DAILY_PLAYED)
        if attempt := await self._events.enter(player, await self.deal(chosen, now)):
            return attempt
        if self.today == day:  # another process's clock is ahead of ours
            raise RefusedError(Refusal.NO_FRESH_DEAL)
        return await self.play(player, game)

    async def deal(self, game: Game, now: int) -> Event:
        """That day's daily, chosen now if need be."""
        while not (event := await self._event(day_of(now), game)):
            # In the rush after midnight, one caller chooses for all.
            await self._choosing.run((day_of(now), game), lambda: self._choose(game, now))
        return event

    async def is_unplayed(self, player: int, game: Game) -> bool:
        return not await attempts.in_event(self._database.reads, player, game.id, self.today)

    async def streak(self, player: int, day: str) -> int:
        """Days in a row, up to `day`, with a daily of any game won, with or without help."""
        results = await seasons.daily_results(self._database.reports, player)
        return streak_of({each.day for each in results if each.is_won}, day, self._clock())

    async def day(self, guild: int | None, day: str, game: Game | None = None) -> Day:
        game, is_over = game or await self.game_of(guild, day), day < self.today
        event = await self._event(day, game)
        if day > self.today and not event:
            raise RefusedError(Refusal.DAY_TO_COME)
        if is_over and guild:
            await self._events.close_overdue(event_id=day, guild=guild)
        entries = await events.entries(self._database.reports, guild, day, game) if guild else []
        return Day(day, game, standings(entries), is_over, event)

    async def past_deal(self, day: str, game: Game) -> int:
        """Its number, which is no secret once the day is over."""
        event = await self._event(day, game)
        if not (event and event.deal) or self._clock() < event.deadline:
            raise RefusedError(Refusal.DEAL_IS_SECRET)
        return event.deal.number

    async def claim_share(self, attempt: Summary, channel: Channel) -> None:
        """A result is shared once in each server."""
        if not await postings.add_share(self._database.writes, attempt, _place(channel)):
            raise RefusedError(Refusal.SHARED_ALREADY)

    async def release_share(self, attempt: Summary, channel: Channel) -> None:
        await postings.remove_share(self._database.writes, attempt, _place(channel))

    async def _event(self, day: str, game: Game) -> Event | None:
        return next(
            (e for e in await events.named(self._database.reads, day) if e.game is game), None
        )

    async def _choose(self, game: Game, now: int) -> None:
        terms = daily_terms(game, date_of(now).weekday())
        try:
            async with self._dealer.dealing(game, terms) as (sql, deal):
                event = Event(
                    id=day_of(now),
                    mode=Mode.DAILY,
                    game=game,
                    deal=deal,
                    stage=Stage.PLAYING,
                    created_at=now,
                    deadline=end_of_day(now),
                )
                if not await events.add(sql, event):
                    raise OvertakenError
                await schedule_settling(sql, event)
        except OvertakenError:
            return


def _place(channel: Channel) -> int:
    return channel.guild or channel.id
