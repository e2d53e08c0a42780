import pytest

from engine import GAMES
from engine.rules.numbering import DealError, Numbering, number_of
from tests.engine.examples import every_game
from tests.engine.tables import pile
from tests.reference import reference

FREECELL, MICROSOFT = GAMES["freecell"], Numbering.MICROSOFT


def microsofts(number):
    return FREECELL.deal(FREECELL.deal_key(number, MICROSOFT))


def test_microsofts_numbers_go_on_past_31999():
    assert microsofts(32_000).columns[0] == pile("QD 3S 8C JH 3D 6H TC")
    assert microsofts(32_000) != FREECELL.deal(32_000)


def test_microsofts_deals_in_the_reference():
    cases = [c for c in reference("faults.jsonl") if c["kind"] == "freecell-number-not-microsofts"]
    assert cases
    for case in cases:
        expected = case["expected"]["with Microsoft numbering"]["column_1"]
        assert [card.code for card in microsofts(case["deal"]).columns[0]] == expected


@pytest.mark.parametrize(
    ("number", "numbering", "key", "is_microsofts"),
    [
        (31_999, Numbering.PYSOL, 31_999, True),
        (32_000, Numbering.PYSOL, 32_000, False),
        (999_999_999, Numbering.PYSOL, 999_999_999, False),
        (32_000, MICROSOFT, 1_000_032_000, True),
        (1_000_000, MICROSOFT, 1_001_000_000, True),
    ],
)
def test_a_key_never_changes_and_reads_back(number, numbering, key, is_microsofts):
    assert FREECELL.deal_key(number, numbering) == key
    assert number_of(key) == (number, numbering)
    assert FREECELL.is_microsoft_deal(key) == is_microsofts


def test_cards_that_both_numberings_share_have_one_key():
    assert FREECELL.deal_key(31_999, MICROSOFT) == 31_999


@pytest.mark.parametrize("number", [0, -1, 1_000_001])
def test_microsofts_numbers_stop_at_a_million(number):
    with pytest.raises(DealError, match="1 to 1,000,000,"):
        FREECELL.deal_key(number, MICROSOFT)


@pytest.mark.parametrize("key", [1_000_000_001, 1_000_031_999, 1_001_000_001])
def test_no_other_integer_is_a_key(key):
    with pytest.raises(DealError):
        FREECELL.deal(key)


@every_game
def test_only_freecell_has_microsofts_numbers(game):
    assert game.is_microsoft_deal(1) == (game is FREECELL)
    if game is not FREECELL:
        with pytest.raises(DealError, match="no Microsoft deal numbers"):
            game.deal(1_000_032_000)
