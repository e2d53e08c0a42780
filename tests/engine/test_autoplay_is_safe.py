"""Autoplay against exhaustive search: it must never turn a winnable position into a lost one."""

from collections import Counter

from engine.autoplay import autoplay
from engine.rules import Suits
from tests.engine.examples import every_game
from tests.engine.tables import (
    TooLargeError,
    can_be_won,
    scatter,
    small,
    with_hidden_cards_shuffled,
)

FEWEST_TABLES, MOST_TABLES = 400, 3_000
WINS_WANTED = 25
SEARCH_LIMIT = 200


def audits(game):
    """For each position where autoplay acts and leaves work to do, what the search makes of it.

    The tables are cramped, since with room to spare even a reckless move does no harm.
    """
    wins = 0
    for seed in range(MOST_TABLES):
        if seed >= FEWEST_TABLES and wins >= WINS_WANTED:
            return
        little = small(game, king=6 + seed % 2)
        position = scatter(little, seed, columns=3 if seed % 5 == 0 else 2, cards=6 + seed % 3)
        moves, then = autoplay(little, position)
        if not moves or then.is_won:
            continue
        try:
            if can_be_won(little, then, SEARCH_LIMIT):
                wins += 1
                yield "still winnable"
            else:
                yield "spoilt" if can_be_won(little, position, SEARCH_LIMIT) else "lost anyway"
        except TooLargeError:
            yield "undecided"


@every_game
def test_autoplay_never_spoils_a_winnable_position(game):
    found = Counter(audits(game))
    assert found["spoilt"] == 0
    assert found["still winnable"] >= WINS_WANTED


@every_game
def test_the_same_check_catches_a_reckless_rule(game, monkeypatch):
    monkeypatch.setattr("engine.autoplay.is_safe", lambda game, position, move: True)
    # Building in suit with no take-backs, every foundation move really is safe.
    harmless = game.build.suits is Suits.SAME and not game.foundations.take_back
    assert ("spoilt" in audits(game)) != harmless


@every_game
def test_autoplay_does_not_look_at_hidden_cards(game):
    """Its first move is made before anything is turned up, so cannot depend on what is."""
    little, acted = small(game, king=5), 0
    for seed in range(100):
        position = scatter(little, seed, columns=4, cards=10)
        twin = with_hidden_cards_shuffled(position, seed)
        first = autoplay(little, position)[0][:1]
        assert autoplay(little, twin)[0][:1] == first
        acted += len(first)
    assert acted >= 10
