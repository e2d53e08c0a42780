"""One deal a day in each game, the same for everyone in a time zone."""

from enum import Enum, auto
from typing import NamedTuple

from bot.model.audience import Channel
from bot.model.days import Day, ServerCalendar
from bot.model.deals import daily_terms
from bot.model.events.events import Event, Stage
from bot.model.events.ranking import Standing, has_earned, standings
from bot.model.games.attempts import Attempt, Mode, Summary
from bot.model.players import Player
from bot.model.times import Clock
from bot.play.consequences import schedule_settling
from bot.play.events.entries import Events
from bot.play.games.dealer import Dealer
from bot.play.games.saves import OvertakenError
from bot.play.once import Once
from bot.play.refusals import Refusal, RefusedError
from bot.store import cooldowns, postings
from bot.store.connection.database import Database
from bot.store.events import calendars, events, rulings
from bot.store.games import attempts
from engine import Game

PODIUM = 3


class DayResults(NamedTuple):
    day: Day
    game: Game
    standings: list[Standing]
    is_today: bool
    is_over: bool
    event: Event | None
    """None if nobody, in any server, asked for that day's deal."""

    @property
    def podium(self) -> list[Standing]:
        return [each for each in self.standings[:PODIUM] if has_earned(each.attempt)]


class Caveat(Enum):
    """Why a daily that has been opened may not count as its player expects."""

    YESTERDAYS = auto()
    OTHER_GAME = auto()
    HIDDEN = auto()
    EXCLUDED = auto()


class Daily:
    def __init__(self, database: Database, clock: Clock, events: Events, dealer: Dealer) -> None:
        self._database, self._clock = database, clock
        self._events, self._dealer = events, dealer
        self._choosing = Once[tuple[Day, Game]]()

    async def calendar(self, player: Player) -> ServerCalendar:
        return await calendars.of_player(self._database.reads, player)

    async def today(self, player: Player) -> Day:
        return (await self.calendar(player)).today(self._clock())

    async def game_today(self, player: Player) -> Game:
        calendar = await self.calendar(player)
        return calendar.game_on(calendar.today(self._clock()).date)

    async def play(self, player: Player, game: Game | None = None) -> Attempt:
        """Their one attempt at today's deal, begun now if need be. Yesterday's ends first."""
        sql, calendar, now = self._database.reads, await self.calendar(player), self._clock()
        today = calendar.today(now)
        for begun in await attempts.live_dailies(sql, player.id, now):
            is_wanted = begun.day == calendar.before(today) and game in (None, begun.game)
            if begun.is_open and is_wanted:
                today, game = begun.day, begun.game
        # Today's has closed already only if the clock has been set back.
        for day in (today, calendar.after(today)):
            chosen = game or calendar.game_on(day.date)
            if attempt := await self._events.resume(player, chosen, day.id):
                return attempt
            if await cooldowns.holds(sql, player.id, cooldowns.daily(chosen.id, day.id), now):
                raise RefusedError(Refusal.DAILY_PLAYED, moment=day.end)
            if attempt := await self._events.enter(player, await self.deal(chosen, day)):
                return attempt
        raise RefusedError(Refusal.NO_FRESH_DEAL)

    async def caveat(self, player: Player, attempt: Attempt) -> Caveat | None:
        if attempt.is_open and attempt.day.end <= self._clock():
            return Caveat.YESTERDAYS
        if player.guild is None:
            return None
        if await self.is_excluded(player):
            return Caveat.EXCLUDED
        if attempt.game is not (await self.calendar(player)).game_on(attempt.day.date):
            return Caveat.OTHER_GAME
        return Caveat.HIDDEN if attempt.preferences.hidden else None

    async def is_excluded(self, player: Player) -> bool:
        return player.guild in await rulings.excluded_from(self._database.reads, player.id)

    async def deal(self, game: Game, day: Day) -> Event:
        """That day's daily, chosen now if need be."""
        while not (event := await self._event(day, game)):
            # In the rush after midnight, one caller chooses for all.
            await self._choosing.run((day, game), lambda: self._choose(game, day))
        return event

    async def unplayed(self, player: Player) -> Game | None:
        """Today's game, unless they have begun it."""
        game, today = await self.game_today(player), await self.today(player)
        return (
            None
            if await attempts.in_event(self._database.reads, player.id, game.id, today.id)
            else game
        )

    async def results(self, asker: Player, date: str, game: Game | None = None) -> DayResults:
        calendar, guild, now = await self.calendar(asker), asker.guild, self._clock()
        day, game, today = calendar.day(date), game or calendar.game_on(date), calendar.today(now)
        event = await self._event(day, game)
        if date > today.date and not event:
            raise RefusedError(Refusal.DAY_TO_COME)
        is_over = now >= (event or day).deadline
        if is_over and guild:
            await self._events.close_overdue(event_id=day.id, guild=guild)
        entries = await events.entries(self._database.reports, guild, day.id, game) if guild else []
        return DayResults(day, game, standings(entries), day == today, is_over, event)

    async def past_deal(self, asker: Player, date: str, game: Game) -> int:
        """Its number, which is no secret once the day is over."""
        event = await self._event((await self.calendar(asker)).day(date), game)
        if not (event and event.deal) or self._clock() < event.deadline:
            raise RefusedError(Refusal.DEAL_IS_SECRET)
        return event.deal.number

    async def on_the_podium(self, asker: Player, date: str, game: Game, player: int) -> Standing:
        """Their game is for anyone to watch, once the day is over and for as long as they are."""
        await self.past_deal(asker, date, game)
        for standing in (await self.results(asker, date, game)).podium:
            if standing.attempt.player == player:
                return standing
        raise RefusedError(Refusal.OFF_THE_PODIUM)

    async def claim_share(self, attempt: Summary, channel: Channel) -> None:
        """A result is shared once in each server."""
        if not await postings.add_share(self._database.writes, attempt, _place(channel)):
            raise RefusedError(Refusal.SHARED_ALREADY)

    async def release_share(self, attempt: Summary, channel: Channel) -> None:
        await postings.remove_share(self._database.writes, attempt, _place(channel))

    async def _event(self, day: Day, game: Game) -> Event | None:
        return next(
            (e for e in await events.named(self._database.reads, day.id) if e.game is game), None
        )

    async def _choose(self, game: Game, day: Day) -> None:
        terms, now = daily_terms(game, day.weekday), self._clock()
        try:
            async with self._dealer.dealing(game, terms) as (sql, deal):
                event = Event(
                    id=day.id,
                    mode=Mode.DAILY,
                    game=game,
                    deal=deal,
                    stage=Stage.PLAYING,
                    created_at=now,
                    deadline=day.deadline,
                )
                if not await events.add(sql, event):
                    raise OvertakenError
                await schedule_settling(sql, event)
        except OvertakenError:
            return


def _place(channel: Channel) -> int:
    return channel.guild or channel.id
