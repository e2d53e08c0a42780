"""What simcord cannot do: taps that race or come late, user installs, missing permissions."""

import asyncio

from bot.cli.services import open_services
from bot.model.players import Player
from engine import GAMES
from tests.patience import until
from tests.play.acting import win
from tests.process.in_process import idle
from tests.standin.calls import NEW_MESSAGE, UPDATE_MESSAGE
from tests.standin.payloads import BOT_PERMISSIONS, CHANNEL, GUILD

ALICE = 1


async def test_doubled_and_stale_taps_move_once(discord, bot):
    board = await discord.slash(ALICE, "batsford", deal=1)
    first, second = await asyncio.gather(*(discord.tap(ALICE, board, board.draw) for _ in range(2)))
    stale = await discord.tap(ALICE, board, board.id_of("skip"))
    assert first.kind == second.kind == stale.kind == UPDATE_MESSAGE
    assert first.components == second.components == stale.components
    assert first.revision == 1


async def test_a_tap_on_a_much_older_board_says_that_it_did_nothing(discord, bot):
    old = board = await discord.slash(ALICE, "batsford", deal=1)
    for _ in range(2):
        board = await discord.tap(ALICE, board, board.draw)
    stale = await discord.tap(ALICE, old, old.draw)
    assert stale.revision == 2
    assert "on an older board" in stale.text


async def test_a_stale_new_deal_leaves_a_later_win_where_it_is(discord, bot):
    old = await discord.slash(ALICE, "bisley")
    await discord.tap(ALICE, old, old.id_of("menu"), "new")
    alice = Player(ALICE, "Alice", GUILD)
    await win(bot.services, alice, await bot.services.moves.last_touched(alice))
    assert (await discord.tap(ALICE, old, old.id_of("menu"), "new")).kind == NEW_MESSAGE


async def test_fifty_taps_at_once_make_one_move(discord, bot):
    board = await discord.slash(ALICE, "batsford", deal=1)
    replies = await asyncio.gather(*(discord.tap(ALICE, board, board.draw) for _ in range(50)))
    boards = [reply for reply in replies if reply.kind == UPDATE_MESSAGE]
    assert boards
    assert all(reply.revision == 1 for reply in boards)
    assert all("more than 30 actions" in reply.text for reply in replies if reply not in boards)


async def test_two_processes_cannot_both_make_a_move(discord, make_bot, database_url):
    bots = [make_bot(DATABASE_URL=database_url, SHARD_COUNT=2, SHARD_IDS=n) for n in (0, 1)]
    for each in bots:
        await each.start()
    assert [identify["shard"] for identify in discord.identifies] == [[0, 2], [1, 2]]
    board = await discord.slash(ALICE, "batsford", deal=1)
    for turn in range(1, 9):
        board, twin = await asyncio.gather(
            *(discord.tap(ALICE, board, board.draw, where={"socket": each.socket}) for each in bots)
        )
        assert board.components == twin.components
        assert board.revision == turn


async def test_a_user_install_plays_without_touching_the_server(discord, bot):
    where = {"user_install": True}
    board = await discord.slash(ALICE, "bisley", deal=863, where=where)
    board = await discord.tap(ALICE, board, board.id_of("home"), where=where)
    assert board.uploads[0].startswith(b"\x89PNG")
    again = await discord.slash(ALICE, "bisley", where=where)
    assert again.components == board.components
    assert "Nobody is on it" in (await discord.slash(ALICE, "leaderboard", where=where)).text
    await idle(bot)
    assert all(path.startswith("webhooks/") for _, path in discord.other_requests)
    bisley = next(command for command in discord.commands if command["name"] == "bisley")
    assert (bisley["integration_types"], bisley["contexts"]) == ([0, 1], [0, 1, 2])
    assert discord.identifies[0]["intents"] == 1


async def test_a_public_board_never_shows_a_game_made_private(discord, bot):
    public = await discord.slash(ALICE, "bisley", deal=863)
    await discord.slash(ALICE, "bisley", private=True)
    reply = await discord.tap(ALICE, public, public.id_of("home"))
    assert (reply.kind, reply.private) == (NEW_MESSAGE, True)


async def test_the_text_board_stands_in_where_pictures_cannot_go(discord, bot):
    unpermitted = await discord.slash(ALICE, "bisley", deal=863, where={"permissions": 0})
    discord.failures.append((403, 50013))
    refused = await discord.slash(ALICE, "bisley")
    for board in (unpermitted, refused):
        assert board.uploads == []
        assert "seven of diamonds" in board.text.lower()


async def test_a_crowd_just_after_a_start_all_get_boards(discord, running):
    boards = await asyncio.gather(*(discord.slash(player, "batsford") for player in range(1, 41)))
    assert all(board.uploads and not board.private for board in boards)


async def test_the_schedule_posts_what_fell_due_while_the_bot_was_stopped(discord, make_bot, clock):
    bot, discord.guild_permissions = make_bot(), BOT_PERMISSIONS
    async with open_services(bot.settings["DATABASE_URL"], clock=clock) as services:
        await services.servers.change_daily_post(GUILD, channel=CHANNEL)
        await services.daily.play(Player(ALICE, "Alice", GUILD), GAMES["bisley"])
    await bot.start()
    await until(lambda: discord.posts)
    assert "Bisley daily" in discord.posts[0].text


async def test_a_tap_on_a_much_older_puzzle_says_that_it_did_nothing(discord, bot):
    old = await discord.slash(ALICE, "puzzle")
    hinted = await discord.tap(ALICE, old, old.id_of("puzzle-hint"))
    await discord.tap(ALICE, hinted, hinted.id_of("puzzle-move"))
    assert "on an older board" in (await discord.tap(ALICE, old, old.id_of("puzzle-move"))).text
