import pytest

from engine import GAMES, legal_moves
from engine.families.building.choices import choices
from engine.moves import Transfer
from tests.engine.examples import every_building_game, texts
from tests.engine.tables import sketch, wander, with_hidden_cards_shuffled


@pytest.mark.parametrize(
    ("game_id", "position", "likely", "rare"),
    [
        pytest.param(
            "bisley", sketch("2C 7D", "8D", "2S", up="AS"), "c3 up,c1 c2,c2 c1", "", id="home first"
        ),
        pytest.param("bisley", sketch("7D", up="6D", down="8D"), "c1 up", "", id="one way home"),
        pytest.param("capricieuse", sketch("7D", up="6D"), "c1 up", "up:6D c1", id="take-back"),
        pytest.param(
            "batsford", sketch("2D KS", "", "", ""), "c1 c2,c1 r", "", id="spaces are one"
        ),
        pytest.param("klondike", sketch("KS QD", ""), "", "c1:2 c2", id="space to space"),
        pytest.param("klondike", sketch("8S 7D", "8C"), "", "c1 c2", id="frees nothing"),
        pytest.param("klondike", sketch("8S 7D", "8C", up="7S"), "c1 c2", "", id="frees a card"),
        pytest.param("klondike", sketch("#8S 7D", "8C"), "c1 c2", "", id="turns a card up"),
        pytest.param(
            "bakers-dozen", sketch("8S 7D", "8C", "9H"), "c1 c2,c2 c3", "", id="frees a host"
        ),
        pytest.param(
            "klondike", sketch("7D", "8C", waste="7H"), "w c2,c1 c2", "", id="waste first"
        ),
        pytest.param(
            "batsford",
            sketch("5C KS", "#2D KH", "3C 7D", "8S", waste="KD"),
            "w r,c2 r,c3 c4,c1 r",
            "",
            id="freeing a card before parking a king",
        ),
        pytest.param(
            "batsford",
            sketch("5C KS", "AH KH", ""),
            "c2 c3,c2 r,c1 c3,c1 r",
            "",
            id="freeing a card for home first",
        ),
        pytest.param(
            "capricieuse",
            sketch("2C 7D", "", "", redeals=1),
            "c1 c2",
            "c1 c3",
            id="spaces differ before a redeal",
        ),
    ],
)
def test_what_is_offered(game_id, position, likely, rare):
    offered = choices(GAMES[game_id], position)
    assert [",".join(texts(moves)) for moves in offered] == [likely, rare]


def outcome(game, position, move):
    """What a move leads to, but for which space it filled or which foundation closed a suit."""
    then = game.after(position, move)
    columns = then.columns if then.redeals else sorted(then.columns)
    home = () if game.foundations_meet else (then.up, then.down)
    return tuple(columns), then.waste, then.reserve, home


@every_building_game
def test_every_distinct_move_is_offered_once(game):
    for seed in range(12):
        position = wander(game, seed, 5 * seed)
        likely, rare = choices(game, position)
        moves = [move for move in legal_moves(game, position) if isinstance(move, Transfer)]
        assert len({*likely, *rare} & set(moves)) == len(likely + rare)
        assert {outcome(game, position, move) for move in likely + rare} == {
            outcome(game, position, move) for move in moves
        }
        assert choices(game, with_hidden_cards_shuffled(position, seed)) == (likely, rare)
