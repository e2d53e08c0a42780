"""Deciding what a board shows, and to whom."""

from dataclasses import replace

from bot.model.audience import Channel
from bot.model.boards import Board, Ending, Offer, board_of
from bot.model.games.attempts import Attempt, Mode, State
from bot.model.players import Player
from bot.model.times import Clock
from bot.play.accounts.results import Results
from bot.play.events.daily import Daily
from bot.play.events.entries import Events
from bot.play.events.streaks import Streaks
from bot.play.games.dead_ends import DeadEnds
from bot.play.games.saves import Saves
from bot.play.games.searches import positions_along
from bot.play.games.tables import Tables
from bot.play.refusals import StaleError
from bot.play.servers import Servers


class BoardViews:
    def __init__(
        self,
        clock: Clock,
        servers: Servers,
        results: Results,
        events: Events,
        daily: Daily,
        streaks: Streaks,
        tables: Tables,
        saves: Saves,
        dead_ends: DeadEnds,
    ) -> None:
        self._clock, self._servers, self._results = clock, servers, results
        self._events, self._daily, self._tables = events, daily, tables
        self._streaks, self._saves, self._dead_ends = streaks, saves, dead_ends

    async def of(self, attempt: Attempt, channel: Channel) -> Board:
        board = board_of(self._dead_ends.as_known(attempt), self._clock())
        if board.can_slip_out and (earliest := await self._before_any_slip(attempt)):
            is_stuck = bool(self._dead_ends.as_known(earliest).dead_end)
            may_change = earliest.may_be_stuck and not is_stuck
            board = replace(board, can_slip_out=not is_stuck, may_change=may_change)
        # Asked once, so that what is chosen for one reader never goes to the channel.
        is_public = await self._servers.is_board_public(channel, attempt)
        if attempt.is_open and not (attempt.revision or attempt.event):
            lost = await self._results.lost_just_before(attempt, in_public=is_public)
            board = replace(board, just_lost=lost)
        if attempt.is_shared:
            return replace(board, is_public=is_public, company=await self._tables.company(attempt))
        if board.ending is None:
            is_first = not attempt.advice and await self._results.is_first_game(attempt)
            return replace(board, is_public=is_public, is_first_game=is_first)
        ending = await self._with_what_follows(board.ending, attempt, channel.guild)
        if attempt.counts and not (is_public and attempt.preferences.hidden):
            ending = ending._replace(tally=await self._results.tally(attempt.player, attempt.game))
        return replace(board, is_public=is_public, ending=ending)

    async def turns_out_stuck(self, attempt: Attempt) -> bool:
        """It can take seconds, which a board must not wait for. Later boards show what it finds."""
        attempt = await self._dead_ends.found_out(attempt)
        if not attempt.dead_end:
            return False
        if attempt.can_slip and (earliest := await self._before_any_slip(attempt)):
            await self._dead_ends.found_out(earliest)
        return True

    async def _before_any_slip(self, attempt: Attempt) -> Attempt | None:
        """Only its position is as it was then."""
        try:
            kept = (await self._saves.history(attempt))[: attempt.turned_up_at]
        except StaleError:  # a newer board is on its way
            return None
        passed = positions_along(attempt.game, attempt.number, [step.moves for step in kept])
        return replace(attempt, position=passed[-1], last_step=None)

    async def _with_what_follows(
        self, ending: Ending, attempt: Attempt, guild: int | None
    ) -> Ending:
        player = Player(attempt.player, "", guild)
        if attempt.mode is Mode.DAILY:
            streak = await self._streaks.up_to(player.id, attempt.day)
            onward = ending.onward + [Offer.REMIND] * (
                bool(streak) and not attempt.preferences.reminder
            )
            today = await self._daily.today(player)
            next_daily = today.end if today.date <= attempt.day.date else None
            unplayed = None if next_daily else await self._daily.unplayed(player)
            return ending._replace(
                onward=onward, daily_streak=streak, next_daily=next_daily, unplayed_daily=unplayed
            )
        if attempt.event and (outcome := await self._events.outcome(attempt.event)):
            return ending._replace(outcome=outcome.concealed(self._clock()))
        if attempt.state is State.WON:
            level = await self._results.next_level(attempt)
            return ending._replace(
                next_level=level, unplayed_daily=await self._daily.unplayed(player)
            )
        return ending
