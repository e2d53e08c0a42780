"""A table is everyone's: who may end it, what it says of them, and how /move reaches it."""

import json

import pytest

from bot.model.times import MINUTE
from bot.store.games import deals
from engine.moves import format_line
from tests.chat.acting import confine, hide, way_to_win


async def begun_by(member):
    table, steps = await member.run("table"), await way_to_win(member.club)
    await member.make(table, steps[0].moves[0])
    return table, steps


@pytest.mark.parametrize("action", ["new", "resign"])
async def test_a_fresh_table_cannot_be_taken_over(club, alice, bob, action):
    await alice.run("table")
    table = await bob.run("table")
    before = table.text
    assert "Host: Alice" in before
    assert "table's host" in (await bob.pick(table, "menu", action)).text
    assert club.posted() == [before]


@pytest.mark.parametrize("action", ["new", "resign"])
async def test_a_table_ended_unplayed_gives_its_deal_back(club, alice, action):
    async def on_offer():
        sql, now = club.services.database.reads, club.clock.now
        found = await deals.unseen(sql, alice.id, "bisley", "easy", now=now, count=10_000)
        return {deal.number for deal in found}

    board = await alice.run("table")
    table = await club.services.tables.open_in(club.channel.id)
    assert table.number not in await on_offer()
    await alice.pick(board, "menu", action)
    assert table.number in await on_offer()


@pytest.mark.parametrize("name", ["Mod", "Someone"])
async def test_a_table_says_who_resigned_and_asks_only_them(club, alice, name):
    mod = club.join("Mod", manager=True)
    if name == "Someone":
        await hide(mod)
    table, _ = await begun_by(alice)
    before = table.text, table.labels
    question = await mod.pick(table, "menu", "resign")
    assert question.private
    assert (table.text, table.labels) == before
    await mod.tap(question, "Resign")
    (posted,) = club.posted()
    assert f"{name} resigned for the table.\nPlayed by Alice." in posted
    assert "anyone may move" not in posted
    assert question.labels == []


async def test_a_question_answered_too_late_changes_nothing(club, alice, bob):
    table, steps = await begun_by(alice)
    question = await alice.pick(table, "menu", "restart")
    await bob.make(table, steps[1].moves[0])
    await alice.tap(question, "Restart")
    assert "did nothing" in question.text
    assert club.posted() == [table.text]
    assert "**Bob** moved last" in table.text


async def test_moves_that_come_too_late_are_reported_only_to_their_typist(club, alice, bob):
    table, steps = await begun_by(alice)
    form = await bob.actor.click(table.message, label="Type")
    await alice.make(table, steps[1].moves[0])
    before = table.text
    (told,) = (await bob.actor.submit_modal(form, {"moves": str(steps[1].moves[0])})).followups
    assert told.ephemeral
    assert "were not made" in told.components[0]["content"]
    assert club.posted() == [before]


async def test_a_table_in_a_closed_channel_waits_and_says_why(club, alice, bob):
    table, steps = await begun_by(alice)
    before, games = table.text, club.guild.create_text_channel("games")
    await confine(club, games)
    for answer in (await alice.tap(table, "Undo"), await alice.run("move", moves="3 7")):
        assert answer.private
        assert f"Start another with /table in <#{games.id}>" in answer.text
    assert club.posted() == [before]
    await club.services.servers.set_public_channels(club.guild.id, [])
    await bob.make(table, steps[1].moves[0])
    assert "**Bob** moved last" in table.text


async def test_move_and_its_suggestions_follow_what_was_touched_last(club, alice, bob):
    async def suggested():
        return await bob.actor.autocomplete(club.channel, "move", "moves", "")

    _, steps = await begun_by(alice)
    at_the_table = await suggested()
    await bob.run("bisley", deal=863, private=True)
    assert await suggested() != at_the_table != []
    assert "deal 863" in (await bob.run("move", moves="2h home")).text
    await bob.run("puzzle")
    await bob.run("table")
    assert await suggested() == at_the_table
    elsewhere = club.guild.create_text_channel("other")
    assert "puzzle" in (await bob.run("move", elsewhere, moves="nonsense")).text
    await bob.run("move", moves=str(steps[1].moves[0]))
    (posted,) = club.posted()
    assert "**Bob** moved last" in posted


async def test_a_move_meant_for_a_race_that_has_run_out_stays_off_the_table(club, alice, bob):
    _, steps = await begun_by(alice)
    race = await alice.run("race", minutes=2)
    for member in (alice, bob):
        await member.tap(race, "Join")
    club.clock.now += 2 * MINUTE
    assert "is over" in (await bob.run("move", moves=str(steps[1].moves[0]))).text


async def test_an_export_has_the_members_own_moves_at_a_table(club, alice, bob):
    table, steps = await begun_by(alice)
    await bob.make(table, steps[1].moves[0])
    (sat,) = json.loads(await (await bob.run("data export")).upload())["table_moves"]
    assert (sat["game"], sat["channel"]) == ("bisley", club.channel.id)
    assert sat["steps"] == [{"step": 2, "moves": format_line(steps[1].moves)}]
