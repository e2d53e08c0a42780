import json

from hypothesis import given, settings
from hypothesis import strategies as st

from engine import (
    legal_moves,
    parse_move,
    position_from_json,
    position_to_json,
    read_moves,
)
from engine.apply import apply_line
from engine.moves import Place, Transfer, Turn, Zone
from engine.notation.labels import label
from engine.notation.lists import play_typed
from engine.notation.spelling import spelling_out
from engine.taps.steps import take_step
from tests.engine.examples import every_game, every_game_at_length
from tests.engine.tables import wander

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=10)
seeds, lengths = st.integers(0, 10**6), st.integers(0, 60)
WORDS = (
    *("c", "col", "w", "r", "f", "d", "up", "down", "home", "cell", "space", "redeal", "to", "of"),
    *("0", "1", "2", "7", "10", "13", "99999999999", "a", "k", "ten", "s", "h", "hearts", "♦"),
    *(" ", " ", " ", ":", "(", ")", "->", ",", "\n", "`", ".", "+", "-"),
)
typings = st.text(max_size=20) | st.lists(st.sampled_from(WORDS), max_size=9).map("".join)


def all_cards(game, position):
    piles = (*position.columns, position.stock, position.waste, position.reserve)
    piles += (game.discards(position) or (),)
    cards = [(card.rank, card.suit) for pile in piles for card in pile]
    cards += [(rank, top.suit) for top in position.up for rank in range(1, top.rank + 1)]
    cards += [(rank, top.suit) for top in position.down for rank in range(top.rank, 14)]
    return sorted(cards)


@every_game
@seeded
@given(seeds, lengths)
def test_no_card_is_lost_or_doubled(game, seed, length):
    pack = sorted(
        [(rank, suit) for rank in range(1, 14) for suit in game.pack.suits] * game.pack.decks
    )
    position = wander(game, seed, length)
    assert all_cards(game, position) == pack
    for move in legal_moves(game, position):
        step = take_step(game, position, [move])
        assert all_cards(game, step.after) == pack
        assert apply_line(game, position, step.moves) == step.after
        game.check(step.after)


@every_game
@seeded
@given(seeds, lengths)
def test_a_position_survives_json(game, seed, length):
    position = wander(game, seed, length)
    text = json.dumps(position_to_json(game, position))
    assert position_from_json(game, json.loads(text)) == position


@every_game_at_length
@seeded
@given(seeds, lengths)
def test_a_printed_move_and_its_label_read_back(game, seed, length):
    position = wander(game, seed, length)
    for move in legal_moves(game, position):
        assert parse_move(str(move)) == move
        assert read_moves(game, position, str(move)) == [move]
        for in_full in (False, True):
            with spelling_out(in_full):
                (meant,) = read_moves(game, position, label(game, position, move))
            assert meant == move or meant == game.stand_in(position, move)


@every_game_at_length
@seeded
@given(seeds, lengths, st.lists(typings, min_size=10, max_size=10))
def test_any_text_gives_legal_moves_or_one_of_three_errors(game, seed, length, texts):
    position = wander(game, seed, length)
    for text in texts:
        steps, error = play_typed(game, position, text)
        assert steps or error.kind in ("unreadable", "illegal", "ambiguous")
        if steps:
            moves = [move for step in steps for move in step.moves]
            assert apply_line(game, position, moves) == steps[-1].after


@every_game_at_length
@settings(seeded, max_examples=5)
@given(seeds, lengths)
def test_refusal_agrees_with_legal_moves(game, seed, length):
    position = wander(game, seed, length)
    places = [Place(Zone.COLUMN, index) for index in range(game.layout.width + 1)]
    places += [Place(zone) for zone in Zone if zone is not Zone.COLUMN]
    named = [
        Place(zone, card=card)
        for zone in (Zone.UP, Zone.DOWN, Zone.RESERVE)
        for card in {*position.up, *position.down, *position.reserve}
    ]
    legal = legal_moves(game, position)
    tried = {*legal, *Turn}
    tried |= {Transfer(source, target) for source in named for target in places}
    tried |= {Transfer(a, b, length) for a in places for b in places for length in (1, 2, 3)}
    assert sorted(str(move) for move in tried if game.refusal(position, move) is None) == sorted(
        map(str, legal)
    )
