import asyncio
import os
import signal
import sys
import time
from functools import partial

import pytest

from bot.play import coach
from bot.play.errors import RefusedError
from bot.play.lobby import Wish
from bot.play.workers import NoAnswerError, Workers
from bot.store import deals
from engine import GAMES
from engine.moving import apply_line
from engine.solver import Verdict, starter_deals
from tests.deals import BISLEY, played_into_a_dead_end
from tests.play.acting import ALICE, BOB, first_move, seen

UNLISTED = Wish(number=863)
PATIENT = {"queue_for": 30, "kill_after": 30}


@pytest.fixture
def workers():
    workers = Workers(1, memory_mb=256, niceness=0)
    yield workers
    workers.close()


@pytest.mark.parametrize(
    ("job", "kill_after"),
    [
        pytest.param(partial(os._exit, 1), 30, id="crash"),
        pytest.param(partial(time.sleep, 60), 0.1, id="overrun"),
        pytest.param(
            partial(bytearray, 300 << 20),
            30,
            id="memory",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="the cap needs Linux"),
        ),
    ],
)
async def test_a_worker_that_fails_is_replaced(workers, job, kill_after):
    first = await workers.run(os.getpid, **PATIENT)
    with pytest.raises(NoAnswerError):
        await workers.run(job, queue_for=30, kill_after=kill_after)
    assert await workers.run(os.getpid, **PATIENT) != first


async def test_a_killed_worker_could_not_tell_and_costs_no_assist(parlour):
    attempt = await parlour.lobby.sit_down(ALICE, BISLEY, UNLISTED)
    os.kill(await parlour.coaches.run(os.getpid, **PATIENT), signal.SIGKILL)
    with pytest.raises(RefusedError, match="could not tell"):
        await parlour.coach.check(ALICE, seen(attempt))
    checked = await parlour.coach.check(ALICE, seen(attempt))
    assert (checked.assists, checked.advice.verdict) == (1, Verdict.WINNABLE)


async def test_a_busy_coach_holds_up_no_move_and_takes_one_job_a_player(parlour):
    attempt = await parlour.lobby.sit_down(ALICE, BISLEY, UNLISTED)
    hog = asyncio.create_task(parlour.coaches.run(partial(time.sleep, 60), **PATIENT))
    answers = asyncio.gather(
        *(parlour.coach.hint(ALICE, seen(attempt)) for _ in range(2)), return_exceptions=True
    )
    other = await parlour.lobby.sit_down(BOB, BISLEY, Wish())
    assert (await first_move(parlour, BOB, other)).steps == 1
    refusals = sorted(map(str, await answers))
    assert "could not tell" in refusals[0]
    assert "still thinking" in refusals[1]
    assert not hog.done()
    hog.cancel()


async def test_a_line_once_found_is_followed_without_searching_again(parlour):
    attempt = await parlour.lobby.sit_down(ALICE, BISLEY, UNLISTED)
    attempt = await parlour.coach.hint(ALICE, seen(attempt))
    parlour.coaches.run = None
    while attempt.is_open:
        attempt = await parlour.coach.hint(ALICE, seen(attempt))
        attempt = await parlour.table.move(ALICE, seen(attempt), attempt.advice.move)
    assert attempt.position.is_won


async def test_a_hint_with_no_answer_behind_it_is_a_guess(parlour, monkeypatch):
    monkeypatch.setattr(coach, "SEARCH_SECONDS", 0)
    attempt = await parlour.lobby.sit_down(ALICE, GAMES["batsford"], Wish(number=3))
    advice = (await parlour.coach.hint(ALICE, seen(attempt))).advice
    assert advice.verdict is Verdict.UNKNOWN
    assert advice.move is not None


async def test_a_review_shows_a_line_that_wins(parlour):
    number, moves = played_into_a_dead_end()
    attempt = await parlour.lobby.sit_down(ALICE, BISLEY, Wish(number))
    for move in moves:
        attempt = await parlour.table.move(ALICE, seen(attempt), move)
    lost = await parlour.table.resign(ALICE, seen(attempt))
    _, (advice, plan) = await parlour.coach.review(ALICE, lost.id)
    assert advice.losing_move
    assert apply_line(BISLEY, *plan).is_won
    assert await parlour.ledger.load(lost.id) == lost


async def test_no_deal_comes_twice_even_past_the_shipped_list(parlour):
    shipped = {deal.number for deal in starter_deals(BISLEY) if deal.difficulty == "easy"}
    attempt = await parlour.lobby.sit_down(ALICE, BISLEY, Wish())
    numbers = [attempt.number]
    for _ in range(len(shipped) + 5):
        attempt = await parlour.lobby.deal_again(ALICE, seen(attempt), Wish())
        numbers.append(attempt.number)
    assert len(set(numbers)) == len(numbers)
    for number in set(numbers) - shipped:
        deal = await deals.known(parlour.database.reads, BISLEY.id, number)
        assert apply_line(BISLEY, BISLEY.deal(number), deal.line).is_won
