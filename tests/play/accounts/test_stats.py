"""Random careers, with every stat checked against a plain recount kept by the test."""

import random
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

import pytest

from bot.model.deals import DealRequest
from bot.model.games.attempts import Mode
from bot.model.players import Player
from bot.model.stats import PERCENT, Leaderboard, Measure, Tally
from bot.model.times import DAY, SECOND, Period
from bot.play.refusals import UnconfirmedError
from engine import GAMES
from engine.coach import starter_deals
from engine.taps.steps import steps_along
from tests.play.acting import (
    ALICE,
    BOB,
    ELSEWHERE,
    HERE,
    deal,
    deal_again,
    first_move,
    known_line,
    resign,
    win,
)
from tests.slow import slow_but_for

PLAYED = [GAMES["bisley"], GAMES["bisley-12"]]


class Result(NamedTuple):
    game: object
    number: int
    won: bool
    ranked: bool
    clean: bool
    moves: int
    time: int
    when: datetime
    perfect: bool


class Career:
    """Plays one game at random, and writes down what the rules say should count."""

    def __init__(self, services, player, game, results, chance):
        self.services, self.player, self.game = services, player, game
        self.results, self.chance = results, chance
        self.attempt = None

    async def act(self):
        actions = [self.start, self.start, self.start_by_number, self.replay]
        if self.attempt:
            actions = [
                self.move,
                self.move,
                self.resign,
                self.replace,
                self.replay,
                *[self.win] * 3,
            ]
            actions += [self.undo, self.restart] * bool(self.attempt.steps)
        await self.chance.choice(actions)()

    async def start(self):
        difficulty = self.chance.choice(["easy", "medium", "hard"])
        self._begin(await self._deal(DealRequest(difficulty=difficulty)), ranked=True)

    async def start_by_number(self):
        await self._play_number(self.chance.choice(starter_deals(self.game)).number)

    async def replay(self):
        if finished := [result.number for result in self.results if result.game is self.game]:
            await self._play_number(self.chance.choice(finished))

    async def replace(self):
        attempt = await deal_again(self.services, self.player, self.attempt)
        self._end(won=False)
        self._begin(attempt, ranked=True)

    async def move(self):
        line = await known_line(self.services, self.attempt)
        steps = steps_along(self.game, self.game.deal(self.attempt.number), line)
        if self.attempt.steps + 1 < len(steps):
            move = steps[self.attempt.steps].moves[0]
            self.attempt = await self.services.moves.move(self.player, self.attempt.seen, move)
            self.started = True

    async def undo(self):
        self.attempt = await self.services.moves.undo(self.player, self.attempt.seen)
        self.assisted = True

    async def restart(self):
        self.attempt = await self.services.moves.restart(
            self.player, self.attempt.seen, confirmed=True
        )
        self.assisted = True

    async def resign(self):
        await resign(self.services, self.player, self.attempt)
        self._end(won=False)

    async def win(self):
        self.attempt, self.started = await win(self.services, self.player, self.attempt), True
        self.par = len(await known_line(self.services, self.attempt))
        assert self.attempt.moves == self.par
        self._end(won=True)

    async def _play_number(self, number):
        if self.attempt and self.attempt.number == number:
            return
        attempt = await self._deal(DealRequest(number))
        if attempt.mode is Mode.PRACTICE:
            # It sits beside any open game, and changes nothing however it ends.
            await self.chance.choice([win, resign])(self.services, self.player, attempt)
        else:
            self._end(won=False)
            self._begin(attempt, ranked=False)

    async def _deal(self, request):
        try:
            return await deal(self.services, self.player, self.game, request)
        except UnconfirmedError as question:
            return await deal_again(self.services, self.player, question.attempt, request)

    def _begin(self, attempt, *, ranked):
        self.attempt, self.ranked, self.started, self.assisted = attempt, ranked, False, False

    def _end(self, *, won):
        attempt, self.attempt = self.attempt, None
        if not attempt or not self.started:
            return
        clean = won and self.ranked and not self.assisted
        when = datetime.fromtimestamp(self.services.clock() / SECOND, UTC)
        time = attempt.ended_at - attempt.shown_at if won else 0
        perfect = clean and attempt.moves <= self.par
        self.results.append(
            Result(
                self.game,
                attempt.number,
                won,
                self.ranked,
                clean,
                attempt.moves,
                time,
                when,
                perfect,
            )
        )


def streaks(outcomes):
    runs = [len(list(run)) if won else 0 for won, run in groupby(outcomes)]
    return (runs[-1], max(runs)) if runs else (0, 0)


def recount(results):
    ranked = [result for result in results if result.ranked]
    clean = [result for result in results if result.clean]
    return Tally(
        len(results),
        sum(result.won for result in results),
        *streaks(result.won for result in results),
        len(ranked),
        sum(result.won for result in ranked),
        len(clean),
        *streaks(result.clean for result in ranked),
        min((result.moves for result in clean), default=None),
        min((result.time for result in clean), default=None),
        sum(result.perfect for result in results),
        len(clean),
        0,  # every win follows the best line
    )


def scores(tally):
    percentage = tally.clean_wins * 100 * PERCENT // tally.ranked if tally.ranked >= 10 else None
    return {
        Measure.CLEAN_WINS: tally.clean_wins or None,
        Measure.WINS: tally.ranked_wins or None,
        Measure.PERCENTAGE: percentage,
        Measure.STREAK: tally.best_clean_streak or None,
        Measure.PAR: 0 if tally.par_wins >= 3 else None,
        Measure.MOVES: tally.fewest_moves,
        Measure.TIME: tally.best_time and tally.best_time // SECOND,
    }


def in_period(result, period, now):
    return {
        Period.ALL: True,
        Period.MONTH: (result.when.year, result.when.month) == (now.year, now.month),
        Period.WEEK: result.when.isocalendar()[:2] == now.isocalendar()[:2],
    }[period]


async def assert_matches(services, results, game):
    now = datetime.fromtimestamp(services.clock() / SECOND, UTC)
    results = {who: [r for r in rs if game in (None, r.game)] for who, rs in results.items()}
    for player, own in results.items():
        stats = await services.results.stats(player, player, game)
        assert stats.tally == recount(own)
        assert stats.tally.losses == sum(not result.won for result in own)
        assert stats.recent == [result.won for result in own[-10:]]
    for period in Period:
        by_player = {
            who.id: scores(recount([r for r in own if in_period(r, period, now)]))
            for who, own in results.items()
        }
        for measure in set(Measure) - {Measure.SEASON, Measure.PUZZLE_RATING, Measure.PUZZLE_RUN}:
            expected = {who: s[measure] for who, s in by_player.items() if s[measure] is not None}
            page = await services.results.leaderboard(ALICE, Leaderboard(game, measure, period))
            assert {placing.player: placing.score for placing in page.placings} == expected
            sign = 1 if measure in (Measure.MOVES, Measure.TIME) else -1
            for placing in page.placings:
                ahead = sum(sign * score < sign * placing.score for score in expected.values())
                assert placing.rank == ahead + 1


@pytest.mark.parametrize("seed", slow_but_for(range(3), 0))
async def test_every_stat_matches_a_plain_recount(services, clock, seed):
    chance = random.Random(seed)
    results = {ALICE: [], BOB: []}
    careers = [Career(services, who, g, results[who], chance) for who in results for g in PLAYED]
    for turn in range(1, 241):
        clock.now += chance.randrange(DAY // 3)
        await chance.choice(careers).act()
        if turn % 40 == 0:
            for game in (None, *PLAYED):
                await assert_matches(services, results, game)
    everything = results[ALICE] + results[BOB]
    assert len({(result.won, result.ranked, result.clean) for result in everything}) >= 4


async def test_no_leaderboard_shows_a_player_who_only_played_elsewhere(services):
    away = Player(3, "Away", ELSEWHERE)
    await win(services, away, await deal(services, away, PLAYED[0]))
    assert (await services.results.leaderboard(ALICE, Leaderboard())).placings == []
    visiting = away._replace(guild=HERE)
    attempt = await deal(services, visiting, PLAYED[0])
    assert (await services.results.leaderboard(ALICE, Leaderboard())).placings == []
    await first_move(services, visiting, attempt)
    assert (await services.results.leaderboard(ALICE, Leaderboard())).placings == [
        (1, 3, "Away", 1)
    ]
