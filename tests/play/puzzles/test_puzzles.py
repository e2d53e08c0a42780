import asyncio

import pytest

from bot.chat.plumbing.client import BisleyClient
from bot.cli.schedule import schedule
from bot.cli.wiring import Bot
from bot.model.puzzles import PuzzleStats, Result, Stage
from bot.model.ratings import Rating
from bot.model.stats import Leaderboard, Measure
from bot.model.todos import Work
from bot.play.puzzles import supply as stock
from bot.play.refusals import RefusedError
from bot.store.connection import copying
from bot.store.connection.opening import open_database
from bot.store.puzzles import puzzle_visits, puzzles
from engine import GAMES, parse_move
from engine.puzzles import graph as search
from engine.puzzles import shipped_puzzles
from tests.deals import BISLEY
from tests.play.acting import ALICE, BOB, ROOM, do_what_is_owed, export, resign
from tests.play.racing import Gate
from tests.puzzling import right_move, wrong_moves


@pytest.fixture
def few(monkeypatch):
    monkeypatch.setattr(stock, "shipped_puzzles", lambda game: shipped_puzzles(game)[:3])


async def rated(services, player):
    visit = await services.puzzles.deal(player)
    return visit if visit.is_rated else await services.puzzles.skip_lessons(player, visit.seen)


async def solve(services, player, visit):
    while visit.stage is Stage.OPEN:
        visit = await services.puzzles.move(player, visit.seen, right_move(visit))
    return visit


async def miss(services, player, visit):
    while not wrong_moves(visit):
        visit = await services.puzzles.move(player, visit.seen, right_move(visit))
    return await services.puzzles.move(player, visit.seen, wrong_moves(visit)[0])


async def stats(services, player):
    return (await services.results.stats(player, player, None)).puzzles


async def test_both_ratings_learn_and_the_next_puzzles_follow(services):
    first = await rated(services, ALICE)
    for _ in range(8):
        last = await solve(services, ALICE, await rated(services, ALICE))
        await miss(services, BOB, await rated(services, BOB))
    alice, bob = await stats(services, ALICE), await stats(services, BOB)
    assert alice.rating.value > first.stats.rating.value > bob.rating.value
    assert (alice[1:5], bob[1:5]) == ((8, 8, 8, 8), (8, 0, 0, 0))
    assert last.stored.rating.value < last.puzzle.estimate
    assert (await puzzles.get(services.database.reads, last.stored.id)) == last.stored
    hard, easy = [(await rated(services, each)).puzzle.estimate for each in (ALICE, BOB)]
    assert hard > easy + 200
    for measure, scores in (
        (Measure.PUZZLE_RATING, [alice.rating.shown, bob.rating.shown]),
        (Measure.PUZZLE_RUN, [8]),
    ):
        page = await services.results.leaderboard(BOB, Leaderboard(measure=measure))
        assert [each.score for each in page.placings] == scores


async def test_taps_that_race_count_once_and_skip_one(services):
    visit = await rated(services, ALICE)
    await asyncio.gather(*(services.puzzles.answer(ALICE, visit.seen) for _ in range(3)))
    assert (await stats(services, ALICE)).played == 1
    visit = await services.puzzles.own(ALICE, visit.id)
    following = await asyncio.gather(*(services.puzzles.leave(ALICE, visit.seen) for _ in range(3)))
    assert len({each.id for each in following} - {visit.id}) == 1
    assert len((await export(services, ALICE.id))["puzzle_visits"]) == 3


async def test_a_move_is_judged_without_a_search(services, monkeypatch):
    visit = await rated(services, ALICE)
    monkeypatch.delattr(search.Table, "builds")
    assert (await solve(services, ALICE, visit)).result is Result.SOLVED


async def test_only_its_player_moves_and_only_legally(services):
    visit = await rated(services, ALICE)
    with pytest.raises(RefusedError, match="PUZZLE_GONE"):
        await services.puzzles.move(BOB, visit.seen, right_move(visit))
    with pytest.raises(RefusedError, match="NO_SUCH_MOVE"):
        await services.puzzles.move(ALICE, visit.seen, parse_move("c13 c1"))
    with pytest.raises(RefusedError, match="PUZZLE_GONE"):
        await services.puzzle_posts.claim(ALICE, visit.id, ROOM.id)
    assert await services.puzzles.own(ALICE, visit.id) == visit


async def test_a_rated_puzzle_cannot_be_skipped_nor_shed_by_changing_game(services):
    visit = await rated(services, ALICE)
    with pytest.raises(RefusedError, match="PUZZLE_IS_RATED"):
        await services.puzzles.leave(ALICE, visit.seen)
    with pytest.raises(RefusedError, match="PUZZLE_IS_RATED"):
        await services.puzzles.skip_lessons(ALICE, visit.seen)
    other = await services.puzzles.deal(ALICE, piper := GAMES["pied-piper"])
    assert (await services.puzzles.deal(ALICE)) == other
    assert other.puzzle.game is piper
    assert await services.puzzles.open(ALICE, visit.stored.id) == visit
    assert await services.puzzles.deal(ALICE, BISLEY) == visit
    assert await services.puzzles.deal(ALICE, piper) == other
    assert (await stats(services, ALICE)).played == 0


async def test_a_rating_has_a_floor(services):
    await puzzle_visits.set_stats(services.database.writes, ALICE.id, PuzzleStats(Rating(110)))
    for _ in range(4):
        await services.puzzles.answer(ALICE, (await rated(services, ALICE)).seen)
    assert (await stats(services, ALICE)).rating.shown == 100
    assert (await solve(services, ALICE, await rated(services, ALICE))).gain > 0


async def test_none_comes_twice_and_workers_find_more(services, few, monkeypatch):
    monkeypatch.setattr(stock, "_BATCH", 2)
    met = [await rated(services, ALICE)]
    for _ in range(3):
        await services.puzzles.answer(ALICE, met[-1].seen)
        met.append(await services.puzzles.leave(ALICE, met[-1].seen))
    assert len({each.puzzle.position for each in met}) == 4
    count = "SELECT COUNT(*) FROM puzzles"
    before = await services.database.reads.value(count)
    (job,) = (
        j for j in schedule(Bot(services, BisleyClient())) if j.run == services.puzzle_supply.top_up
    )
    await job.run()
    assert await services.database.reads.value(count) >= before + 2


async def test_a_post_counts_first_tries_whenever_they_were_made(services):
    visit = await solve(services, ALICE, await rated(services, ALICE))
    post = await services.puzzle_posts.claim(ALICE, visit.id, ROOM.id)
    assert (
        await services.puzzle_posts.take_up(ALICE, post.id, 5)
    ).position == visit.puzzle.position
    missed = await miss(services, BOB, await services.puzzle_posts.take_up(BOB, post.id, 5))
    await solve(services, BOB, await services.puzzles.retry(BOB, missed.seen))
    post = await services.puzzle_posts.get(post.id)
    assert (post.message, post.tried, post.solved, post.solvers) == (5, 2, 1, ((1, "Alice"),))
    assert {todo.work for todo in await do_what_is_owed(services)} == {Work.UPDATE_PUZZLE}
    assert ((await stats(services, ALICE)).played, (await stats(services, BOB)).played) == (1, 0)


async def test_a_deletion_that_races_a_result_leaves_nothing(services, monkeypatch):
    async def slowly(*arguments):
        await set_stats(*arguments)
        await gate.wait()

    visit = await rated(services, ALICE)
    set_stats, gate = puzzle_visits.set_stats, Gate(services.database)
    monkeypatch.setattr(puzzle_visits, "set_stats", slowly)
    answering = services.puzzles.answer(ALICE, visit.seen)
    await gate.race(answering, services.accounts.erase(ALICE.id))
    held = await export(services, ALICE.id)
    assert held["puzzle_stats"] == held["puzzle_visits"] == held["members"] == []


async def test_a_lost_daily_has_no_review_to_make_a_puzzle_of_while_it_is_secret(services):
    daily = await resign(services, ALICE, await services.daily.play(ALICE))
    with pytest.raises(RefusedError, match="DEAL_IS_SECRET"):
        await services.reviews.open(ALICE, daily.id)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_puzzles_transfer_to_postgres(services, few, postgres_url):
    visit = await solve(services, ALICE, await rated(services, ALICE))
    post = await services.puzzle_posts.claim(ALICE, visit.id, ROOM.id)
    await services.puzzle_posts.take_up(BOB, post.id, 5)
    async with open_database(postgres_url) as target:
        await copying.transfer(services.database, target, lambda _rows: None)
        assert await puzzle_visits.get(target.reads, visit.id) == visit


async def test_a_retry_is_resumed_until_it_is_left(services):
    missed = await miss(services, ALICE, await rated(services, ALICE))
    retry = await services.puzzles.retry(ALICE, missed.seen)
    assert await services.puzzles.deal(ALICE) == retry
    following = await services.puzzles.leave(ALICE, retry.seen)
    assert following.id != retry.id
    assert (await services.puzzles.deal(ALICE)).id == following.id
