import random

import pytest

from engine import GAMES, legal_moves
from engine.families.building import BuildingGame
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.players import players_for
from engine.solver.building.states import pack, unpack
from engine.solver.building.tuning import tuning_for
from engine.solver.building.writing_out import as_move
from tests.engine.tables import wander, with_hidden_cards_shuffled

BUILDING = [game for game in GAMES.values() if isinstance(game, BuildingGame)]
HIDING = [game for game in BUILDING if game.hides_cards]


def first_play(player, game, position, seed):
    return next((play for play, _ in player.play(pack(game, position), random.Random(seed))), None)


@pytest.mark.parametrize("game", HIDING, ids=lambda game: game.id)
def test_no_choice_depends_on_a_hidden_card(game):
    assert tuning_for(game).rated_by_players
    chosen = set()
    for seed in range(40):
        position = wander(game, seed, moves=seed)
        shuffled = with_hidden_cards_shuffled(position, seed)
        for player in players_for(game):
            play = first_play(player, game, position, seed)
            assert play == first_play(player, game, shuffled, seed)
            chosen.add(play)
    assert len(chosen) > 10


@pytest.mark.parametrize("game", BUILDING, ids=lambda game: game.id)
def test_every_play_is_one_legal_move(game):
    state = pack(game, game.deal(1))
    played = list(players_for(game)[0].play(state, random.Random(0)))
    assert played
    for play, then in played:
        assert as_move(packed_game_for(game), state, play) in legal_moves(game, unpack(game, state))
        state = then


def test_the_players_differ_in_more_than_their_luck():
    game = GAMES["batsford"]
    start = pack(game, game.deal(1))
    games = {tuple(player.play(start, random.Random(0))) for player in players_for(game)}
    assert len(games) == len(players_for(game))
