"""What the bot says of results is so, and each message's buttons still mean something."""

import gzip
import json

import pytest

from bot.chat.accounts import data
from bot.chat.parts.control_ids import Control, UnknownControlError, read_control
from bot.model.times import DAY
from bot.play.games import dealer
from bot.store import deals
from engine import GAMES
from engine.coach import starter_deals
from tests import messages
from tests.chat.test_competing import accepted_challenge, win_cleanly


def pinged(club):
    posts = (r for r in club.env.http_requests if r.path.endswith("/messages") and r.json)
    return [sorted(map(int, post.json["allowed_mentions"].get("users", ()))) for post in posts]


async def test_the_second_finisher_sees_the_result_and_both_are_told(club, alice, bob):
    offer = await accepted_challenge(alice, bob)
    first, second = [await member.tap(offer, "Play") for member in (alice, bob)]
    await win_cleanly(alice, first)
    assert "Waiting for Bob" in first.text
    assert "Waiting for Bob" in (await alice.tap(first, "Result")).text
    await bob.resign(second)
    assert "Alice wins!" in second.text
    assert "Review" in second.labels
    assert "/history has" not in second.text
    assert "Alice wins!" in (await alice.tap(first, "Result")).text
    await club.run_schedule()
    assert "Alice wins!" in offer.text
    assert offer.labels == ["Rematch"]
    assert pinged(club) == [[alice.id, bob.id]]
    club.clock.now += DAY
    assert "between two others" in (await club.join("Cy").tap(offer, "Rematch")).text
    assert "Bob challenges you" in (await bob.tap(offer, "Rematch")).text


async def test_an_offer_that_expires_loses_its_buttons_and_its_sender_is_told(club, alice, bob):
    offer = await alice.run("challenge", member=bob.actor)
    club.clock.now += DAY
    await club.run_schedule()
    assert offer.labels == []
    assert "has expired" in club.posted()[-1]
    assert pinged(club) == [[alice.id]]


async def test_a_result_is_shared_once_with_the_streak_of_its_day(club, alice):
    yesterday = await alice.run("daily")
    await win_cleanly(alice, yesterday)
    club.clock.now += DAY
    today = await alice.run("daily")
    await win_cleanly(alice, today)
    assert "Streak: 1 day." in (await alice.tap(yesterday, "Share")).text
    assert "Streak: 2 days." in (await alice.tap(today, "Share")).text
    again = await alice.tap(today, "Share")
    assert again.private
    assert "already shared" in again.text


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


async def test_compare_names_its_columns_and_fits_a_phone(club, alice):
    page = await alice.run("compare", member=club.join("Bartholomew the Patient").actor)
    for table in page.text.split("```")[1::2]:
        lines = table.strip("\n").splitlines()
        assert lines[0].split() == ["Alice", "Bartho"]
        assert max(map(len, lines)) <= 28


async def test_history_turns_its_pages(alice):
    for number in range(1, 8):
        board = await alice.run("batsford", deal=number)
        await alice.tap(board, "Draw")
        await alice.resign(board)
    page = await alice.run("history")
    assert [f"deal {n} " in page.text for n in range(1, 8)] == [False] * 2 + [True] * 5
    await alice.tap(page, "Older")
    assert [f"deal {n} " in page.text for n in range(1, 8)] == [True] * 2 + [False] * 5
    await alice.tap(page, "Newer")
    assert "deal 7 " in page.text


async def test_a_form_opened_before_a_move_makes_none_and_hands_the_text_back(alice):
    board = await alice.run("bisley", deal=863)
    form = await alice.actor.click(board.message, label="Type")
    await alice.tap(board, "7♦ → 8♦")
    result = await alice.actor.submit_modal(form, {"moves": "2h, 2c"})
    assert "those moves were not made" in board.text
    assert "You typed: 2h, 2c" in messages.words(result.followups[0].components)


async def test_a_large_export_comes_in_whole_parts(alice, monkeypatch):
    monkeypatch.setattr(data, "FILE_BYTES", 0)
    monkeypatch.setattr(data, "_COMPRESS_ABOVE", 0)
    for game in ("bisley", "batsford", "freecell"):
        await alice.run("play", game=game)
    parts = [await alice.run("data export"), *alice.followups]
    held = [json.loads(gzip.decompress(await part.upload())) for part in parts]
    assert [game["game"] for each in held for game in each["games"]] == [
        *("bisley", "batsford", "freecell")
    ]
    assert ["More follows" in part.text for part in parts] == [True, True, False]


@pytest.mark.parametrize(
    ("released", "today"),
    [
        ("resign|a|1|sure", "resign|a|1|1"),
        ("restart|a|1", "restart|a|1"),
        ("switch|autoplay|off", "switch|autoplay|0"),
        ("erase|yes", "erase|1"),
        ("erase|no", "erase|0"),
        ("replace|a|1||hard|0", "replace|a|1||hard|0"),
        ("move|a|0|c3:2 c1", "move|a|0|c3:2 c1"),
        ("ranks|5||clean-wins|week|-1", "ranks|5||clean-wins|week|-1"),
    ],
)
def test_ids_are_read_as_every_release_wrote_them(released, today):
    assert read_control(released) == read_control(today)
    assert read_control(released).id == today


@pytest.mark.parametrize("custom_id", ["", "fly|a", "undo|a", "undo|a|x", "undo|a|1|2", "start|go"])
def test_an_id_that_no_release_wrote_is_unknown(custom_id):
    with pytest.raises(UnknownControlError):
        read_control(custom_id)


def test_every_control_has_a_handler(club):
    assert set(club.bot.router.controls) == set(Control.by_verb.values())
