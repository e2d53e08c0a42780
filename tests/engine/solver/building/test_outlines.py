"""The search of outlines, checked against a search that leaves out nothing."""

from contextlib import suppress
from dataclasses import replace

import pytest

from engine import GAMES
from engine.cards import Pack
from engine.rules.vocabulary import TURN_WASTE_OVER, Build, Ranks, Stock, Suits
from engine.solver import Verdict
from engine.solver.budget import Budget
from engine.solver.building.outlines import find_win_by_outlines, has_outlines
from engine.solver.building.shortening import shorten
from engine.solver.building.states import pack
from engine.solver.building.writing_out import write_out
from tests.engine.small_games import BUILDING, EVERY_GAME
from tests.engine.tables import TooLargeError, can_be_won, scatter, small, wander
from tests.engine.winning import follow

KLONDIKE, BATSFORD = GAMES["klondike"], GAMES["batsford"]
MIXTURES = {
    "klondike": KLONDIKE,
    "klondike-3": GAMES["klondike-3"],
    "batsford": BATSFORD,
    "in-twos": replace(KLONDIKE, stock=Stock(draw=2)),
    "one-pass-in-threes": EVERY_GAME["one-pass-in-threes"],
    "no-stock": replace(KLONDIKE, stock=None, redeal=None),
    "in-suit": replace(KLONDIKE, build=Build(Ranks.DOWN, Suits.SAME)),
    "any-suit": replace(KLONDIKE, build=Build(Ranks.DOWN, Suits.ANY)),
    "reserve-and-redeals": replace(BATSFORD, redeal=TURN_WASTE_OVER),
    "two-decks": replace(BATSFORD, redeal=TURN_WASTE_OVER, reserve=None, pack=Pack(decks=2)),
}
every_mixture = pytest.mark.parametrize("name", MIXTURES)


def decide(game, position, positions=100_000):
    start = pack(game, position)
    found = find_win_by_outlines(game, start, Budget(positions=positions))
    if found.verdict is Verdict.WINNABLE:
        no_circles = shorten(game, start, found.plays, Budget(positions=0))
        follow(game, position, write_out(game, start, no_circles))
    return found.verdict


def test_only_games_whose_runs_can_change_hosts_at_will_have_outlines():
    having = {name for name in BUILDING if has_outlines(EVERY_GAME[name])}
    assert having == {"klondike", "klondike-3", "batsford", "one-pass-in-threes"}
    assert all(map(has_outlines, MIXTURES.values()))


@pytest.mark.slow
@every_mixture
def test_verdicts_agree_with_unpruned_search(name):
    game, verdicts = small(MIXTURES[name], king=5), set()
    for seed in range(120):
        position = scatter(game, seed, columns=2 + seed % 2, cards=9 + seed % 8)
        with suppress(TooLargeError):
            expected = Verdict.WINNABLE if can_be_won(game, position, 300) else Verdict.LOST
            assert decide(game, position) is expected, position
            verdicts.add(expected)
    assert verdicts == {Verdict.WINNABLE, Verdict.LOST}


@every_mixture
def test_a_win_of_a_whole_pack_can_be_played_with_autoplay_on(name):
    game = MIXTURES[name]
    if not game.stock:
        game = small(game, king=7)
        positions = [scatter(game, seed, columns=5, cards=20) for seed in range(4)]
    else:
        positions = [wander(game, seed, moves=10 * seed) for seed in range(4)]
    verdicts = [decide(game, position, positions=1_000) for position in positions]
    assert set(verdicts) != {Verdict.UNKNOWN}


def test_a_loss_drawing_three_is_proven_by_the_loss_drawing_one():
    """Drawing three, this deal has hundreds of thousands of outlines."""
    game = GAMES["klondike-3"]
    assert decide(game, game.deal(263), positions=5_000) is Verdict.LOST
