from itertools import takewhile

import pytest

from engine import GAMES, legal_moves, parse_move
from engine.coach import guess_tap
from engine.coach.reasons import TooFewCards, reason_for_loss
from engine.families.spider.rules import SpiderRule
from engine.moves import Transfer, Turn
from engine.position import fills_space
from engine.solver.dispatch import method_for
from engine.taps.steps import take_step
from tests.engine.examples import guess
from tests.engine.faults import faults
from tests.engine.small_games import BUILDING, EVERY_GAME, judged_positions, small_game
from tests.engine.tables import LAST_RUN_BUT_ONE, sketch, wander, with_hidden_cards_shuffled

BISLEY = GAMES["bisley"]
KLONDIKE = GAMES["klondike"]


def is_take_back(move):
    return isinstance(move, Transfer) and move.is_take_back


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_guess_is_legal(game):
    for seed in range(4):
        position = wander(game, seed, moves=10 * seed)
        moves = [move for move in legal_moves(game, position) if not is_take_back(move)]
        assert guess(game, position) in (moves or [None])


@pytest.mark.parametrize("name", [name for name in EVERY_GAME if name not in BUILDING])
def test_no_guess_or_simulated_player_is_swayed_by_a_hidden_card(name):
    game, chosen = EVERY_GAME[name], set()
    for seed in range(25):
        position = wander(game, seed, moves=seed)
        shuffled = with_hidden_cards_shuffled(position, seed)
        chosen.add(guess(game, position))
        assert guess(game, position) == guess(game, shuffled)
        for player in method_for(game).grading.players:
            assert player.guesses(position) == player.guesses(shuffled)
    assert len(chosen) > 5


def test_there_is_no_guess_without_a_move():
    assert guess(BISLEY, sketch("4H 6H 5H", up="3H KS KD KC", down="7H")) is None


def test_a_guess_keeps_out_of_positions_to_avoid_while_it_can():
    position = BISLEY.deal(1)
    moves = legal_moves(BISLEY, position)
    results = {move: take_step(BISLEY, position, [move]).after for move in moves}
    first = guess(BISLEY, position)
    assert results[guess(BISLEY, position, [results[first]])] != results[first]
    assert guess(BISLEY, position, set(results.values())) == first


def test_a_guess_turns_up_a_card_rather_than_draw():
    position = sketch("#4C 7H", "8S", stock="2D")
    assert guess(GAMES["batsford"], position) == parse_move("c1 c2")


def test_a_guess_draws_rather_than_shuffle_cards_about():
    position = sketch("8C 7H", "8S", "KD", stock="2D")
    assert guess(GAMES["batsford"], position) is Turn.DRAW


def guesses(game, position, count=40):
    """What a player does who follows one guess after another."""
    visited = {position}
    while len(visited) < count and (move := guess(game, position, visited)):
        yield move
        position = take_step(game, position, [move]).after
        if position in visited:
            return
        visited.add(position)


def test_guesses_never_shuttle_a_card():
    position = sketch("#2C 7S", "#3C 9H", up="6D", waste="5C QD")
    moves = list(guesses(KLONDIKE, position))
    assert moves
    assert not any(map(is_take_back, moves))
    assert guess(KLONDIKE, position._replace(waste=())) is None


def test_guesses_shuttle_no_card_in_the_reference_cases():
    for game, _, position, _ in faults("guess-shuttles-a-card"):
        moves = list(guesses(game, position))
        assert moves
        assert not any(map(is_take_back, moves))


@pytest.mark.parametrize(
    ("stock", "unseen", "code"),
    [("7H 2D", 0, "stock 2 c1"), ("AH 2D", 0, "stock 2 up"), ("7H 2D", 2, "draw")],
)
def test_a_guess_takes_a_card_from_the_stock_in_one_tap_once_it_is_seen(stock, unseen, code):
    assert guess_tap(KLONDIKE, sketch("#4C 8S", stock=stock), unseen).code == code


SPIDER = GAMES["spider-1"]


def test_spider_keeps_a_finished_run_whose_cards_are_needed_to_draw():
    position = LAST_RUN_BUT_ONE
    likely = SPIDER.taps(position, 10).likely
    assert likely
    assert all(fills_space(position, tap.moves[0]) for tap in likely)
    assert SPIDER.reminder(position) is SpiderRule.RUN_MUST_WAIT
    assert reason_for_loss(SPIDER, SPIDER.after(position, parse_move("c2:13 up"))) == TooFewCards()
    before_drawing = list(takewhile(lambda move: move is not Turn.DRAW, guesses(SPIDER, position)))
    assert len(before_drawing) == position.columns.count(())
    assert not any(move.goes_home for move in before_drawing)


@pytest.mark.parametrize("name", ["bisley", "golf", "pyramid", "freecell"])
def test_a_guess_never_walks_into_a_loss_in_plain_view(name):
    game, traps = small_game(name), 0
    for position, is_winnable in judged_positions(name):
        if is_winnable and not position.is_won:
            steps = {
                move: take_step(game, position, [move], auto=False)
                for move in legal_moves(game, position)
            }
            losing = [
                m for m, s in steps.items() if not s.reveals and reason_for_loss(game, s.after)
            ]
            traps += len(losing)
            assert guess(game, position) not in losing
    assert traps
