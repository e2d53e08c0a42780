"""Races and the shared table."""

import json
import re

from bot.model.games.tables import IDLE_AFTER
from bot.model.times import MINUTE
from bot.play.events import entries as playing
from bot.store.games import deals
from engine.moves import format_line
from tests.chat.acting import confine, way_to_win, win_cleanly
from tests.render.pictures import pixels


async def test_a_race_is_joined_shown_live_and_ends_in_a_rematch(club, alice, bob):
    race = await alice.run("race", minutes=5)
    assert (await bob.run("race")).private
    boards = [await member.tap(race, "Join") for member in (alice, bob)]
    assert all(board.private for board in boards)
    assert pixels(await boards[0].upload()) == pixels(await boards[1].upload())
    number = await win_cleanly(bob, boards[1])
    await club.run_schedule()
    assert "`#1` Bob · **100**" in race.text
    assert "`#2` Alice · **0** · playing" in race.text
    assert str(number) not in race.text + boards[1].text
    edits = len(club.env.http_requests)
    await club.run_schedule()
    assert len(club.env.http_requests) == edits
    await alice.resign(boards[0])
    await club.run_schedule()
    assert f"race, deal {number}\n🏆 **Bob** wins!" in race.text
    again = await bob.tap(race, "Rematch")
    assert (again.private, again.labels[0]) == (False, "Join")
    assert await (await bob.tap(again, "Join")).upload() != await boards[0].upload()


async def test_a_race_ends_on_time_and_a_lone_racer_loses_nothing(club, alice, bob):
    race = await alice.run("race", minutes=2)
    await alice.tap(race, "Join")
    club.clock.now += 2 * MINUTE
    await bob.tap(race, "Join")
    assert "Too few joined" in race.text
    assert "Games played **0**" in (await alice.run("stats")).text


async def test_a_race_has_a_limit_hides_who_asks_and_outlives_a_deletion(
    club, alice, bob, monkeypatch
):
    monkeypatch.setattr(playing, "MOST_RACERS", 3)
    await bob.tap(await bob.run("settings"), "Hide my stats: off")
    race, cy, di = await alice.run("race"), club.join("Cy"), club.join("Di")
    for member in (alice, bob, cy):
        await member.tap(race, "Join")
    assert "is full" in (await di.tap(race, "Join")).text
    assert len(json.loads(await (await alice.run("data export")).upload())["races"]) == 1
    await alice.tap(await alice.run("data delete"), "Delete everything")
    assert "had your go" in (await alice.tap(race, "Join")).text
    await club.run_schedule()
    assert [name in race.text for name in ("Alice", "Bob", "Someone", "Cy")] == [
        False,
        False,
        True,
        True,
    ]


async def test_neither_starts_where_the_server_keeps_solitaire_out(club, alice):
    games = club.guild.create_text_channel("games")
    await confine(club, games)
    for command in ("race", "table"):
        assert f"<#{games.id}>" in (await alice.run(command)).text


async def test_a_table_is_won_together_and_changes_nobodys_stats(club, alice, bob):
    await alice.tap(await alice.run("settings"), "Private boards: off")
    table = await alice.run("table")
    assert not table.private
    *steps, last = await way_to_win(club)
    await alice.type(table, format_line(move for step in steps for move in step.moves))
    assert "**Alice** moved last" in table.text
    table = await bob.run("table")
    assert len(club.posted()) == 1
    await bob.make(table, last.moves[0])
    assert "The table wins!" in table.text
    assert "Played by Alice, Bob." in table.text
    for member in (alice, bob):
        assert "Games played **0**" in (await member.run("stats")).text
        assert "No finished games" in (await member.run("history")).text
    assert "shared table · deal" in (await bob.tap(table, "Next deal")).text


async def test_one_member_cannot_spoil_a_table(club, alice, bob):
    table, steps = await alice.run("table"), await way_to_win(club)
    await alice.make(table, steps[0].moves[0])
    await bob.make(table, steps[1].moves[0])
    await bob.tap(table, "Undo")
    assert "**Alice** moved last" in table.text
    assert "only your own" in (await bob.tap(table, "Undo")).text
    for action in ("restart", "resign", "new"):
        assert "table's host" in (await bob.pick(table, "menu", action)).text
    for member in (alice, club.join("Mod", manager=True)):
        question = await member.pick(table, "menu", "resign")
        assert "for everyone at the table" in question.text
        await member.tap(question, "Keep playing")
    club.clock.now += IDLE_AFTER
    await bob.tap(await bob.pick(table, "menu", "new"), "New deal")
    (posted,) = club.posted()
    assert "· 0 moves\n-# Host: Bob" in posted


async def test_a_deletion_leaves_a_table_playable_and_nameless(club, alice, bob):
    table, steps = await alice.run("table"), await way_to_win(club)
    await alice.make(table, steps[0].moves[0])
    assert json.loads(await (await alice.run("data export")).upload())["table_players"]
    await alice.tap(await alice.run("data delete"), "Delete everything")
    assert str(alice.id) not in repr(
        await club.services.database.reads.rows("SELECT * FROM attempts")
    )
    table = await bob.run("table")
    assert "Alice" not in table.text
    await bob.make(table, *(step.moves[0] for step in steps[1:]))
    assert "Played by Bob." in table.text


async def test_nobody_wins_a_race_by_giving_up_first(club, alice, bob):
    race = await alice.run("race")
    boards = [await member.tap(race, "Join") for member in (alice, bob)]
    await alice.resign(boards[0])
    await bob.resign(boards[1])
    await club.run_schedule()
    assert "`#1` Alice · **0**\n`#1` Bob · **0**" in race.text
    assert "🏆" not in race.text


async def test_a_deal_played_at_a_table_is_dealt_to_nobody_else(club, alice):
    async def on_offer():
        sql, now = club.services.database.reads, club.clock()
        found = await deals.unseen(sql, alice.id, "bisley", "easy", now=now, count=1000)
        return {deal.number for deal in found}

    def number(board):
        return int(re.search(r"deal (\d+)", board.text)[1])

    own, table = await alice.run("bisley"), await alice.run("table")
    untouched = number(table)
    await alice.pick(table, "menu", "new")
    played = number(table)
    await alice.make(table, (await way_to_win(club))[0].moves[0])
    await alice.tap(await alice.pick(table, "menu", "new"), "New deal")
    (table,) = alice.followups
    assert len({number(own), untouched, played, number(table)}) == 4
    assert await on_offer() & {untouched, played, number(table)} == {untouched}
