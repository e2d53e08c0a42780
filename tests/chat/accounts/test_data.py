"""Export and deletion."""

import gzip
import json

from bot.chat.accounts import data
from bot.model.times import DAY
from tests.chat.acting import accepted_challenge, win_cleanly


async def test_data_is_exported_without_hidden_cards_and_deleted_on_confirmation(club, alice, bob):
    await accepted_challenge(alice, bob)
    await win_cleanly(alice, await alice.run("bisley", difficulty="medium"))
    await alice.tap(await alice.run("batsford"), "Draw")
    held = json.loads(await (await alice.run("data export")).upload())
    won, open_game = held["games"]
    assert (won["state"], held["settings"]["difficulty"]) == ("won", "medium")
    assert (open_game["number"], held["challenges"][0]["number"]) == (None, None)
    assert "position" not in open_game

    await alice.tap(await alice.run("data delete"), "Keep it")
    assert "Wins **1**" in (await alice.run("stats")).text
    await alice.tap(await alice.run("data delete"), "Delete everything")
    sql = club.services.database.reads
    for table in await sql.column("SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert str(alice.id) not in repr(await sql.rows(f"SELECT * FROM {table}")), table


async def test_deleting_buys_no_second_daily_and_calls_a_challenge_off(club, alice, bob):
    await win_cleanly(bob, await bob.tap(await accepted_challenge(alice, bob), "Play"))
    await alice.run("daily")
    await alice.tap(await alice.run("data delete"), "Delete everything")
    assert "You have had today's daily" in (await alice.run("daily")).text
    assert "a day after deleting" in (await alice.run("challenge", member=bob.actor)).text
    await club.run_schedule()
    assert "called off" in club.posted()[-1]
    assert "Alice" not in "".join(club.posted())
    assert "Wins **1**" in (await bob.run("stats")).text
    club.clock.now += DAY
    await club.services.accounts.forget_ended_cooldowns()
    assert await club.services.database.reads.rows("SELECT * FROM cooldowns") == []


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
