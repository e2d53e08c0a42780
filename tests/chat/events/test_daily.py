"""The daily post, past days, sharing and seasons."""

import re

import pytest

from bot.model.players import Player
from bot.model.times import DAY, HOUR
from engine.moves import format_line
from tests.chat.acting import win_cleanly
from tests.chat.conftest import Shown
from tests.dates import start_of
from tests.deals import careless_way_to_a_dead_end
from tests.play.acting import known_line
from tests.render.pictures import pixels


@pytest.fixture
def host(club):
    return club.join("Host", manager=True)


def latest_post(club, channel=None):
    """As something that a member can tap."""
    message = [each for each in (channel or club.channel).history() if not each.flags.ephemeral][-1]
    return Shown(club.env, message)


async def test_the_greeting_comes_once_and_sets_the_daily_up_in_one_tap(club, alice, host):
    await club.bot.client.on_guild_join(club.bot.client.get_guild(club.guild.id))
    for _ in range(2):
        await club.run_schedule()
    (greeting,) = club.posted()
    assert "Solitaire has arrived" in greeting
    message = latest_post(club)
    assert "Manage Server" in (await alice.tap(message, "Post the daily here")).text
    assert "is posted in" in (await host.tap(message, "Post the daily here")).text
    await club.run_schedule()
    assert "Nobody played yesterday" in club.posted()[-1]


async def test_the_post_keeps_its_hour_pings_its_role_and_its_button_works_for_ever(
    club, alice, host
):
    role, panel = club.guild.create_role("Players", mentionable=True), await host.run("server")
    await host.choose(panel, "daily-hour", "18")
    await host.choose(panel, "daily-role", role)
    await host.choose(panel, "daily-game", "freecell")
    await host.tap(panel, "Post the daily here")
    await club.run_schedule()
    assert not any("FreeCell daily" in each for each in club.posted())
    club.clock.now += 6 * HOUR
    await club.run_schedule()
    post = latest_post(club)
    sent = [r.json for r in club.env.http_requests if r.path.endswith("/messages")][-1]
    assert list(map(int, sent["allowed_mentions"]["roles"])) == [role.id]
    assert (await post.upload()).startswith(b"\x89PNG")
    for label in ("Stop posting it", "Post the daily here"):
        await host.tap(panel, label)
    await host.choose(panel, "daily-game", "klondike")
    assert "Klondike starts tomorrow" in panel.text
    await club.run_schedule()
    assert sum("FreeCell daily" in each for each in club.posted()) == 1
    assert "**FreeCell** · daily" in (await alice.run("daily")).text
    club.clock.now += 400 * DAY
    assert "**Klondike** · daily 2027" in (await alice.tap(post, "Play")).text


async def test_a_day_that_is_over_is_open_to_all_and_can_be_practised(club, alice, bob):
    number = await win_cleanly(alice, await alice.run("daily"))
    assert "not come yet" in (await bob.run("daily", day="2026-03-12")).text
    assert "isn't a day" in (await bob.run("daily", day="11 Smarch")).text
    club.clock.now += DAY
    for typed in ("Yesterday ", "2026-03-11", "2026/03/11"):
        page = await bob.run("daily", day=typed)
        assert f"deal {number}" in page.text
        assert "`#1` Alice · **100**" in page.text
    assert (await (await bob.tap(page, "Best line")).upload()).startswith(b"GIF")
    assert f"practice · deal {number}" in (await bob.tap(page, "Practise")).text
    await bob.tap(page, "Day before")
    assert "there was none" in page.text
    offered = await bob.actor.autocomplete(club.channel, "daily", "day", "")
    assert offered[0]["value"] == "2026-03-11"


async def test_a_dead_end_is_ended_in_one_tap_and_shared_without_a_card(club, alice):
    board = await alice.run("daily")
    await alice.take(board, "Hint")
    attempt = await club.services.moves.last_touched(alice.actor)
    await alice.make(board, *careless_way_to_a_dead_end(attempt.position))
    await alice.tap(board, "End here")
    shared = await alice.tap(board, "Share")
    assert re.search("\n💡[⬜🟨🟩\n]*🛑\nAlice: no win · score ", shared.text)
    assert not re.search(f"[♠♥♦♣]|{attempt.number}", shared.text)


async def test_a_season_is_the_default_board_and_its_winner_is_announced_once(
    club, alice, bob, host
):
    await host.tap(await host.run("server"), "Post the daily here")
    assert "clean wins" in (await alice.run("leaderboard")).text
    await win_cleanly(bob, await bob.run("daily"))
    for _ in range(21):
        await win_cleanly(alice, await alice.run("daily"))
        last = await alice.run("leaderboard")
        club.clock.now += DAY
    assert "Season · March" in last.text
    assert "Alice · **2,000**" in last.text
    for _ in range(3):
        await club.run_schedule()
    (announced,) = (each for each in club.posted() if "March's champion" in each)
    assert re.search(r"\*\*Alice\*\* · 2,000 points\n`#2` Bob · 100", announced)
    assert any("Server streak: **21 days**" in each for each in club.posted())
    assert "March went to Alice" in (await bob.run("leaderboard", by="season")).text
    stats = await alice.run("stats")
    assert "Daily streak 21 · Best daily streak 21 · Seasons won 1" in stats.alt


async def test_a_first_daily_warns_of_assists_and_another_game_says_it_is_not_the_seasons(alice):
    board = await alice.run("daily")
    assert "Undo costs 5 points" in board.text
    assert not re.search("Stuck|season", board.text)
    assert "season counts only Bisley" in (await alice.run("daily", game="freecell")).text


async def test_a_daily_that_was_only_opened_takes_no_place_on_the_podium(club, alice, host):
    await host.tap(await host.run("server"), "Post the daily here")
    await alice.run("daily")
    club.clock.now += DAY
    await club.run_schedule()
    assert "1 player" in club.posted()[-1]
    assert "Alice" not in club.posted()[-1]


async def test_a_quick_win_by_hints_ranks_below_a_card_sent_home_unaided(club, alice, bob):
    await alice.win_by_hints(await alice.run("daily"))
    await bob.tap(await bob.run("settings"), "Autoplay: on")
    board = await bob.run("daily")
    line = await known_line(club.services, await club.services.moves.last_touched(bob.actor))
    first_home = next(index for index, move in enumerate(line) if move.goes_home)
    await bob.type(board, format_line(line[: first_home + 1]))
    club.clock.now += DAY
    page = await alice.run("daily", day="yesterday")
    assert "`#1` Bob · **2**\n`#2` Alice · **0** · 💡 finished with help" in page.text


async def test_the_daily_is_shared_secret_and_posted_once(club, alice, bob):
    host = club.join("Host", manager=True)
    results = club.guild.create_text_channel("results")
    await host.choose(await host.run("server"), "results-channel", results)
    await club.run_schedule()
    board, rival = await alice.run("daily"), await bob.run("daily")
    assert board.private
    assert pixels(await board.upload()) == pixels(await rival.upload())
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


async def test_a_daily_leaves_the_ordinary_game_public(club, alice):
    await alice.run("bisley", deal=863)
    board = await alice.run("daily")
    club.clock.now += DAY
    await alice.take(board, "Hint")
    assert "Time ran out" in board.text
    ordinary = await alice.tap(board, "Play Bisley")
    assert "deal 863" in ordinary.text
    assert not ordinary.private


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


async def test_a_day_is_looked_at_without_starting_it_and_keeps_its_game(club, alice):
    page = await alice.run("daily", day="today", game="golf")
    assert "So far" in page.text
    assert await club.services.daily.unplayed(Player(alice.id, "", club.guild.id))
    assert not await club.services.database.reads.rows("SELECT * FROM attempts")
    await alice.tap(page, "Day before")
    assert "Golf daily 2026-03-10" in page.text


async def test_a_finished_daily_says_when_the_next_opens_and_the_podium_can_be_watched(
    club, alice, bob
):
    await win_cleanly(alice, board := await alice.run("daily"))
    assert f"The next daily opens <t:{start_of('2026-03-12') // 1000}:R>" in board.text
    club.clock.now += DAY
    film = await bob.tap(await bob.run("daily", day="yesterday"), "Alice")
    assert (await film.upload()).startswith(b"GIF")


async def test_tied_leaders_who_do_not_fit_are_counted(club, host):
    for name in "ABCDE":
        member = club.join(name)
        await win_cleanly(member, await member.run("daily"))
    club.clock.now += DAY
    await host.tap(await host.run("server"), "Post the daily here")
    await club.run_schedule()
    assert "C **100**\n-# And 2 more are level." in club.posted()[-1]


async def test_one_who_hides_is_warned_and_only_in_private(club, alice):
    await club.services.accounts.prefer(alice.id, hidden=True)
    assert "can't win this season" in (await alice.run("daily")).text
    assert "hidden" not in (await alice.run("leaderboard", by="season", game="golf")).text
    (note,) = alice.followups
    assert note.private
    assert "You have hidden your stats" in note.text
    assert "A season is one month of this server's daily, Bisley" in note.text
