from hashlib import sha256

import pytest

from engine import GAMES, position_to_json
from engine.cards import Pack
from engine.rules.dealing import DealPattern, rows
from tests.engine.examples import every_game, played
from tests.engine.tables import pile, sketch

NUMBERS = (1, 31_999, 32_000, 999_999_999)
FINGERPRINTS = {
    "bisley": "e3881a7bc44c",
    "bisley-12": "d88c6e35b250",
    "pied-piper": "e3881a7bc44c",
    "batsford": "716deb89dd0d",
    "bakers-dozen": "3f8529b2c103",
    "capricieuse": "f4c5bc6b3ead",
    "martha": "5150d5236a19",
    "perseverance": "5805286f415f",
    "klondike": "5ff52bf2de91",
    "klondike-3": "5ff52bf2de91",
    "freecell": "fb7379491191",
    "tripeaks": "d1bccc0b9bd7",
    "pyramid": "9525e8c1449c",
    "golf": "4eadc1f33e8c",
    "spider-1": "b2bbfe7b6372",
    "spider-2": "e9d8d8edae51",
}


def test_freecell_deal_1_is_microsofts():
    assert GAMES["freecell"].deal(1) == sketch(
        "JD KD 2S 4C 3S 6D 6S",
        "2D KC KS 5C TD 8S 9C",
        "9H 9S 9D TS 4S 8D 2H",
        "JC 5S QD QH TH QS 6H",
        "5D AD JS 4H 8H 6C",
        "7H QC AS AC 2C 3D",
        "7C KH AH 4D JH 8C",
        "5H 3H 3C 7S 7D TC",
    )


@every_game
def test_a_deal_number_never_changes_its_cards(game):
    deals = [position_to_json(game, game.deal(number)) for number in NUMBERS]
    assert sha256(str(deals).encode()).hexdigest()[:12] == FINGERPRINTS.get(game.id)


@pytest.mark.parametrize(
    ("game_id", "depths", "home", "stock", "face_down"),
    [
        ("bisley", [3] * 4 + [4] * 9, 4, 0, 0),
        ("bisley-12", [4] * 12, 4, 0, 0),
        ("pied-piper", [3] * 4 + [4] * 9, 4, 0, 0),
        ("batsford", list(range(1, 11)), 0, 49, 45),
        ("bakers-dozen", [4] * 13, 0, 0, 0),
        ("capricieuse", [8] * 12, 8, 0, 0),
        ("martha", [4] * 12, 4, 0, 24),
        ("perseverance", [4] * 12, 4, 0, 0),
        ("klondike", list(range(1, 8)), 0, 24, 21),
        ("klondike-3", list(range(1, 8)), 0, 24, 21),
        ("freecell", [7] * 4 + [6] * 4, 0, 0, 0),
    ],
)
def test_the_shape_of_each_deal(game_id, depths, home, stock, face_down):
    deal = GAMES[game_id].deal(617)
    assert list(map(len, deal.columns)) == depths
    assert len(deal.up + deal.down) == home
    assert (len(deal.stock), deal.cards_hidden, deal.waste) == (stock, stock + face_down, ())


def test_marthas_first_and_third_rows_are_face_down():
    for column in GAMES["martha"].deal(1).columns:
        assert [card.face_down for card in column] == [True, False, True, False]


def test_bakers_dozen_sinks_its_kings():
    arrange = GAMES["bakers-dozen"].layout.arrange_column
    assert arrange(pile("5S 9S 2S KS")) == pile("KS 9S 2S 5S")
    assert arrange(pile("5S KH 2S KS")) == pile("KH KS 2S 5S")


def test_what_the_rows_leave_is_the_stock_with_the_next_card_on_top():
    deal = DealPattern(rows(1, columns=2)).lay_out(Pack(), 1)
    assert deal.columns == (pile("JD"), pile("2D"))
    assert deal.stock[-2:] == pile("JC 9H")


@every_game
@pytest.mark.parametrize("number", [0, -1, 1_000_000_000])
def test_a_number_out_of_range_is_refused(game, number):
    with pytest.raises(ValueError, match="1 to 999,999,999"):
        game.deal(number)


def test_capricieuse_gathers_from_the_right_and_deals_round():
    position = sketch("2S 3S 4S", "", "5H 6H", redeals=2)
    assert played("capricieuse", position, "redeal") == sketch("5H 3S", "6H 4S", "2S", redeals=1)


def test_perseverance_gathers_from_the_left_in_packets_of_four():
    position = sketch("2S 3S 4S 5S 6S", "7H", "", redeals=1)
    assert played("perseverance", position, "redeal") == sketch("3S 4S 5S 6S", "7H 2S", "")


def test_perseverance_gives_a_fifth_card_to_the_first_columns_after_a_take_back():
    position = sketch("2S 3S 4S 5S", "6H 7H 8H 2H AH", redeals=1)
    assert played("perseverance", position, "redeal") == sketch("2S 3S 4S 5S 7H", "8H 2H AH 6H")


@pytest.mark.parametrize(("game_id", "draws"), [("klondike", 24), ("klondike-3", 8)])
def test_klondikes_stock_comes_round_in_the_same_order_without_end(game_id, draws):
    deal = GAMES[game_id].deal(1)
    assert played(game_id, deal, ",".join((["draw"] * draws + ["redeal"]) * 4)) == deal
