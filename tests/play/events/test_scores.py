"""One score for every event."""

import random

import pytest

from bot.model.events.ranking import merit
from bot.model.games.scoring import points
from bot.model.times import DAY, SECOND, date_of
from engine import GAMES, Position
from engine.coach import starter_deals
from engine.taps.steps import steps_along
from tests.deals import BISLEY
from tests.play.acting import ALICE, BOB, HERE, hint, known_line, resign, win

WON = Position(())


@pytest.mark.parametrize(
    ("moves", "par", "expected"),
    [(56, 56, 100), (50, 56, 100), (57, 56, 98), (221, 220, 99), (67, 56, 80), (900, 56, 80)],
)
def test_a_win_is_worth_80_and_par_the_rest(moves, par, expected):
    assert points(BISLEY, WON, moves, par) == expected


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_card_sent_home_counts_and_no_number_of_them_equals_a_win(game):
    deal = starter_deals(game)[0]
    start = game.deal(deal.number)
    assert points(game, start, 0, deal.par) == 0
    for step in steps_along(game, start, deal.line)[:-1]:
        earned = points(game, step.after, 0, deal.par)
        assert bool(earned) == (game.cards_placed(step.after) > 0)
        assert earned or step.after.cards_left >= start.cards_left
        assert earned <= 60


@pytest.mark.parametrize("game", ["bisley", "klondike", "freecell"])
async def test_following_hints_never_outranks_a_card_sent_home_unaided(services, clock, game):
    game, chance = GAMES[game], random.Random(game)
    helped = await services.daily.play(ALICE, game)
    while helped.is_open:
        helped = await hint(services, ALICE, helped)
        helped = await services.moves.tap(ALICE, helped.seen, helped.hint.code)
    unaided = await services.daily.play(BOB, game)
    for move in await known_line(services, unaided):
        unaided = await services.moves.move(BOB, unaided.seen, move)
        if unaided.position.cards_left < game.cards_to_go:
            break
    clock.now += chance.randrange(3600) * SECOND
    await resign(services, BOB, unaided)
    ranked = (await services.daily.results(ALICE, helped.event, game)).standings
    assert [(each.name, bool(each.attempt.score)) for each in ranked] == [
        ("Bob", True),
        ("Alice", False),
    ]
    assert await services.streaks.up_to(ALICE.id, helped.day) == 1


async def test_the_score_stops_at_the_first_assist_and_finishing_only_breaks_the_tie(services):
    finished = []
    for player, ending in ((ALICE, resign), (BOB, win)):
        attempt = await services.daily.play(player, BISLEY)
        line = await known_line(services, attempt)
        for step in steps_along(BISLEY, attempt.position, line)[:-2]:
            attempt = await services.moves.move(player, attempt.seen, step.moves[0])
        earned = attempt.score
        finished.append(await ending(services, player, await hint(services, player, attempt)))
    assert [each.score for each in finished] == [earned, earned]
    assert 0 < earned <= 60
    assert merit(finished[1]) < merit(finished[0])


async def test_an_undo_keeps_what_was_earned(services):
    attempt = await services.daily.play(ALICE, BISLEY)
    line = await known_line(services, attempt)
    while not attempt.score:
        attempt = await services.moves.move(ALICE, attempt.seen, line[attempt.moves])
    assert (await services.moves.undo(ALICE, attempt.seen)).score == attempt.score


async def test_an_event_from_before_scores_keeps_its_ranking(services):
    quitter = await services.daily.play(ALICE, BISLEY)
    await services.database.writes.run("UPDATE events SET is_scored = 0")
    await services.database.writes.run("UPDATE attempts SET score = NULL")
    helped = await hint(services, BOB, await services.daily.play(BOB, BISLEY))
    assert (await win(services, BOB, helped)).score is None
    await resign(services, ALICE, quitter)
    assert [s.name for s in (await services.daily.results(ALICE, quitter.event)).standings] == [
        "Bob",
        "Alice",
    ]
    assert not await services.seasons.has_begun(HERE)


async def test_the_daily_grows_harder_through_the_week_and_takes_some_taps(services, clock):
    clock.now += (7 - date_of(clock.now).weekday()) * DAY
    levels = []
    for _ in range(7):
        attempt = await services.daily.play(ALICE, BISLEY)
        assert len(steps_along(BISLEY, attempt.position, await known_line(services, attempt))) >= 9
        levels.append(attempt.difficulty)
        clock.now += DAY
    assert levels == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
