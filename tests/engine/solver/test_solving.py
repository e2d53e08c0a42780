import gc
import pickle

import pytest

from engine import GAMES, Card
from engine.apply import apply_line
from engine.coach import starter_deals
from engine.solver import Solution, Verdict, solve
from engine.solver.budget import Budget
from engine.solver.building import search, short_wins
from engine.solver.building.shortening import shorten
from engine.solver.building.states import UP, pack
from engine.solver.building.writing_out import write_out
from engine.solver.dispatch import method_for
from engine.solver.packing import CODES
from engine.taps.following import taps_along
from engine.taps.stock import unseen_since_deal
from tests.engine.examples import every_game_at_length
from tests.engine.tables import sketch, wander
from tests.engine.winning import follow

BISLEY = GAMES["bisley"]


def found_plays(game, position):
    return search.find_win(game, pack(game, position), Budget(positions=4_000)).plays


@every_game_at_length
def test_lines_from_the_middle_of_a_game_agree_with_autoplay(game):
    for seed in range(40):
        position = wander(game, seed, moves=8)
        found = method_for(game).search(position, Budget(positions=4_000))
        if found.verdict is Verdict.WINNABLE:
            break
    follow(game, position, found.line(Budget()))


@pytest.mark.parametrize("number", [1941, 10692, 31465])
def test_famously_hard_freecell_deals_are_won_in_few_positions(number):
    game = GAMES["freecell"]
    start = pack(game, game.deal(number))
    verdict, plays, _ = search.find_win(game, start, Budget(positions=40_000))
    assert verdict is Verdict.WINNABLE
    follow(game, game.deal(number), write_out(game, start, plays))


@pytest.mark.slow
def test_the_famously_lost_freecell_deal_is_proven_lost():
    game = GAMES["freecell"]
    start = pack(game, game.deal(11982))
    assert search.find_win(game, start, Budget(positions=300_000)).verdict is Verdict.LOST


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_hints_win_with_autoplay_on_or_off_and_then_ask_for_no_more(game):
    deal = starter_deals(game)[0]
    start = game.deal(deal.number)
    for auto in (True, False):
        _, last = taps_along(
            game, start, deal.line, unseen_since_deal(game, deal.number, ()), auto=auto
        )[-1]
        assert last.after.is_won
    assert solve(game, last.after, 60) == Solution(Verdict.WINNABLE, ())


def test_a_won_position_needs_no_moves():
    assert solve(BISLEY, sketch("", up="KS KH KD KC"), 1) == Solution(Verdict.WINNABLE, ())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_without_time_the_answer_is_unknown(game):
    assert solve(game, game.deal(1), seconds=0) == Solution(Verdict.UNKNOWN, ())


def test_out_of_memory_the_answer_is_unknown(monkeypatch):
    monkeypatch.setattr(search, "MOST_STATES_HELD", 0)
    assert solve(BISLEY, BISLEY.deal(1), seconds=60).verdict is Verdict.UNKNOWN


def test_the_garbage_collector_is_left_running():
    solve(BISLEY, BISLEY.deal(1), seconds=60)
    assert gc.isenabled()


def test_a_solution_can_cross_to_another_process():
    solution = solve(BISLEY, BISLEY.deal(1), seconds=60)
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_shortening_saves_taps():
    game = GAMES["freecell"]
    before = after = 0
    for position in map(game.deal, range(1, 6)):
        if plays := found_plays(game, position):
            start = pack(game, position)
            before += len(follow(game, position, write_out(game, start, plays)))
            shorter = shorten(game, start, plays, Budget())
            after += len(follow(game, position, write_out(game, start, shorter)))
    assert after < before


def test_circles_are_cut_even_with_no_time_to_shorten():
    game = GAMES["freecell"]
    start = pack(game, sketch("AS 3S 2H", "3C"))
    two = CODES[Card.parse("2H")]
    there, back = (two, 0, 1, 2, 1), (two, 1, 0, 1, 1)
    assert shorten(game, start, [there, back, there], Budget(positions=0)) == [there]


def test_shortening_puts_the_cards_of_a_suit_together():
    game = GAMES["klondike"]
    position = sketch("#JH 5S", "#KD 6S", "#KH 9D", "#QC TC", up="4S")
    five, six, nine = (CODES[Card.parse(code)] for code in ("5S", "6S", "9D"))
    first, second, other = (five, 0, UP, 1, 1), (six, 1, UP, 1, 1), (nine, 2, 3, 1, 1)
    last = (CODES[Card.parse("TC")], 3, 0, 1, 1)
    plays = shorten(game, pack(game, position), [first, other, second, last], Budget())
    assert plays.index(second) == plays.index(first) + 1


def test_shortening_sends_a_card_straight_to_where_it_ends_up():
    game = GAMES["klondike"]
    position = sketch("#JH 5S", "#KD 6H", "#KH 6D", "#QC TC")
    five = CODES[Card.parse("5S")]
    ten = (CODES[Card.parse("TC")], 3, 0, 1, 1)
    roundabout = [(five, 0, 1, 1, 1), ten, (five, 1, 2, 2, 1)]
    assert shorten(game, pack(game, position), roundabout, Budget()) == [(five, 0, 2, 1, 1), ten]


@pytest.mark.parametrize(("seed", "moves"), [(131, 51), (360, 10)])
def test_a_line_is_shortened_rightly_where_autoplay_has_yet_to_run(seed, moves):
    game = GAMES["klondike"]
    position = wander(game, seed, moves)
    assert apply_line(game, position, solve(game, position, 60).line).is_won


def test_a_batsford_line_gets_a_brisker_ending(monkeypatch):
    game = GAMES["batsford"]
    deals = list(map(game.deal, (10, 33, 41, 53, 63, 67)))

    def steps():
        return sum(len(follow(game, deal, solve(game, deal, 60).line)) for deal in deals)

    brisk = steps()
    monkeypatch.setattr(short_wins, "_ENDING_POSITIONS", 0)
    assert brisk < steps()


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["klondike", "klondike-3", "batsford", "capricieuse"])
def test_shortened_lines_agree_with_autoplay_and_take_fewer_taps(game_id):
    game = GAMES[game_id]
    taps = [0, 0]
    for position in map(game.deal, range(1, 9)):
        if plays := found_plays(game, position):
            start = pack(game, position)
            shorter = shorten(game, start, plays, Budget(positions=3_000))
            for index, route in enumerate([plays, shorter]):
                line = write_out(game, start, route)
                follow(game, position, line)
                taps[index] += len(taps_along(game, position, line, len(position.stock), auto=True))
    assert taps[1] < taps[0]
