import json
import re

import pytest

from bot.model.times import DAY, MINUTE
from engine.moves import format_line
from tests import messages
from tests.play.acting import known_line

AWKWARD_NAMES = {
    "@everyone": "@\u200beveryone",
    "**x**": r"\*\*x\*\*",
    "[a](b)": r"\[a\](b)",
    "<@1>": "\\<@\u200b1\\>",
}


async def win_cleanly(member, board):
    services = member.club.services
    attempt = await services.moves.last_touched(member)
    await member.type(board, format_line(await known_line(services, attempt)))
    assert "A clean win!" in board.text
    return attempt.number


async def accepted_challenge(alice, bob):
    notice = await alice.run("challenge", member=bob.actor)
    await bob.tap(notice, "Accept")
    return notice


async def test_stats_and_compare(alice, bob):
    number = await win_cleanly(alice, await alice.run("bisley"))
    board = await bob.run("bisley", deal=number)
    await bob.tap(board, "Hint")
    await bob.resign(board)
    stats = await bob.run("stats", member=alice.actor, game="bisley")
    assert "Clean wins **1**" in stats.text
    assert "Server rank **#1 of 1**" in stats.text
    assert (await stats.upload()).startswith(b"\x89PNG")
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
    outside_code = [re.sub("```.*?```", "", each.text, flags=re.S) for each in shown]
    assert all(escaped in words and name not in words for words in outside_code)
    sent = [r.json["data"] for r in club.env.http_requests if r.path.endswith("/callback")]
    *others, challenge = [data["allowed_mentions"] for data in sent if "title" not in data]
    assert all(mentions == {"parse": []} for mentions in others)
    assert (challenge["parse"], list(map(int, challenge["users"]))) == ([], [alice.id])


async def test_the_daily_is_shared_secret_and_posted_once(club, alice, bob):
    host = club.join("Host", manager=True)
    results = club.guild.create_text_channel("results")
    await host.choose(await host.run("server"), "results-channel", results)
    await club.run_schedule()
    board, rival = await alice.run("daily"), await bob.run("daily")
    assert board.private
    assert await board.upload() == await rival.upload()
    number = await win_cleanly(alice, board)
    shared = await alice.tap(board, "Share")
    assert not shared.private
    assert "Streak: 1 day" in shared.text
    assert "`#1` Alice" in (await alice.tap(board, "Standings")).text
    assert "Replay" not in board.labels
    assert "You win!" in (await alice.run("daily")).text
    export = await (await alice.run("data export")).upload()
    history = await alice.run("history")
    assert str(number) not in shared.text + history.text + export.decode()

    club.clock.now += DAY
    for _ in range(2):
        await club.run_schedule()
    _first, post = club.posted(results)
    assert "**Yesterday** · 2 players" in post
    assert "`#1` Alice · **100**" in post
    replay = await alice.tap(await alice.run("history"), "Replay")
    assert (await replay.upload()).startswith(b"GIF")
    assert "practice" in (await alice.tap(replay, "Try this deal")).text


async def test_a_challenge_is_played_beside_open_games_and_announced(club, alice, bob):
    await alice.tap(await alice.run("bisley", deal=863), "2♥ → home")
    notice = await accepted_challenge(alice, bob)
    board = await alice.tap(notice, "Play")
    assert board.private
    await win_cleanly(alice, board)
    assert "wins" not in "".join(club.posted())
    await bob.resign(await bob.tap(await bob.run("challenge", member=alice.actor), "Play"))
    await club.run_schedule()
    assert "Alice wins!" in club.posted()[-1]
    assert "deal 863" in (await alice.run("bisley")).text
    assert alice.followups == []


async def test_a_result_that_cannot_be_posted_shows_at_the_next_command(club, alice, bob):
    await win_cleanly(bob, await bob.tap(await accepted_challenge(alice, bob), "Play"))
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    club.clock.now += 3 * DAY
    await club.run_schedule()
    for member in (alice, bob):
        await member.run("help")
        assert "Bob wins!" in member.followups[0].text
        await member.run("help")
        assert member.followups == []


async def test_challenges_cannot_be_used_to_pester(club, alice, bob):
    notice = await alice.run("challenge", member=bob.actor)
    assert "Only Bob can answer" in (await alice.tap(notice, "Accept")).text
    assert (await alice.run("challenge", member=bob.actor)).private
    assert "Wait a minute" in (await alice.run("challenge", member=club.join("Cy").actor)).text
    await bob.tap(notice, "Decline")
    club.clock.now += 2 * MINUTE
    assert "ask again a day after" in (await alice.run("challenge", member=bob.actor)).text
    club.clock.now += DAY
    await bob.tap(await alice.run("challenge", member=bob.actor), "Refuse all challenges")
    club.clock.now += 9 * DAY
    assert "isn't taking challenges" in (await alice.run("challenge", member=bob.actor)).text


async def test_an_unanswered_challenge_expires(club, alice, bob):
    notice = await alice.run("challenge", member=bob.actor)
    club.clock.now += DAY
    await bob.tap(notice, "Accept")
    assert "expired" in notice.text


async def test_a_server_can_keep_boards_to_some_channels(club, alice):
    host, elsewhere = club.join("Host", manager=True), club.guild.create_text_channel("general")
    panel = await host.run("server")
    await host.choose(panel, "public-channels", club.channel)
    for command in ("bisley", "stats", "leaderboard"):
        assert (await alice.run(command, elsewhere)).private
        assert not (await alice.run(command)).private
    await host.choose(panel, "public-channels")
    assert not (await alice.run("bisley", elsewhere)).private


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


async def test_the_challenger_hears_that_the_deal_is_waiting(alice, bob):
    await accepted_challenge(alice, bob)
    await alice.run("help")
    assert (await alice.tap(alice.followups[0], "Play")).private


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


async def test_a_daily_leaves_the_ordinary_game_public(club, alice):
    await alice.run("bisley", deal=863)
    board = await alice.run("daily")
    club.clock.now += DAY
    await alice.tap(board, "Hint")
    assert "Time ran out" in board.text
    ordinary = await alice.tap(board, "Play Bisley")
    assert "deal 863" in ordinary.text
    assert not ordinary.private
