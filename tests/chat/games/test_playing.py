import pytest

from bot.chat.plumbing.client import BisleyClient
from bot.cli.services import open_services
from bot.cli.wiring import Bot
from bot.play.games import dealer
from bot.store.games import deals
from engine import GAMES
from engine.coach import starter_deals
from engine.notation.labels import label
from tests import messages
from tests.chat.acting import win_cleanly
from tests.chat.conftest import Shown
from tests.deals import BISLEY, played_into_a_dead_end, taps, winnable
from tests.render.pictures import pixels
from tests.slow import slow_but_for


async def test_bisley_is_won_by_buttons_with_a_fresh_picture_each_move(club, alice):
    number, steps = winnable("bisley")
    board = await alice.run("bisley", deal=number)
    assert f"**Bisley** · deal {number} · 0 moves" in board.text
    pictures = [await board.upload()]
    for move in taps(steps):
        requests = len(club.env.http_requests)
        await alice.make(board, move)
        assert len(club.env.http_requests) == requests + 1
        pictures.append(await board.upload())
    assert len(set(pictures)) == len(steps) + 1
    assert "You win! You're awesome." in board.text
    stats = await alice.run("stats")
    assert (
        "Games played **1** · Win percentage **100%** · Wins **1** · Losses **0** · "
        "Current streak **1** · Best streak **1**"
    ) in stats.text
    assert "0 moves" in (await alice.tap(board, "Next deal")).text
    assert "You win!" in board.text


async def test_bisley_is_won_by_typing(club, alice):
    number, steps = winnable("bisley")
    await alice.run("bisley", deal=number)
    for step in steps:
        board = await alice.run("move", moves=label(BISLEY, step.before, step.moves[0]))
    assert "You win!" in board.text
    assert len(club.posted()) == 1


async def test_a_whole_game_can_be_typed_into_the_form(alice):
    number, steps = winnable("bisley")
    board = await alice.run("bisley", deal=number)
    await alice.type(board, "\n".join(str(move) for step in steps for move in step.moves))
    assert "You win!" in board.text


@pytest.mark.slow
async def test_batsford_is_won(alice):
    number, steps = winnable("batsford")
    board = await alice.run("batsford", deal=number)
    await alice.tap(board, "Hint")
    for move in taps(steps):
        await alice.run("move", moves=str(move))
    assert "Wins **1**" in (await alice.run("stats", game="batsford")).text


@pytest.mark.parametrize("game_id", slow_but_for(GAMES, "bisley", "klondike", "golf"))
async def test_every_game_is_won_by_following_hints(alice, game_id):
    board = await alice.run("play", game=game_id)
    assert "easy, winnable" in board.text
    await alice.win_by_hints(board)
    assert "A clean win" not in board.text


async def test_a_dead_end_is_a_loss_only_once_resigned(alice):
    number, moves = played_into_a_dead_end()
    board = await alice.run("bisley", deal=number)
    await alice.make(board, *moves)
    assert "It isn't a loss yet" in board.text
    assert {"Rewind to where I can win", "Restart", "New deal"} <= set(board.labels)
    assert "Games played **0**" in (await alice.run("stats")).text
    await alice.resign(board)
    assert "Losses **1**" in board.text
    review = await alice.tap(board, "Review")
    assert review.private
    assert "lost the game" in review.text
    assert "A way to win begins with" in review.text


async def test_check_names_the_losing_move_and_rewinds_to_a_win(alice):
    number, moves = played_into_a_dead_end()
    board = await alice.run("bisley", deal=number)
    await alice.tap(board, "Check")
    assert "You can still win" in board.text
    await alice.make(board, *moves)
    await alice.tap(board, "Check")
    assert "can't be won" in board.text
    assert "lost the game" in board.text
    await alice.tap(board, custom_id=messages.control(board.components, "rewind")["custom_id"])
    assert "3 assists" in board.text
    await alice.win_by_hints(board)


async def test_a_dead_end_rewinds_in_one_tap(alice):
    number, moves = played_into_a_dead_end()
    board = await alice.run("bisley", deal=number)
    await alice.make(board, *moves)
    await alice.tap(board, "Rewind to where I can win")
    assert "the move that lost the game" in board.text
    assert "1 assist" in board.text


async def test_an_old_board_carries_on_after_a_restart(club, alice):
    number, steps = winnable("bisley")
    board = await alice.run("bisley", deal=number)
    await alice.make(board, *taps(steps[:2]))
    form = await alice.actor.click(board.message, label="Type")
    async with open_services(club.url, clock=club.clock) as services:
        await club.env.restart_bot(Bot(services, BisleyClient(shard_count=1)).client)
        await alice.actor.submit_modal(form, {"moves": str(taps(steps)[2])})
        await alice.make(board, *taps(steps[3:]))
    assert "You win!" in board.text
    assert sum(request.method == "PUT" for request in club.env.http_requests) == 1


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("@everyone **x**", "“@\u200beveryone \\*\\*x\\*\\*” doesn't read as a move"),
        ("7d 9s", "Columns build up or down in suit. 7♦ can go to: 6♦ or 8♦"),
        ("7d", "That could be 7♦ → 6♦"),
        ("2h, 7d 9s", "Move 2 (7d 9s)"),
        ("d," * 501, "at most 500 moves"),
    ],
)
async def test_a_bad_move_is_explained_privately_and_changes_nothing(alice, typed, reason):
    board = await alice.run("bisley", deal=863)
    before = board.components
    for answer in (await alice.run("move", moves=typed), await alice.type(board, typed)):
        assert answer.private
        assert reason in answer.text
    assert board.components == before
    assert (await alice.run("bisley")).labels == messages.labels(before)


async def test_a_revealed_card_stays_revealed_when_a_later_move_fails(alice):
    await alice.run("batsford", deal=1)
    board = await alice.run("move", moves="d, 99 1")
    assert "Last: Draw" in board.text
    assert "no column 99" in alice.followups[0].text


async def test_a_bystander_cannot_move_but_is_offered_a_game(alice, bob):
    board = await alice.run("bisley", deal=863)
    before = board.components
    offer = await bob.tap(board, "2♥ → home")
    assert offer.private
    assert board.components == before
    assert "Columns build" in (await bob.tap(offer, "Rules")).text
    assert "Bob" in (await bob.tap(offer, "Play Bisley")).text


async def test_undo_and_restart(alice):
    board = await alice.run("bisley", deal=863)
    opening = await board.upload()
    await alice.tap(board, "7♦ → 8♦")
    await alice.tap(board, "Undo")
    assert pixels(await board.upload()) == pixels(opening)
    await alice.tap(board, "All home")
    await alice.pick(board, "menu", "restart")
    await alice.tap(board, "Restart")
    assert pixels(await board.upload()) == pixels(opening)
    assert "2 assists" in board.text


async def test_replacing_a_started_game_asks_first(alice):
    await alice.tap(await alice.run("bisley", deal=863), "2♥ → home")
    question = await alice.run("bisley", deal=5)
    assert "would count as a loss" in question.text
    await alice.tap(question, "Keep playing")
    assert "deal 863" in question.text
    question = await alice.run("bisley", deal=5)
    await alice.tap(question, "Take the loss and deal")
    assert "deal 5 " in question.text
    await alice.pick(question, "menu", "new")
    assert "deal 5 " not in question.text
    assert "Games played **1** · Win percentage **0%**" in (await alice.run("stats")).text


async def test_bisley_remembers_the_variant(alice):
    await alice.run("bisley", variant="pied-piper")
    await alice.run("batsford")
    assert "**Pied Piper**" in (await alice.run("bisley")).text


async def test_a_chosen_number_is_secret_while_cards_are_hidden(alice):
    board = await alice.run("batsford")
    assert "· deal " not in board.text
    await alice.tap(board, "Draw until playable")
    await alice.resign(board)
    assert "· deal " in board.text


async def test_a_private_game_is_private_on_every_path(club, alice):
    assert not (await alice.run("bisley", deal=863)).private
    assert (await alice.run("bisley", private=True)).private
    assert (await alice.run("move", moves="2h")).private
    board = await alice.run("bisley")
    assert board.private
    await alice.resign(board)
    await alice.tap(board, "New deal")
    assert (await alice.run("bisley")).private
    assert club.posted() == []


async def test_a_game_follows_its_player_into_threads_and_dms(club, alice):
    await alice.tap(await alice.run("bisley", deal=863), "7♦ → 8♦")
    channel = club.env.bot.get_channel(club.channel.id)
    await (await channel.send("hello")).create_thread(name="patience")
    in_thread = await alice.run("bisley", club.channel.threads[0])
    in_dm = Shown(club.env, (await alice.actor.user.slash("bisley")).response)
    assert "Last: 7♦ → 8♦" in in_thread.text
    assert "Last: 7♦ → 8♦" in in_dm.text
    await alice.actor.user.click(in_dm.message, label="Undo")
    assert "0 moves" in in_dm.text


async def test_autocomplete_offers_moves_but_never_looks_past_a_reveal(club, alice):
    async def offered(typed):
        choices = await alice.actor.autocomplete(club.channel, "move", "moves", typed)
        return [choice["value"] for choice in choices]

    assert await offered("") == []
    await alice.run("bisley", deal=863)
    assert await offered("7d") == ["7♦ → 6♦", "7♦ → 8♦"]
    assert await offered("2h, 2c") == ["2h, 2♣ → home"]
    await alice.run("batsford", deal=1)
    assert "Draw" in await offered("")
    assert await offered("d, ") == []


async def test_the_first_game_says_how_to_play(alice):
    board = await alice.run("bisley", deal=863)
    assert "Each button below is one move" in board.text
    await alice.tap(board, "2♥ → home")
    await alice.resign(board)
    await alice.tap(board, "New deal")
    assert "Each button below" not in board.text


async def test_the_same_hint_twice_is_one_assist(alice):
    board = await alice.run("bisley")
    await alice.tap(board, "Hint")
    await alice.tap(board, "Hint")
    assert "1 assist\n" in board.text


async def test_an_unchecked_shuffle_does_not_become_the_habit(alice):
    await alice.run("bisley", difficulty="hard")
    assert "unchecked shuffle" in (await alice.run("bisley", difficulty="any")).text
    assert "hard, winnable" in (await alice.run("play", game="bisley-12")).text


async def test_restarting_asks_first_once_a_move_is_made(alice):
    board = await alice.run("play", game="batsford", deal=1)
    await alice.tap(board, "Draw")
    await alice.pick(board, "menu", "restart")
    assert "can't be brought back" in board.text
    await alice.tap(board, "Restart")
    assert "· 0 moves" in board.text


async def test_running_out_of_deals_is_said_on_every_path(club, alice, monkeypatch):
    async def find_nothing(_job, kill_after):
        return []

    bisley = GAMES["bisley"]
    one_of_each = {deal.difficulty: deal for deal in starter_deals(bisley)}
    monkeypatch.setattr(dealer, "starter_deals", lambda _game: [])
    monkeypatch.setattr(club.services.workers.scout, "run", find_nothing)
    await deals.add(club.services.database.writes, bisley.id, one_of_each.values())
    board = await alice.run("bisley")
    for level in ("medium", "hard"):
        await alice.pick(board, "menu", "new")
        assert f"every easy deal found so far, so this one is {level}" in alice.followups[0].text
    assert "had every Bisley deal" in (await alice.pick(board, "menu", "new")).text
    assert "still being found" in (await alice.run("daily")).text
    assert "hard" in (await alice.run("bisley")).text


async def test_practising_a_past_deal_costs_the_open_game_nothing(alice):
    await win_cleanly(alice, await alice.run("bisley"))
    game = await alice.run("bisley", deal=863)
    await alice.tap(game, "2♥ → home")
    practice = await alice.tap(await alice.run("history"), "Try this deal")
    assert "practice" in practice.text
    await alice.tap(game, "7♦ → 8♦")
    assert "Last: 7♦ → 8♦" in game.text
    assert "Losses **0**" in (await alice.run("stats")).text


async def test_a_form_opened_before_a_move_makes_none_and_hands_the_text_back(alice):
    board = await alice.run("bisley", deal=863)
    form = await alice.actor.click(board.message, label="Type")
    await alice.tap(board, "7♦ → 8♦")
    result = await alice.actor.submit_modal(form, {"moves": "2h, 2c"})
    assert "those moves were not made" in board.text
    assert "You typed: 2h, 2c" in messages.words(result.followups[0].components)
