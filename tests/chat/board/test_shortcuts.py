"""Fewer taps, with each control in its place."""

import random
from dataclasses import replace

import pytest

from bot.chat.board.buttons import PlayButtons
from bot.chat.board.last_step import last_step_words
from bot.chat.parts.widgets import Message
from bot.model.boards import board_of, ways_out
from bot.model.players import Preferences
from engine import GAMES
from engine.moves import Turn
from engine.offers import DeadEnd
from engine.taps.finding import TapKind, take_tap
from engine.taps.steps import take_step, unseen_after
from tests import messages
from tests.chat.board.test_boards import attempt_at, components
from tests.slow import every_game_mostly_slow


def played_at_random(game, seed, *, autoplay):
    chance, attempt = random.Random(seed), attempt_at(game, game.deal(seed))
    attempt = replace(attempt, preferences=Preferences(autoplay=autoplay))
    for _ in range(80):
        fixed, likely, _rare = game.taps(attempt.position, attempt.unseen)
        if attempt.position.is_won or not fixed + likely:
            return
        yield attempt
        tap = chance.choice(fixed + likely)
        step = take_tap(game, attempt.position, attempt.unseen, tap, auto=autoplay)
        attempt = replace(attempt, position=step.after, unseen=unseen_after(attempt.unseen, step))


def stuck_or_not(attempt):
    view = board_of(attempt, 0)
    return [
        replace(view, dead_end=end, ways_out=ways_out(attempt, is_stuck=end is not None))
        for end in (None, DeadEnd.ONLY_CIRCLES)
    ]


def purpose(button):
    verb, _attempt, _revision, *code = button["custom_id"].split("|")
    return {"draw": "turn", "redeal": "turn", "finish": "home", "home": "home", "skip": "skip"}.get(
        "".join(code), verb
    )


@every_game_mostly_slow
@pytest.mark.parametrize("autoplay", [True, False])
def test_a_control_keeps_its_place(game, autoplay):
    places = {}
    for seed in range(1, 4):
        for attempt in played_at_random(game, seed, autoplay=autoplay):
            for view in stuck_or_not(attempt):
                board = components(Message(PlayButtons(view).rows()))
                messages.assert_within_limits(board)
                assert len(board[0]["components"]) == 4
                for place, button in enumerate(messages.of_type(board, messages.BUTTON)):
                    places.setdefault(place, set()).add(purpose(button))
    steady = {"undo", "hint", "check", "type", "turn", "skip"}
    if game.steady_shortcuts([], auto=autoplay):
        steady.add("home")
    assert all(len(found) == 1 for found in places.values() if found & steady)


@every_game_mostly_slow
def test_every_shortcut_is_on_the_board_and_a_risky_one_says_so(game):
    for attempt in played_at_random(game, 5, autoplay=False):
        board = components(Message(PlayButtons(stuck_or_not(attempt)[0]).rows()))
        fixed, likely, _rare = game.taps(attempt.position, attempt.unseen)
        buttons = [b for b in messages.of_type(board, messages.BUTTON) if not b["disabled"]]
        menu = messages.control(board, "pick") or {"options": []}
        codes = {part for b in buttons for part in b["custom_id"].split("|")}
        assert {tap.code for tap in fixed + likely[:24]} <= codes | {
            o["value"] for o in menu["options"]
        }
        is_risky = any(tap.is_risky for tap in fixed)
        assert ("All home (risky)" in messages.labels(board)) == is_risky


async def test_a_card_of_the_stock_is_one_tap_once_seen_and_not_after_an_undo(alice):
    def stock_buttons():
        return [label for label in board.labels if "(stock)" in label]

    board = await alice.run("play", game="klondike", deal=7)
    assert stock_buttons() == []
    await alice.type(board, "d," * 24)
    label = stock_buttons()[0]
    await alice.tap(board, label)
    assert f"Last: {label.split()[0]} → " in board.text
    await alice.pick(board, "menu", "restart")
    await alice.tap(board, "Restart")
    assert stock_buttons() == []


def test_cards_that_a_tap_draws_past_are_named():
    game = GAMES["batsford"]
    step = take_step(game, game.deal(1), [Turn.DRAW] * 3, auto=False)
    drawn = ", ".join(map(str, step.after.waste))
    assert last_step_words(game, step) == f"Last: Draw ×3\n-# Drew {drawn}"


async def test_hint_marks_the_shortcut_where_one_applies(club, alice):
    board, kinds = await alice.run("play", game="klondike"), set()
    while "You win!" not in board.text:
        await alice.tap(board, "Hint")
        kinds.add((await club.services.moves.last_touched(alice.actor)).hint.kind)
        await alice.tap(board, custom_id=messages.hinted(board.components)[0]["custom_id"])
    assert kinds - {TapKind.MOVE}


async def test_a_shortcut_can_be_typed_by_its_label(alice):
    await alice.run("batsford", deal=1)
    assert "Last: Draw" in (await alice.run("move", moves="Draw until playable")).text
