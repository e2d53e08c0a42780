import pytest

from engine import GAMES, PositionError, position_from_json, position_to_json


def dealt(game_id, **changes):
    game = GAMES[game_id]
    return position_to_json(game, game.deal(1)) | changes


def with_first_column(game_id, column):
    return dealt(game_id, columns=[column, *dealt(game_id)["columns"][1:]])


@pytest.mark.parametrize(
    ("game_id", "keys"),
    [
        ("bisley", "columns up down"),
        ("batsford", "columns up stock waste reserve"),
        ("capricieuse", "columns up down redeals"),
        ("klondike", "columns up stock waste"),
        ("freecell", "columns up reserve"),
    ],
)
def test_a_game_has_only_the_keys_it_uses(game_id, keys):
    assert list(dealt(game_id)) == keys.split()


def test_foundations_can_come_in_any_order_and_empty_piles_can_be_left_out():
    data = {"columns": dealt("bisley")["columns"], "up": ["AC", "AH", "AS", "AD"]}
    assert position_from_json(GAMES["bisley"], data) == GAMES["bisley"].deal(1)


@pytest.mark.parametrize(
    ("game_id", "data", "reason"),
    [
        ("bisley", None, "JSON object"),
        ("bisley", [], "JSON object"),
        ("bisley", {}, "13 columns"),
        ("bisley", dealt("bisley-12"), "13 columns"),
        ("bisley", with_first_column("bisley", "7D"), "Column 1 must be a list"),
        ("bisley", with_first_column("bisley", ["10D"]), "Column 1: '10D' is not a card"),
        ("bisley", with_first_column("bisley", [None]), "is not a card"),
        ("bisley", with_first_column("bisley", ["#7D", "2S"]), "cannot hold a face-down"),
        ("bisley", with_first_column("bisley", []), "has 0 of"),
        ("bisley", dealt("bisley", down=["KS"]), "has 2 of KS"),
        ("bisley", dealt("bisley", up=["AS", "AS"]), "too many foundations of spades"),
        ("bisley", dealt("bisley", up=None), "'up' must be a list"),
        ("bisley", dealt("bisley", stock=["2S"]), "no 'stock'"),
        ("bisley", dealt("bisley", redeals=1), "from 0 to 0"),
        ("klondike", with_first_column("klondike", ["#7D"]), "would have turned up"),
        ("klondike", dealt("klondike", waste=["#7D"]), "cannot hold a face-down"),
        ("klondike", dealt("klondike", down=["KS"]), "no 'down'"),
        ("batsford", dealt("batsford", reserve=["QS"]), "3 kings"),
        ("batsford", dealt("batsford", reserve=["KS", "KS", "KH", "KH"]), "3 kings"),
        ("freecell", dealt("freecell", reserve=["2S", "3S", "4S", "5S", "6S"]), "4 cells"),
        *(
            ("perseverance", dealt("perseverance", redeals=redeals), "from 0 to 2")
            for redeals in (3, -1, True, 1.0, "1", None)
        ),
    ],
)
def test_what_is_no_position_is_refused_with_a_reason(game_id, data, reason):
    with pytest.raises(PositionError, match=reason):
        position_from_json(GAMES[game_id], data)
