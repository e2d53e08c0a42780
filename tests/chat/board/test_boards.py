"""What must hold of every board, in every game."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.board.buttons import NEXT_PAGE, PlayButtons
from bot.chat.board.message import board_message, scene_of
from bot.chat.parts.widgets import Message
from bot.model.boards import board_of
from bot.model.games.advice import Advice, AdviceKind
from bot.model.games.attempts import Attempt, Mode
from bot.model.players import Preferences
from engine import GAMES, legal_moves, parse_move
from engine.families.building import BuildingGame
from engine.solver import Verdict
from tests import messages
from tests.engine.tables import wander, with_hidden_cards_shuffled
from tests.slow import every_game_mostly_slow

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
SHORTCUTS = ("suit", "stock", "chain", "run", "finish")
seeded = settings(derandomize=True, deadline=None, max_examples=15, database=None)
walks = given(seed=st.integers(0, 10**6), length=st.integers(0, 120))


def attempt_at(game, position):
    return Attempt(
        id="0123456789abcdef",
        player=1,
        game=game,
        number=1,
        bot_chose=True,
        difficulty="medium",
        mode=Mode.ORDINARY,
        revision=99_999,
        steps=1,
        shown_at=0,
        touched_at=0,
        position=position,
        unseen=len(position.stock),
    )


def components(message):
    return message.view().to_components()


def outline(game, position):
    """What is left of a position once interchangeable things are not told apart."""
    columns = position.columns if position.redeals else sorted(position.columns)
    homes = () if getattr(game, "foundations_meet", False) else (position.up, position.down)
    return str((columns, homes, position.stock, position.waste, position.reserve))


def offered_moves(attempt):
    attempt = replace(attempt, preferences=Preferences(text_board=True))
    found, page = set(), 0
    while True:
        board = components(board_message(board_of(attempt, 0), "_" * 32, None, page=page))
        messages.assert_within_limits(board)
        buttons = {m for m, b in messages.move_buttons(board).items() if not b["disabled"]}
        menu = messages.control(board, "pick") or {"options": []}
        values = {o["value"] for o in menu["options"] if not o["value"].startswith(NEXT_PAGE)}
        if page and values <= found:
            return {parse_move(code) for code in found if not code.startswith(SHORTCUTS)}
        found, page = found | buttons | values, page + 1


def assert_every_move_is_reachable(game, position):
    offered, legal = offered_moves(attempt_at(game, position)), legal_moves(game, position)
    assert offered <= set(legal)
    reached = {outline(game, game.after(position, move)) for move in offered}
    assert reached == {outline(game, game.after(position, move)) for move in legal}


@every_game
@seeded
@walks
def test_every_distinct_move_is_reachable_within_discords_limits(game, seed, length):
    assert_every_move_is_reachable(game, wander(game, seed, length))


def test_over_a_hundred_moves_still_fit():
    def heaped(game, number=1):
        """The opening's cards in four long columns, beside as many spaces as that leaves."""
        opening = game.deal(number)
        heaps = tuple(sum(opening.columns[start::4], ()) for start in range(4))
        return opening._replace(columns=heaps + ((),) * (len(opening.columns) - 4))

    building = [game for game in GAMES.values() if isinstance(game, BuildingGame)]
    game = max(building, key=lambda game: len(legal_moves(game, heaped(game))))
    position = next(
        there
        for there in (heaped(game, number) for number in range(1, 2000))
        if len(legal_moves(game, there)) > 100
    )
    assert_every_move_is_reachable(game, position)


@every_game_mostly_slow
@seeded
@walks
def test_any_hinted_move_gets_a_marked_button(game, seed, length):
    attempt = attempt_at(game, wander(game, seed, length))
    for move in legal_moves(game, attempt.position)[-6:]:
        hinted = replace(attempt, advice=Advice(AdviceKind.HINT, Verdict.WINNABLE, move))
        board = components(Message(PlayButtons(board_of(hinted, 0)).rows()))
        messages.assert_within_limits(board)
        assert messages.hinted(board) == [messages.move_buttons(board)[str(move)]]


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.hides_cards])
@seeded
@walks
def test_hidden_cards_change_nothing_that_is_sent(game, seed, length):
    def sent(position):
        board = board_of(attempt_at(game, position), 0)
        message = board_message(board, "Alice", scene_of(board.attempt).paint())
        return json.dumps(
            [components(message), components(message.without_uploads())]
        ), message.uploads

    position = wander(game, seed, length)
    assert sent(position) == sent(with_hidden_cards_shuffled(position, seed))
