"""Stats, comparisons, leaderboards and history."""

import re

import pytest

from tests import messages
from tests.chat.acting import win_cleanly

AWKWARD_NAMES = {
    "@everyone": "@\u200beveryone",
    "1. one": r"1\. one",
    "discord.gg/abc": r"discord\.gg/abc",
    "**x**": r"\*\*x\*\*",
    "[a](b)": r"\[a\](b)",
    "<@1>": "\\<@\u200b1\\>",
}


async def test_stats_and_compare(alice, bob):
    number = await win_cleanly(alice, await alice.run("bisley"))
    board = await bob.run("bisley", deal=number)
    await bob.tap(board, "Hint")
    await bob.resign(board)
    stats = await bob.run("stats", member=alice.actor, game="bisley")
    assert "Wins **1** · Losses **0**" in stats.text
    assert "Clean wins" not in stats.text
    assert "Clean wins 1" in stats.alt
    assert "Server rank #1 of 1" in stats.alt
    assert (await stats.upload()).startswith(b"\x89PNG")
    assert "no finished deal in common" in (await bob.run("compare", member=alice.actor)).text
    await win_cleanly(alice, await alice.run("daily"))
    await bob.resign(await bob.run("daily"))
    compared = await bob.run("compare", member=alice.actor)
    assert "On 1 deal that you both played: Bob **0**, Alice **1**" in compared.text


async def test_the_leaderboard_pages_and_always_shows_the_caller(club):
    members = [club.join(f"Member {index}") for index in range(12)]
    for member in [*members, members[0]]:
        await win_cleanly(member, await member.run("bisley"))
    page = await members[-1].run("leaderboard")
    assert "`#1` Member 0 · **2**" in page.text
    assert page.text.count("`#2`") == 10
    assert "…\n`#2` Member 11 · **1** ← you" in page.text
    assert (await members[0].tap(page, "Next")).private
    await members[-1].tap(page, "Next")
    assert page.text.count("`#") == 2
    for by in ("wins", "percentage", "streak", "moves", "time", "par", "season"):
        shown = await members[0].run("leaderboard", by=by, period="week")
        assert ("Nobody is on it" in shown.text) == (by in ("percentage", "par", "season"))


async def test_a_member_who_left_is_dropped_and_remembered(club, alice, bob):
    await win_cleanly(bob, await bob.run("bisley"))
    club.guild.remove_member(bob.actor)
    assert "Bob" not in (await alice.run("leaderboard")).text
    assert await club.services.database.reads.column("SELECT gone FROM members") == [1]


async def test_the_leaderboard_explains_itself_in_a_dm(alice):
    answer = await alice.actor.user.slash("leaderboard")
    assert "ranks the members of a server" in messages.words(answer.response.components)


async def test_a_hidden_player_is_in_nobodys_look_ups(alice, bob):
    await win_cleanly(bob, await bob.run("bisley"))
    await bob.tap(await bob.run("settings"), "Hide my stats: off")
    assert "Bob" not in (await alice.run("leaderboard")).text
    for command in ("stats", "compare"):
        assert "keeps their stats private" in (await alice.run(command, member=bob.actor)).text
    assert (await bob.run("stats")).private


@pytest.mark.parametrize(("name", "escaped"), AWKWARD_NAMES.items())
async def test_names_stay_text_and_only_a_challenge_pings(club, alice, name, escaped):
    member = club.join(name)
    board = await member.run("bisley")
    await win_cleanly(member, board)
    shown = [
        board,
        await member.run("stats"),
        await member.run("leaderboard"),
        await alice.run("compare", member=member.actor),
        await member.run("challenge", member=alice.actor),
    ]
    outside_code = [re.sub("`.*?`", "", each.text) for each in shown]
    assert all(escaped in words and name not in words for words in outside_code)
    sent = [r.json["data"] for r in club.env.http_requests if r.path.endswith("/callback")]
    *others, challenge = [data["allowed_mentions"] for data in sent if "title" not in data]
    assert all(mentions == {"parse": []} for mentions in others)
    assert (challenge["parse"], list(map(int, challenge["users"]))) == ([], [alice.id])


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Bartholomew the Patient", "Barth…"),
        ("山田太郎", " 山田…"),
        ("`a`", "   'a'"),
        ("ليلى", "  \u2068ليلى\u2069"),
    ],
)
async def test_compare_names_its_columns(club, alice, name, cell):
    page = await alice.run("compare", member=club.join(name).actor)
    table = f"` Alice` `{cell}`\n`     0` `     0` Games played"
    assert table in page.text.replace("\xa0", " ")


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
