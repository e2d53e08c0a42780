import random

import pytest

from engine import GAMES, legal_moves
from engine.families.building.shortcuts import waste_moves
from engine.moves import Transfer, Turn, Zone
from engine.taps.steps import take_step, unseen_after
from engine.taps.stock import unseen_since_deal, within_reach
from tests.engine.tables import sketch, wander

every_stock = pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.stock], ids=lambda game: game.id
)


@every_stock
def test_the_count_is_of_the_cards_that_never_left_the_stock(game):
    chance, position, moves = random.Random(1), game.deal(5), []
    unseen = unseen_since_deal(game, 5)
    never_turned = list(position.stock)
    for _ in range(300):
        options = legal_moves(game, position)
        options += [Turn.DRAW] * 3 * (Turn.DRAW in options)
        step = take_step(game, position, [chance.choice(options)], unseen=unseen)
        for move in step.moves:
            before, position = position, game.after(position, move)
            if len(position.stock) < len(before.stock):
                del never_turned[len(position.stock) - len(before.stock) :]
        moves += step.moves
        unseen = unseen_after(unseen, step)
        assert unseen == len(never_turned) == unseen_since_deal(game, 5, moves)
        if not unseen and not game.stock_goes_round:
            break
    assert unseen == 0


def test_drawing_seen_cards_again_reveals_no_more():
    game, position = GAMES["klondike"], sketch("8S", stock="2C 3C 4C")
    assert unseen_after(1, take_step(game, position, [Turn.DRAW])) == 1


@pytest.mark.parametrize(
    ("game_id", "unseen", "reached"),
    [
        ("klondike", 0, "3C:1 4C:2 5C:3 6C:4 AC:6"),
        ("klondike", 4, "AC:6"),
        ("klondike-3", 0, "5C:1 6C:2 3C:4"),
        ("klondike-3", 4, ""),
        ("batsford", 0, ""),
    ],
)
def test_what_is_within_reach(game_id, unseen, reached):
    position = sketch("8S", waste="AC 2C", stock="6C 5C 4C 3C")
    found = within_reach(GAMES[game_id], position, unseen)
    assert " ".join(f"{card.code}:{len(turns)}" for card, turns in found) == reached


@pytest.mark.parametrize("game_id", ["batsford", "klondike", "klondike-3"])
def test_the_quick_list_of_waste_moves_is_the_referees(game_id):
    game = GAMES[game_id]
    for seed in range(12):
        position = wander(game, seed, 15 * seed)
        if seed % 2:
            position = position._replace(columns=((), *position.columns[1:]))
        for card in game.pack.faces():
            moves = legal_moves(game, position._replace(waste=(card,)))
            assert waste_moves(game, position, card) == [
                move
                for move in moves
                if isinstance(move, Transfer) and move.source.zone is Zone.WASTE
            ]
