"""An Undo that only costs points, and the question before any other help."""

import pytest

from bot.model.deals import DealRequest
from bot.model.events.ranking import merit
from bot.play.refusals import UnconfirmedError
from engine import GAMES
from engine.moves import Turn
from engine.taps.steps import steps_along
from tests.deals import BISLEY, careless_way_to_a_dead_end
from tests.play.acting import ALICE, BOB, deal, first_move, hint, known_line, resign, win


async def slip(services, player, attempt):
    move = attempt.game.taps(attempt.position, attempt.unseen).likely[-1].moves[0]
    return await services.moves.undo(
        player, (await services.moves.move(player, attempt.seen, move)).seen
    )


@pytest.mark.parametrize(("slips", "expected"), [(0, 100), (1, 95), (3, 85)])
async def test_each_slip_takes_five_from_a_perfect_game(services, slips, expected):
    attempt = await services.daily.play(ALICE, BISLEY)
    for _ in range(slips):
        attempt = await slip(services, ALICE, attempt)
    won = await win(services, ALICE, attempt)
    assert (won.score, won.is_clean_win) == (expected, not slips)
    quitter = await first_move(services, BOB, await services.daily.play(BOB, BISLEY))
    assert merit(won) < merit(await resign(services, BOB, quitter))


async def test_slips_take_nothing_from_what_was_reached_before_them(services):
    attempt = await services.daily.play(ALICE, BISLEY)
    for step in steps_along(BISLEY, attempt.position, await known_line(services, attempt))[:-2]:
        attempt = await services.moves.move(ALICE, attempt.seen, step.moves[0])
    reached = attempt.score
    for _ in range(20):
        attempt = await slip(services, ALICE, attempt)
    assert not attempt.has_points_at_stake
    assert (await win(services, ALICE, attempt)).score == reached > 0


async def test_a_slip_after_help_brings_no_points_back(services):
    attempt = await hint(services, ALICE, await services.daily.play(ALICE, BISLEY))
    won = await win(services, ALICE, await slip(services, ALICE, attempt))
    assert (won.score, won.slips, won.assists) == (0, 0, 2)


@pytest.mark.parametrize("game", ["klondike", "golf", "tripeaks", "pyramid", "spider-1", "martha"])
async def test_undoing_a_tap_that_showed_a_new_card_asks_and_then_stops_the_score(services, game):
    attempt = await services.daily.play(ALICE, GAMES[game])
    for step in steps_along(attempt.game, attempt.position, await known_line(services, attempt)):
        attempt, _ = await services.moves.type_moves(ALICE, attempt.seen, str(step.moves[0]))
        if attempt.last_step.reveals:
            break
        assert attempt.can_slip
    with pytest.raises(UnconfirmedError):
        await services.moves.undo(ALICE, attempt.seen)
    undone = await services.moves.undo(ALICE, attempt.seen, confirmed=True)
    assert (undone.is_scoring, undone.slips, undone.score) == (False, 0, attempt.score)


async def test_drawing_a_card_seen_before_is_only_a_slip(services):
    await services.accounts.prefer(ALICE.id, autoplay=False)
    attempt = await services.daily.play(ALICE, GAMES["klondike"])
    for turn in [Turn.DRAW] * 24 + [Turn.REDEAL, Turn.DRAW]:
        attempt = await services.moves.move(ALICE, attempt.seen, turn)
    for _ in range(2):
        attempt = await services.moves.undo(ALICE, attempt.seen)
    assert (attempt.slips, attempt.is_scoring, attempt.can_slip) == (2, True, False)


@pytest.mark.parametrize("kind", ["hint", "check", "rewind"])
async def test_the_first_help_asks_only_while_points_are_at_stake(services, kind):
    ask = getattr(services.coach, kind)
    attempt = await first_move(services, ALICE, await services.daily.play(ALICE, BISLEY))
    with pytest.raises(UnconfirmedError):
        await ask(ALICE, attempt.seen)
    helped = (await ask(ALICE, attempt.seen, confirmed=True)).attempt
    assert (helped.assists, helped.is_scoring) == (1, False)
    await ask(ALICE, helped.seen)
    ordinary = await first_move(services, BOB, await deal(services, BOB, BISLEY, DealRequest()))
    assert (await ask(BOB, ordinary.seen)).attempt.assists == 1


@pytest.mark.parametrize("allows_slips", [True, False])
async def test_a_dead_end_has_points_at_stake_only_if_a_slip_leads_out(services, allows_slips):
    await services.daily.play(BOB, BISLEY)
    await services.database.writes.run("UPDATE events SET allows_slips = :n", n=int(allows_slips))
    attempt = await services.daily.play(ALICE, BISLEY)
    for move in careless_way_to_a_dead_end(attempt.position):
        attempt = await services.moves.move(ALICE, attempt.seen, move)
    assert attempt.has_points_at_stake == allows_slips
    assert (await services.moves.undo(ALICE, attempt.seen)).is_scoring == allows_slips
