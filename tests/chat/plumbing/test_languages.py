"""Who is spoken to in which language, through the client."""

import re

import pytest

from bot.locales import Languages
from bot.model.times import DAY
from engine import GAMES
from engine.language import _, pgettext, speaking
from engine.notation.labels import label
from engine.notation.native import folded
from engine.notation.spelling import spelling_out
from tests import messages
from tests.deals import winnable

LANGUAGES = Languages()
CODES = [code for code in LANGUAGES.names if code != "en"]


def said(code, english, **facts):
    with speaking(LANGUAGES.matching(code)):
        translation = _(english, **facts)
    assert translation != english.format(**facts)
    return translation


async def choose(member, code):
    return await member.pick(await member.run("settings"), "language", code)


async def choose_for_server(club, code):
    manager = club.join("Morgan", manager=True)
    return await manager.pick(await manager.run("server"), "server-language", code)


async def type_on(member, board, typed):
    opener = messages.control(board.components, "type")["custom_id"]
    form = await member.actor.click(board.message, custom_id=opener)
    await member.actor.submit_modal(form, {"moves": typed})


async def test_a_choice_shows_at_once_binds_nobody_else_and_can_be_undone(alice, bob):
    board = await alice.run("bisley", deal=617)
    assert said("de", "## Your settings") in (await choose(alice, "de")).text
    await alice.make(board, next(iter(messages.move_buttons(board.components))))
    assert said("de", "Hint") in board.labels
    assert "someone else's game" in (await bob.tap(board, said("de", "Hint"))).text
    assert "## Your settings" in (await choose(alice, "discord")).text
    assert "Hint" in (await alice.run("bisley")).labels


async def test_a_choice_is_exported_and_deleted(alice):
    await choose(alice, "fr")
    assert b'"language": "fr"' in await (await alice.run("data export")).upload()
    await alice.tap(await alice.run("data delete"), custom_id="erase|1")
    assert "## Your settings" in (await alice.run("settings")).text


async def test_advice_given_in_one_language_shows_in_the_next(alice):
    board = await alice.run("bisley", deal=winnable("bisley")[0])
    await alice.tap(board, "Check")
    await choose(alice, "ru")
    assert said("ru", "✅ **You can still win** from here.") in (await alice.run("bisley")).text


async def test_a_table_speaks_the_servers_language_and_takes_both(club, alice):
    assert "## The daily post" in (await choose_for_server(club, "ru")).text
    await choose(alice, "de")
    table = await alice.run("table")
    for code in ("ru", "de"):
        attempt = await club.services.saves.load(attempt_id_of(table))
        move = attempt.game.legal_moves(attempt.position)[0]
        with speaking(LANGUAGES.matching(code)), spelling_out():
            await type_on(alice, table, label(attempt.game, attempt.position, move))
        assert (await club.services.saves.load(attempt.id)).steps == attempt.steps + 1
        assert said("ru", "Hint") in table.labels
    question = await alice.pick(table, "menu", "resign")
    assert said("de", "**Resign?** It ends the game for everyone at the table.") in question.text


def attempt_id_of(table):
    return messages.control(table.components, "hint")["custom_id"].split("|")[1]


async def test_a_race_and_a_challenge_are_the_channels_but_their_boards_are_not(club, alice, bob):
    await choose_for_server(club, "es")
    await choose(alice, "tr")
    race = await alice.run("race")
    assert said("tr", "Hint") in (await alice.tap(race, said("es", "Join"))).labels
    await club.run_schedule()
    assert said("es", "Waiting for a rival.") in race.text
    offer = await alice.run("challenge", member=bob.actor)
    await bob.tap(offer, said("es", "Accept"))
    assert said("es", "Result") in offer.labels


async def test_the_daily_post_follows_the_server_and_goes_back_to_discords(club):
    await club.services.servers.change_daily_post(club.guild.id, channel=club.channel.id)
    await choose_for_server(club, "pt")
    await club.run_schedule()
    assert said("pt", "Nobody played yesterday.") in club.posted()[-1]
    await choose_for_server(club, "discord")
    club.clock.now += DAY
    await club.run_schedule()
    assert "Nobody played yesterday." in club.posted()[-1]


@pytest.mark.parametrize(
    ("code", "typed"), [("fr", "Aujourd’hui"), ("tr", "BUGUN"), ("ru", "today")]
)
async def test_a_day_is_read_as_people_type_it(alice, code, typed):
    await choose(alice, code)
    assert "2026-03-11" in (page := await alice.run("daily", day=typed)).text
    assert typed not in page.text


@pytest.mark.parametrize("code", CODES)
async def test_bisley_is_won_by_typing_in_each_language(alice, code):
    number, steps = winnable("bisley")
    await choose(alice, code)
    await alice.run("bisley", deal=number)
    for turn, step in enumerate(steps):
        with speaking(LANGUAGES.matching(code)), spelling_out():
            typed = label(GAMES["bisley"], step.before, step.moves[0])
            typed = typed.replace("→", pgettext("typed words", "to").split(",")[0])
        assert not re.search(r"[♠♥♦♣]|\bof\b", typed)
        board = await alice.run("move", moves=folded(typed) if turn % 2 else typed)
    assert said(code, "You win! You're awesome.") in board.text
