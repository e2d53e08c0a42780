"""The board that `play` hands to the chat holds no hidden card, and lacks no other."""

import random
from dataclasses import replace

import pytest

from bot.chat.board.last_step import last_step_words
from bot.chat.board.message import scene_of
from bot.model.boards import board_of
from engine import GAMES
from engine.taps.concealing import BLANK
from engine.taps.finding import take_tap
from engine.taps.steps import unseen_after
from render import text_board
from tests.chat.board.test_boards import attempt_at
from tests.engine.tables import with_unseen_cards_shuffled
from tests.render.pictures import pixels

with_hidden_cards = pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.hides_cards], ids=lambda game: game.id
)


def attempts_along(game, seed):
    chance, attempt = random.Random(seed), attempt_at(game, game.deal(seed))
    for _ in range(30):
        fixed, likely, _rare = game.taps(attempt.position, attempt.unseen)
        if attempt.position.is_won or not fixed + likely:
            return
        tap = chance.choice(fixed + likely)
        step = take_tap(game, attempt.position, attempt.unseen, tap, auto=True)
        unseen = unseen_after(attempt.unseen, step)
        attempt = replace(attempt, position=step.after, last_step=step, unseen=unseen)
        yield attempt


@with_hidden_cards
def test_it_is_the_same_whatever_is_hidden(game):
    for seed, attempt in enumerate(attempts_along(game, 3)):
        twin = with_unseen_cards_shuffled(attempt.position, attempt.unseen, seed)
        one, other = (
            board_of(replace(attempt, position=position, last_step=None, number=number), 0)
            for position, number in ((attempt.position, 1), (twin, 2))
        )
        assert one == other


@with_hidden_cards
def test_its_last_step_hides_as_much_and_reads_the_same(game):
    def blanks(position):
        return sum(pile.count(BLANK) for pile in (*position.columns, position.stock))

    for index, attempt in enumerate(attempts_along(game, 4)):
        shown = board_of(attempt, 0).attempt
        step, true = shown.last_step, attempt.position
        hidden = true._replace(stock=true.stock[: attempt.unseen]).cards_hidden
        assert blanks(step.before) == blanks(step.after) == blanks(shown.position) == hidden
        assert last_step_words(game, step) == last_step_words(game, attempt.last_step)
        assert text_board(game, shown.position) == text_board(game, true)
        if index % 10 == 0:
            assert pixels(scene_of(shown).paint()) == pixels(scene_of(attempt).paint())
