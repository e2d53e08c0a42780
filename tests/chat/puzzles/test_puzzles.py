import json
import re
from dataclasses import replace
from functools import cache, partial
from unittest.mock import AsyncMock

import pytest

from bot.chat.parts.widgets import legible
from bot.chat.plumbing.client import BisleyClient
from bot.chat.puzzles import showing
from bot.chat.puzzles.messages import board_message
from bot.chat.puzzles.scene import PuzzleScene
from bot.cli.services import open_services
from bot.cli.wiring import Bot
from bot.model.puzzles import Stage, StoredPuzzle, Visit
from bot.model.ratings import Rating
from bot.model.times import DAY
from bot.store.puzzles import puzzle_visits
from engine.coach import starter_deals
from engine.moves import format_line
from engine.notation.labels import label
from engine.puzzles import LESSONS, builds, puzzle_at, shipped_puzzles
from engine.puzzles import graph as search
from engine.puzzles.puzzle import Fork
from render import Look
from tests import messages
from tests.deals import BISLEY, winnable
from tests.puzzling import right_move, wrong_moves


async def visit_on(member, board):
    ids = (each.get("custom_id", "") for each in messages.walk(board.components))
    visit_id = next(filter(None, ids)).split("|")[1]
    return await puzzle_visits.get(member.club.services.database.reads, visit_id)


async def make(member, board, choose):
    visit = await visit_on(member, board)
    await member.tap(board, custom_id=f"puzzle-move|{visit.id}|{visit.revision}|{choose(visit)}")


async def solve(member, board):
    while "Hint" in board.labels:
        await make(member, board, right_move)
    assert "Solved!" in board.text


async def miss(member, board):
    while "Hint" in board.labels:
        await make(member, board, lambda visit: (wrong_moves(visit) or [right_move(visit)])[0])
    assert "❌" in board.text


async def rated(member):
    board = await member.run("puzzle")
    if "Skip lessons" in board.labels:
        await member.tap(board, "Skip lessons")
    return board


async def figures(member):
    found = re.search(r"Puzzle rating (\S+) · Puzzle run (\d+)", (await member.run("stats")).alt)
    return found and (int(found[1].replace(",", "")), int(found[2]))


@pytest.fixture
async def post(alice):
    board = await rated(alice)
    await solve(alice, board)
    return await alice.tap(board, "Share")


async def test_a_newcomer_has_the_lessons_and_then_a_rating(alice):
    board = await alice.run("puzzle")
    for number, lesson in enumerate(LESSONS, 1):
        assert f"Lesson {number} of 4" in board.text
        assert lesson.idea in board.text
        await solve(alice, board)
        await alice.tap(board, "Next puzzle")
    assert board.private
    assert "Your rating 1,000" in board.text
    assert await figures(alice) is None
    await solve(alice, board)
    rating, run = await figures(alice)
    assert f"**+{rating - 1000}** · Your rating now **{rating:,}**" in board.text
    assert run == 1


async def test_it_sits_beside_a_game_and_changes_none_of_its_stats(alice):
    number, steps = winnable("bisley")
    game = await alice.run("bisley", deal=number)
    await alice.club.services.accounts.prefer(alice.id, autoplay=False)
    await solve(alice, await rated(alice))
    await alice.make(game, steps[0].moves[0])
    assert "1 move" in game.text
    assert "Games played **0**" in (await alice.run("stats")).text


async def test_a_miss_counts_once_and_can_be_tried_again(alice):
    board = await rated(alice)
    await miss(alice, board)
    after_the_miss = await figures(alice)
    assert after_the_miss < (1000, 0)
    await alice.tap(board, "Try again")
    assert "only your first try counts" in board.text
    await miss(alice, board)
    await alice.tap(board, "Try again")
    await solve(alice, board)
    assert await figures(alice) == after_the_miss


async def test_the_answer_is_played_and_is_a_miss(alice):
    board = await rated(alice)
    moves = (await visit_on(alice, board)).puzzle.moves
    await alice.tap(board, "Give up")
    assert "For this puzzle **-" in board.text
    assert len(re.findall(r"^\d\. .+ → ", board.text, re.M)) == moves
    assert (await board.upload()).startswith(b"GIF")
    assert await figures(alice) < (1000, 0)


async def test_the_only_way_past_a_rated_puzzle_is_to_give_it_up(alice):
    board = await rated(alice)
    assert "Skip" not in board.labels
    await alice.tap(board, "Give up")
    assert await figures(alice) < (1000, 0)


async def test_a_typed_move_goes_to_whichever_was_touched_last_of_puzzle_and_game(alice):
    game = await alice.run("daily")
    visit = await visit_on(alice, await rated(alice))
    assert "Nothing was moved in your puzzle" in (await alice.run("move", moves="c1 c1")).text
    line = [step.moves[0] for step in visit.puzzle.answer()]
    assert "Right so far" in (await alice.run("move", moves=str(line[0]))).text
    await alice.run("daily")
    game = await alice.run("move", moves=next(each for each in game.labels if "→" in each))
    assert "daily" in game.text
    await alice.run("puzzle")
    assert "Solved!" in (await alice.run("move", moves=format_line(line[1:]))).text


async def test_typing_after_a_wrong_move_tries_again_and_a_slip_leaves_the_board_live(club, alice):
    board = await rated(alice)
    await miss(alice, board)
    assert "Nothing was moved" in (await alice.run("move", moves="zzz")).text
    await alice.tap(board, "Try again")
    assert "Hint" in board.labels
    await miss(alice, board)
    before, visit = await figures(alice), (await visit_on(alice, board)).retried()
    offered = await alice.actor.autocomplete(club.channel, "move", "moves", "")
    right = label(visit.puzzle.game, visit.position, right_move(visit))
    assert right in [choice["value"] for choice in offered]
    line = format_line(step.moves[0] for step in visit.puzzle.answer(visit.moves))
    assert "Solved" in (await alice.run("move", moves=line)).text
    assert await figures(alice) == before


async def test_the_last_lesson_warns_of_ratings_however_it_ends(alice):
    board = await alice.run("puzzle")
    for lesson in LESSONS:
        await alice.tap(board, "Answer")
        assert ("next puzzles are rated" in board.text) == (lesson is LESSONS[-1])
        await alice.tap(board, "Next puzzle")


async def test_a_rated_try_has_one_hint_and_then_counts_neither_way(alice):
    await solve(alice, await rated(alice))
    before, board = await figures(alice), await rated(alice)
    await alice.tap(board, "Hint")
    (hinted,) = messages.hinted(board.components)
    await alice.tap(board, custom_id=hinted["custom_id"])
    assert "Right so far" in board.text
    assert messages.control(board.components, "puzzle-hint")["disabled"]
    await solve(alice, board)
    assert await figures(alice) == before


async def test_it_carries_over_a_restart_and_a_night(club, alice):
    board = await rated(alice)
    await make(alice, board, right_move)
    club.clock.now += DAY
    async with open_services(club.url, clock=club.clock) as services:
        await club.env.restart_bot(Bot(services, BisleyClient(shard_count=1)).client)
        again = await alice.run("puzzle")
        assert (again.text, again.labels) == (board.text, board.labels)
        await solve(alice, board)
        await alice.tap(again, "Hint")
        assert "Solved!" in again.text
        assert (await figures(alice))[1] == 1


async def test_members_try_a_shared_one_in_private_and_the_post_counts(club, bob, post):
    assert not post.private
    assert "Alice shared a puzzle." in post.text
    carmen, dev = club.join("Carmen"), club.join("Dev")
    await club.services.accounts.prefer(dev.id, hidden=True)
    boards = [await each.tap(post, "Try it") for each in (bob, carmen, dev)]
    assert all(board.private and "unrated" in board.text for board in boards)
    await make(bob, boards[0], right_move)
    await miss(carmen, boards[1])
    await solve(dev, boards[2])
    await solve(bob, await bob.tap(post, "Try it"))
    await solve(carmen, await carmen.tap(post, "Try it"))
    await club.run_schedule()
    assert "**2** of 3 solved it at the first try.\n✅ Bob, 1 more" in post.text
    assert (await post.upload()).startswith(b"\x89PNG")
    assert "already been shared here today" in (await dev.tap(boards[2], "Share")).text
    assert await figures(bob) is None


async def test_hiding_stats_takes_a_name_off_a_post_and_showing_them_puts_it_back(club, bob, post):
    await solve(bob, await bob.tap(post, "Try it"))
    for hidden in (False, True, False):
        await club.services.accounts.prefer(bob.id, hidden=hidden)
        await club.run_schedule()
        assert ("Bob" in post.text) != hidden


async def test_a_post_that_may_no_longer_be_edited_is_taken_down(club, bob, post):
    await solve(bob, await bob.tap(post, "Try it"))
    await club.run_schedule()
    elsewhere = club.guild.create_text_channel("games")
    await club.services.servers.set_public_channels(club.guild.id, [elsewhere.id])
    assert len(club.posted()) == 1
    await club.services.accounts.erase(bob.id)
    await club.run_schedule()
    assert club.posted() == []


async def test_it_can_be_shared_again_tomorrow(club, bob, post):
    await solve(bob, board := await bob.tap(post, "Try it"))
    club.clock.now += DAY
    assert "Bob shared a puzzle." in (await bob.tap(board, "Share")).text


async def test_next_goes_on_even_after_the_same_puzzle_was_opened_elsewhere(alice):
    await solve(alice, board := await rated(alice))
    await alice.tap(await alice.tap(board, "Share"), "Try it")
    await alice.tap(board, "Next puzzle")
    assert "Your rating" in board.text


async def test_a_shared_one_says_what_would_count_against_its_player(bob, post):
    board = await bob.tap(post, "Try it")
    assert "Give up" in board.labels
    await bob.tap(board, "Hint")
    assert "won't count you" in board.text
    assert messages.control(board.components, "puzzle-next")["disabled"]


async def test_a_lesson_that_gave_way_to_another_game_comes_again(alice):
    await alice.run("puzzle")
    assert "Pied Piper" in (await alice.run("puzzle", game="pied-piper")).text
    assert "Lesson 1 of 4" in (await alice.run("puzzle", game="bisley")).text


async def test_the_answer_comes_in_words_while_the_animator_is_busy(club, alice, monkeypatch):
    monkeypatch.setattr(showing, "_ANIMATION_SECONDS", 0)
    board = await rated(alice)
    async with club.services.workers.animator.turn():
        await alice.tap(board, "Give up")
    assert "The answer" in board.text
    assert not board.message.attachments


async def test_a_post_is_in_the_servers_language_and_a_board_in_the_players(club, alice, bob):
    await club.services.servers.set_language(club.guild.id, "ru")
    board = await rated(alice)
    await miss(alice, board)
    post = await alice.tap(board, "Share")
    build = BISLEY.build.sentence()
    assert build not in post.text
    board = await bob.tap(
        post, custom_id=messages.control(post.components, "puzzle-try")["custom_id"]
    )
    assert build in board.text
    await solve(bob, board)
    await club.run_schedule()
    assert "Bob" in post.text
    assert build not in post.text


async def test_share_keeps_to_the_servers_channels(club, alice):
    elsewhere = club.guild.create_text_channel("games")
    await club.services.servers.set_public_channels(club.guild.id, [elsewhere.id])
    board = await rated(alice)
    assert "Share" not in board.labels
    await miss(alice, board)
    assert "out of this channel" in (await alice.tap(board, "Share")).text
    assert club.posted() == []


async def test_ratings_show_in_compare_and_on_the_leaderboard(club, alice, bob):
    for _ in range(5):
        await solve(alice, await rated(alice))
    rating, _run = await figures(alice)
    compared = (await bob.run("compare", member=alice.actor)).text
    assert re.search(rf"–` `\s*{rating:,}` Puzzle rating\n`\s+0` `\s+5` Puzzle run", compared)
    assert f"Alice · **{rating:,}**" in (await bob.run("leaderboard", by="puzzle-rating")).text
    await bob.tap(nobody := await bob.run("leaderboard"), "Puzzle rating")
    assert "Alice" in nobody.text
    assert "Alice · **5**" in (await bob.run("leaderboard", by="puzzle-run")).text
    await club.services.accounts.prefer(alice.id, hidden=True)
    page = await bob.run("leaderboard", by="puzzle-rating")
    assert "Alice" not in page.text
    assert "Lesson 1" in (await bob.tap(page, "Play a puzzle")).text


async def test_it_is_exported_without_its_answer_and_deleted(club, alice, bob, post):
    await solve(bob, await bob.tap(post, "Try it"))
    board = await rated(alice)
    await alice.tap(post, "Try it")
    exported = await (await alice.run("data export")).upload()
    held = json.loads(exported)
    assert [each["result"] for each in held["puzzle_visits"]] == [None, "solved", None]
    assert held["puzzle_stats"][0]["solved"] == len(held["puzzle_posts"]) == 1
    assert not re.search(rb"c\d+ c\d+", exported)
    await alice.tap(await alice.run("data delete"), "Delete everything")
    await club.run_schedule()
    assert "Someone shared" in post.text
    assert "**1** of 1 solved it at the first try.\n✅ Bob\n" in post.text
    held = await club.services.accounts.export(alice.id)
    assert [name for name in held if name.startswith("puzzle") and held[name]] == []
    assert "no longer here" in (await alice.tap(board, "Hint")).text


async def test_a_text_board_spells_its_cards_out(club, alice):
    await club.services.accounts.prefer(alice.id, text_board=True)
    board = await rated(alice)
    assert "Column 7" in board.text
    assert "Column 8" not in board.text
    for button in ("Hint", "Give up"):
        await alice.tap(board, button)
        assert not board.message.attachments
        assert not re.search("[♠♥♦♣]", board.text + "".join(board.labels))


@cache
def a_late_mistake():
    """A deal's number, moves that lose it near its end, and the puzzle that this makes."""
    for index in range(20):
        number, steps = winnable("bisley", index)
        puzzle = puzzle_at(BISLEY, steps[-3].before)
        for move in builds(BISLEY, puzzle.position) if puzzle else ():
            if (found := puzzle.judge([], move)) and found.is_lost:
                return number, [*(m for step in steps[:-3] for m in step.moves), move], puzzle
    raise AssertionError("no deal can be lost so late")


async def test_a_lost_bisley_becomes_an_unrated_puzzle(club, alice):
    number, moves, puzzle = a_late_mistake()
    game = await alice.run("bisley", deal=number)
    await alice.type(game, format_line(moves))
    await alice.resign(game)
    board = await alice.tap(await alice.tap(game, "Review"), "Solve as a puzzle")
    assert "where it could last be won · unrated" in board.text
    assert (await visit_on(alice, board)).puzzle == puzzle
    await solve(alice, board)
    assert board.labels == ["Next puzzle"]
    assert await figures(alice) is None
    await club.services.accounts.erase(alice.id)
    assert await club.services.database.reads.rows("SELECT * FROM puzzles") == []


async def test_a_tables_loss_gives_each_member_a_puzzle_of_their_own(club, alice, bob, monkeypatch):
    number, moves, _puzzle = a_late_mistake()
    deal = await club.services.dealer.numbered(BISLEY, number)
    monkeypatch.setattr(club.services.dealer, "take_for_good", AsyncMock(return_value=deal))
    table = await alice.run("table")
    await alice.type(table, format_line(moves))
    await alice.tap(await alice.pick(table, "menu", "resign"), "Resign")
    (table,) = alice.followups
    await bob.tap(await bob.tap(table, "Review"), "Solve as a puzzle")
    board = await alice.tap(await alice.tap(table, "Review"), "Solve as a puzzle")
    await club.services.accounts.erase(bob.id)
    await solve(alice, board)


async def test_a_game_lost_too_early_offers_no_puzzle(alice):
    longest = max(starter_deals(BISLEY), key=lambda deal: deal.par)
    game = await alice.run("bisley", deal=longest.number)
    await alice.make(game, longest.line[0])
    await alice.resign(game)
    review = await alice.tap(game, "Review")
    assert "Play from here" in review.labels
    assert "Solve as a puzzle" not in review.labels


def drawn(puzzle, **state):
    visit = Visit(
        id="v", player=1, stored=StoredPuzzle("p", puzzle, Rating()), is_dealt=True, **state
    )
    scene = PuzzleScene.of(puzzle, Look(), visit.last_step, visit.hint)
    message = board_message(visit, scene, b"", None, has_company=True)
    return scene, [item.to_component_dict() for item in message.items]


def test_a_board_is_the_same_whichever_move_is_right():
    for puzzle in shipped_puzzles(BISLEY)[:30]:
        unproven = replace(puzzle, forks=[Fork({}, {})], estimate=0)
        for made in range(puzzle.moves):
            moves = tuple(step.moves[0] for step in puzzle.answer()[:made])
            assert drawn(puzzle, moves=moves) == drawn(unproven, moves=moves)


def test_a_move_is_said_to_uncover_nothing_only_if_its_card_lay_alone():
    for puzzle in shipped_puzzles(BISLEY):
        for move in filter(partial(puzzle.judge, []), builds(BISLEY, puzzle.position)):
            said = messages.words(drawn(puzzle, moves=(move,), stage=Stage.WRONG, gain=-1)[1])
            assert "uncovers nothing" not in said or len(puzzle.position.pile(move.source)) == 1


def test_a_wrong_move_is_told_why_without_proving_the_puzzle_again(monkeypatch):
    monkeypatch.delattr(search.Table, "builds")
    said = {
        messages.words(drawn(puzzle, moves=(move,), stage=Stage.WRONG, gain=-1)[1])
        for puzzle in shipped_puzzles(BISLEY)[:30]
        for move in builds(BISLEY, puzzle.position)
        if puzzle.judge([], move)
    }
    for why in ("no move to make", "lies over", "pinned", "uncovers nothing", "1 move too many"):
        assert any(why in each for each in said), why


async def test_an_old_board_keeps_its_change_apart_from_the_rating_now(alice):
    old = await rated(alice)
    await miss(alice, old)
    change = (await figures(alice))[0] - 1000
    await solve(alice, await rated(alice))
    await alice.tap(old, "Answer")
    now, _run = await figures(alice)
    assert f"For this puzzle **{change}** · Your rating now **{now:,}**" in old.text


async def test_a_hint_says_why(alice):
    board = await rated(alice)
    await alice.tap(board, "Hint")
    assert legible(f"leads to a win. {(await visit_on(alice, board)).why.sentence()}") in board.text


def test_the_knot_that_a_wrong_move_ties_is_ringed():
    visits = (
        Visit(id="v", player=1, stored=StoredPuzzle("p", puzzle), moves=(move,), stage=Stage.WRONG)
        for puzzle in shipped_puzzles(BISLEY)
        for move in builds(BISLEY, puzzle.position)
        if puzzle.judge([], move)
    )
    visit = next(each for each in visits if each.reason_for_loss)
    scene = PuzzleScene.of(visit.puzzle, Look(), visit.last_step)
    assert scene.paint() != scene._replace(knot=visit.reason_for_loss.knot).paint()
