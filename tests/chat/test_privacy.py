"""What is private stays so on every path, and switching that off again works."""

import discord
import pytest

from bot.chat.parts.painter import Painter
from bot.model.times import DAY
from engine.moves import format_line
from tests.chat.acting import accepted_challenge, confine, win_cleanly
from tests.play.acting import known_line


async def test_asking_for_privacy_holds_after_keep_playing(club, alice):
    await alice.tap(await alice.run("bisley", deal=863), "2♥ → home")
    question = await alice.run("bisley", deal=5, private=True)
    await alice.tap(question, "Keep playing")
    assert (await alice.run("move", moves="7d 8d")).private
    assert club.posted() == []


async def test_switching_private_boards_off_again_frees_all_but_games_asked_for_so(alice):
    await alice.run("bisley", deal=863)
    await alice.run("batsford", private=True)
    panel = await alice.run("settings")
    await alice.tap(panel, "Private boards: off")
    dealt_meanwhile = await alice.run("play", game="freecell")
    await alice.pick(dealt_meanwhile, "menu", "new")
    await alice.tap(panel, "Private boards: on")
    assert not (await alice.run("bisley")).private
    assert not (await alice.run("play", game="freecell")).private
    assert (await alice.run("batsford")).private


async def test_an_old_board_in_an_excluded_channel_goes_private(club, alice, bob):
    won, playing = await alice.run("bisley"), await bob.run("bisley", deal=863)
    await win_cleanly(alice, won)
    await confine(club, club.guild.create_text_channel("games"))
    assert (await alice.tap(won, "Next deal")).private
    moved = await bob.tap(playing, "2♥ → home")
    assert moved.private
    assert "Last: 2♥ → home" in moved.text
    (kept,) = club.posted()
    assert "You win!" in kept


async def test_a_challenge_ends_privately_in_a_channel_since_excluded(club, alice, bob):
    offer = await accepted_challenge(alice, bob)
    boards = [await member.tap(offer, "Play") for member in (alice, bob)]
    await confine(club, club.guild.create_text_channel("games"))
    await win_cleanly(alice, boards[0])
    await bob.resign(boards[1])
    await club.run_schedule()
    assert club.posted() == []
    await alice.run("help")
    assert "Alice wins!" in alice.followups[0].text


async def test_a_refusal_names_a_channel_that_is_allowed(club, alice, bob):
    games = club.guild.create_text_channel("games")
    await confine(club, games)
    daily = await alice.run("daily")
    await alice.resign(daily)
    for refusal in (
        await alice.tap(daily, "Share"),
        await alice.run("challenge", member=bob.actor),
    ):
        assert f"Try again in <#{games.id}>" in refusal.text
    assert not (await alice.tap(await alice.run("daily", games), "Share")).private


async def test_a_results_channel_is_checked_when_picked_and_needs_no_other_leave(club, alice):
    host = club.join("Host", manager=True)
    muted = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    closed = club.guild.create_text_channel("announcements", overwrites=muted)
    results = club.guild.create_text_channel("results")
    panel = await host.run("server")
    await host.choose(panel, "public-channels", club.channel)
    await host.choose(panel, "results-channel", closed)
    assert f"I can't write in <#{closed.id}>" in panel.text
    assert "not posted" in panel.text
    await host.choose(panel, "results-channel", results)
    await alice.run("daily")
    club.clock.now += DAY
    await club.run_schedule()
    assert len(club.posted(results)) == 1


@pytest.mark.parametrize("verb", ["public-channels", "results-channel"])
async def test_server_settings_are_refused_to_one_who_is_no_longer_a_manager(club, verb):
    host = club.join("Host", manager=True)
    panel = await host.run("server")
    club.env.backend.get_guild(club.guild.id).members[host.id].role_ids.clear()
    assert "needs the Manage Server" in (await host.choose(panel, verb, club.channel)).text
    settings = await club.services.servers.settings(club.guild.id)
    assert (settings.public_channels, settings.daily_post.channel) == ([], None)


async def test_hidden_stats_stay_private_if_the_channel_turns_public_while_drawing(
    club, bob, monkeypatch
):
    servers, paint = club.services.servers, Painter.paint
    await club.services.accounts.prefer(bob.id, hidden=True)
    await servers.set_public_channels(club.guild.id, [club.guild.create_text_channel("games").id])
    await bob.run("bisley")
    attempt = await club.services.moves.last_touched(bob)

    async def paint_as_every_channel_opens(painter, scene):
        await servers.set_public_channels(club.guild.id, [])
        return await paint(painter, scene)

    monkeypatch.setattr(Painter, "paint", paint_as_every_channel_opens)
    won = await bob.run("move", moves=format_line(await known_line(club.services, attempt)))
    assert "Games played **1**" in won.text
    assert won.private


async def test_private_holds_from_game_to_game_until_it_is_switched_off(club, alice):
    await win_cleanly(alice, await alice.run("bisley", private=True))
    await alice.run("bisley")
    await alice.run("bisley", variant="pied-piper")
    assert club.posted() == []
    await win_cleanly(alice, await alice.run("bisley", variant="bisley", private=False))
    assert not (await alice.run("bisley")).private


async def test_asking_for_a_public_deal_holds_through_the_question(club, alice):
    await alice.tap(await alice.run("bisley", deal=863, private=True), "2♥ → home")
    question = await alice.run("bisley", deal=5, private=False)
    await alice.tap(question, "Take the loss and deal")
    (posted,) = club.posted()
    assert "deal 5 " in posted


async def test_asking_for_a_public_board_where_none_can_be_says_why(club, alice):
    await confine(club, club.guild.create_text_channel("games"))
    assert (await alice.run("bisley", private=False)).private
    assert "keeps solitaire out" in alice.followups[0].text


@pytest.mark.parametrize("options", [{}, {"private": False}])
async def test_the_first_tap_after_switching_private_boards_on_is_made(club, alice, options):
    board = await alice.run("bisley", deal=863, **options)
    await alice.tap(await alice.run("settings"), "Private boards: off")
    assert "Last: 2♥ → home" in (await alice.tap(board, "2♥ → home")).text
    assert club.posted() == []
