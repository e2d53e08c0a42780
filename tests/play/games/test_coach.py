import asyncio
import os
import signal

import pytest

from bot.model.deals import DealRequest
from bot.model.games.advice import Advice, AdviceKind
from bot.play.games import coach
from bot.play.games.searches import Answer
from bot.play.refusals import RefusedError
from bot.store.games import deals
from engine import GAMES
from engine.apply import apply_line
from engine.coach import starter_deals
from engine.solver import Verdict
from tests.deals import BISLEY, played_into_a_dead_end
from tests.jobs import InlineWorker
from tests.patience import NEVER, until
from tests.play.acting import ALICE, BOB, ROOM, check, deal, deal_again, first_move, hint, resign

UNLISTED = DealRequest(number=863)


@pytest.mark.real_workers
async def test_a_killed_worker_could_not_tell_and_costs_no_assist(services, monkeypatch):
    monkeypatch.setattr(coach, "FIRST_LOOK_SECONDS", NEVER)
    attempt = await deal(services, ALICE, BISLEY, UNLISTED)
    async with services.workers.coaches.turn() as worker:
        pid = await worker.run(os.getpid, kill_after=NEVER)
    os.kill(pid, signal.SIGSTOP)
    asking = asyncio.create_task(check(services, ALICE, attempt))
    await until(lambda: worker._pipe._owed)
    os.kill(pid, signal.SIGKILL)
    with pytest.raises(RefusedError, match="COACH_FAILED"):
        await asking
    checked = await check(services, ALICE, attempt)
    assert (checked.assists, checked.advice.verdict) == (1, Verdict.WINNABLE)


async def test_a_busy_coach_holds_up_no_move_and_takes_one_job_a_player(services):
    attempt = await deal(services, ALICE, BISLEY, UNLISTED)
    async with services.workers.coaches.turn():
        asking = [asyncio.create_task(hint(services, ALICE, attempt)) for _ in range(2)]
        assert (await first_move(services, BOB, await deal(services, BOB, BISLEY))).steps == 1
        (refused,), (waiting,) = await asyncio.wait(asking, return_when=asyncio.FIRST_COMPLETED)
    assert str(refused.exception()) == "COACH_IS_THINKING"
    assert (await waiting).advice.verdict is Verdict.WINNABLE


async def test_a_crowd_is_answered_in_turn_and_hard_questions_wait_for_easy_ones(
    services, monkeypatch
):
    async def search(_worker, job, kill_after):
        question, seconds = job.args
        await everyone_has_asked.wait()
        looks.append((question.number, seconds))
        is_hard = question.number == 1 and seconds <= coach.FIRST_LOOK_SECONDS
        return Answer(Advice(AdviceKind.CHECK, Verdict.UNKNOWN if is_hard else Verdict.WINNABLE))

    looks, asking, everyone_has_asked = [], [], asyncio.Event()
    monkeypatch.setattr(InlineWorker, "run", search)
    for number in range(1, 21):
        player = ALICE._replace(id=number)
        attempt = await deal(services, player, BISLEY, DealRequest(number))
        asking.append(asyncio.create_task(check(services, player, attempt)))
    await until(lambda: services.workers.coaches.waiting == 19)
    everyone_has_asked.set()
    assert {each.advice.verdict for each in await asyncio.gather(*asking)} == {Verdict.WINNABLE}
    assert sorted(looks[:-1]) == [(number, coach.FIRST_LOOK_SECONDS) for number in range(1, 21)]
    assert looks[-1] == (1, coach.SECOND_LOOK_SECONDS)


async def test_a_hint_in_flight_cannot_undo_going_private(services):
    attempt = await deal(services, ALICE, BISLEY, UNLISTED._replace(private=False))
    async with services.workers.coaches.turn():
        asking = asyncio.create_task(hint(services, ALICE, attempt))
        await until(lambda: services.workers.coaches.waiting)
        await services.accounts.prefer(ALICE.id, private=True)
    for advised in (await asking, await services.saves.load(attempt.id)):
        assert advised.hint
        assert not await services.servers.is_board_public(ROOM, advised)


async def test_a_line_once_found_is_followed_without_searching_again(services):
    attempt = await hint(services, ALICE, await deal(services, ALICE, BISLEY, UNLISTED))
    services.workers.coaches.run = None
    while attempt.is_open:
        attempt = await hint(services, ALICE, attempt)
        attempt = await services.moves.tap(ALICE, attempt.seen, attempt.hint.code)
    assert attempt.position.is_won


async def test_a_hint_with_no_answer_behind_it_is_a_guess(services, monkeypatch):
    monkeypatch.setattr(coach, "FIRST_LOOK_SECONDS", 0)
    monkeypatch.setattr(coach, "SECOND_LOOK_SECONDS", 0)
    attempt = await deal(services, ALICE, GAMES["batsford"], DealRequest(number=3))
    advice = (await hint(services, ALICE, attempt)).advice
    assert advice.verdict is Verdict.UNKNOWN
    assert advice.move is not None


async def test_advice_is_stored_as_facts_and_a_review_shows_a_line_that_wins(services):
    number, moves = played_into_a_dead_end()
    attempt = await deal(services, ALICE, BISLEY, DealRequest(number))
    for move in moves:
        attempt = await services.moves.move(ALICE, attempt.seen, move)
    attempt = await check(services, ALICE, attempt)
    assert attempt.advice.loss.choice.tap.moves[0] in moves
    assert await services.saves.load(attempt.id) == attempt
    lost = await resign(services, ALICE, attempt)
    page = await services.reviews.open(ALICE, lost.id)
    assert page.choice == attempt.advice.loss.choice
    end = await services.reviews.page(ALICE, lost.id, page.place, len(page.moment.line))
    assert end.position.is_won
    assert await services.saves.load(lost.id) == lost


async def test_a_review_knows_the_win_that_check_found(services, monkeypatch):
    attempt = await hint(services, ALICE, await deal(services, ALICE, BISLEY, UNLISTED))
    attempt = await services.moves.tap(ALICE, attempt.seen, attempt.hint.code)
    lost = await resign(services, ALICE, await check(services, ALICE, attempt))
    monkeypatch.setattr(coach, "FIRST_LOOK_SECONDS", 0)
    monkeypatch.setattr(coach, "SECOND_LOOK_SECONDS", 0)
    page = await services.reviews.open(ALICE, lost.id)
    assert page.review.advice.verdict is Verdict.WINNABLE
    assert page.moment.line


@pytest.mark.slow
async def test_no_deal_comes_twice_even_past_the_shipped_list(services):
    shipped = {each.number for each in starter_deals(BISLEY) if each.difficulty == "easy"}
    attempt = await deal(services, ALICE, BISLEY)
    numbers = [attempt.number]
    for _ in range(len(shipped) + 5):
        attempt = await deal_again(services, ALICE, attempt)
        numbers.append(attempt.number)
    assert len(set(numbers)) == len(numbers)
    for number in set(numbers) - shipped:
        found = await deals.known(services.database.reads, BISLEY.id, number)
        assert apply_line(BISLEY, BISLEY.deal(number), found.line).is_won


async def test_a_stored_review_feeds_progress_and_the_next_deal_leads_to_it(services):
    number, moves = played_into_a_dead_end()
    attempt = await deal(services, ALICE, BISLEY, DealRequest(number))
    for move in moves:
        attempt = await services.moves.move(ALICE, attempt.seen, move)
    lost = await resign(services, ALICE, attempt)
    board = await services.boards.of(await deal(services, ALICE, BISLEY), ROOM)
    assert (
        board.just_lost == (await services.trends.progress(ALICE.id, BISLEY)).unreviewed == lost.id
    )
    page = await services.reviews.open(ALICE, lost.id)
    progress = await services.trends.progress(ALICE.id, BISLEY)
    assert progress.commonest_mistakes == [(lost.id, page.place, page.moment.habit)]
    assert progress.weeks[-1].tally.played == 1
