"""One deal a day in each game, the same for everyone."""

from bot.model.attempts import Attempt, Mode, Summary
from bot.model.audience import Channel
from bot.model.events import Event, Stage
from bot.model.players import Player
from bot.model.ranking import Standing, standings
from bot.model.times import DAY, Clock, day_of, end_of_day, start_of
from bot.play.consequences import schedule_settling
from bot.play.dealer import Dealer
from bot.play.events import Events
from bot.play.once import Once
from bot.play.refusals import Refusal, RefusedError
from bot.play.saves import OvertakenError
from bot.store import attempts, cooldowns, deals, events, postings
from bot.store.database import Database
from engine import GAMES, Game


class Daily:
    def __init__(self, database: Database, clock: Clock, events: Events, dealer: Dealer) -> None:
        self._database, self._clock = database, clock
        self._events, self._dealer = events, dealer
        self._choosing = Once[tuple[str, Game]]()

    async def play(self, player: Player, game: Game) -> Attempt:
        """The player's one attempt at today's deal, begun now if need be."""
        sql, now = self._database.reads, self._clock()
        day = day_of(now)
        if begun := await self._events.resume(player, game, day):
            return begun
        if await cooldowns.holds(sql, player.id, cooldowns.daily(game.id, day), now):
            raise RefusedError(Refusal.DAILY_PLAYED)
        while not (chosen := [each for each in await events.named(sql, day) if each.game is game]):
            # In the rush after midnight, one caller chooses for all.
            await self._choosing.run((day, game), lambda: self._choose(game, now))
        # It is closed only if midnight has come meanwhile.
        return await self._events.enter(player, chosen[0]) or await self._next(player, game, day)

    async def is_unplayed(self, player: int, game: Game) -> bool:
        today = day_of(self._clock())
        return not await attempts.in_event(self._database.reads, player, game.id, today)

    async def streak(self, player: int, day: str) -> int:
        """Days in a row with a daily won, up to `day`. Today does not break it until it is over."""
        won = await events.days_won(self._database.reports, player)
        moment = start_of(day)
        if day not in won and day == day_of(self._clock()):
            moment -= DAY
        days = 0
        while day_of(moment - days * DAY) in won:
            days += 1
        return days

    async def standings(self, guild: int | None, day: str) -> dict[Game, list[Standing]]:
        if guild is None:
            raise RefusedError(Refusal.STANDINGS_NEED_A_SERVER)
        entries = await events.entries(self._database.reports, guild, day)
        by_game = {g: [e for e in entries if e.attempt.game is g] for g in GAMES.values()}
        return {game: standings(played) for game, played in by_game.items() if played}

    async def claim_share(self, attempt: Summary, channel: Channel) -> None:
        """A result is shared once in each server."""
        if not await postings.add_share(self._database.writes, attempt, _place(channel)):
            raise RefusedError(Refusal.SHARED_ALREADY)

    async def release_share(self, attempt: Summary, channel: Channel) -> None:
        await postings.remove_share(self._database.writes, attempt, _place(channel))

    async def _next(self, player: Player, game: Game, closed_day: str) -> Attempt:
        if day_of(self._clock()) == closed_day:  # another process's clock is ahead of ours
            raise RefusedError(Refusal.NO_FRESH_DEAL)
        return await self.play(player, game)

    async def _choose(self, game: Game, now: int) -> None:
        await self._dealer.ensure_fresh(game)
        midnight = end_of_day(now)
        try:
            async with self._database.transaction() as sql:
                deal = await deals.hold_fresh(sql, game.id, now=now, until=midnight)
                event = Event(
                    id=day_of(now),
                    mode=Mode.DAILY,
                    game=game,
                    deal=deal,
                    stage=Stage.PLAYING,
                    created_at=now,
                    deadline=midnight,
                )
                if not (deal and await events.add(sql, event)):
                    raise OvertakenError
                await schedule_settling(sql, event)
        except OvertakenError:
            return


def _place(channel: Channel) -> int:
    return channel.guild or channel.id
