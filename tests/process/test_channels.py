"""Threads, forums, voice chats, and channels that the bot cannot see."""

import pytest
from discord import ChannelType

from bot.model.times import DAY, MINUTE
from tests import messages
from tests.chat.plumbing.test_languages import said
from tests.process import owed
from tests.process.serving import ALICE, BOB, MANAGER
from tests.slow import slow_but_for
from tests.standin.guild import FORUM, FORUM_POST, PRIVATE_THREAD, THREAD, VOICE
from tests.standin.payloads import CHANNEL, OTHER_CHANNEL

OWED = (*owed.EDITS, *owed.POSTS)


@pytest.mark.parametrize("public", [(), (CHANNEL, FORUM)], ids=["anywhere", "restricted"])
@pytest.mark.parametrize("make", OWED)
async def test_an_archived_thread_gets_what_it_is_owed(server, make, public):
    await server.keep_public(*public)
    is_done = await make(server, THREAD)
    await server.guild.change(THREAD, archived=True)
    await server.catch_up()
    assert is_done()
    assert "DELETE" not in server.requests_to(THREAD)


@pytest.mark.parametrize("channel", [FORUM_POST, VOICE])
@pytest.mark.parametrize("make", slow_but_for(OWED, owed.daily_post))
async def test_so_do_a_forums_post_and_a_voice_chat_that_are_made_public(server, make, channel):
    panel = await server.keep_public(FORUM, VOICE)
    offered = messages.control(panel.components, "public-channels")["channel_types"]
    assert {ChannelType.forum.value, ChannelType.voice.value} <= set(offered)
    is_done = await make(server, channel)
    await server.catch_up()
    assert is_done()
    assert not server.requests_to(FORUM)
    assert not (await server.run(ALICE, "table", channel)).private
    assert (await server.run(ALICE, "table", CHANNEL)).private


async def test_nothing_is_deleted_until_its_thread_is_known_not_to_be_public(
    server,
):
    offer = await server.challenge(THREAD)
    await server.guild.change(THREAD, archived=True)
    await server.keep_public(OTHER_CHANNEL)
    server.traffic.failing.add(THREAD)
    server.end_challenges()
    await server.catch_up()
    assert set(server.requests_to(THREAD)) == {"GET"}
    server.traffic.mend()
    await server.wait()
    assert (server.now(offer), server.discord.posts) == (None, [])


async def lock(server):
    await server.guild.change(THREAD, archived=True, locked=True)


async def hide(server):
    await server.guild.deny(CHANNEL, "view_channel")


async def silence(server):
    await server.guild.deny(CHANNEL, "send_messages_in_threads")


async def delete(server):
    await server.guild.delete(CHANNEL)


async def remove_the_bot(server):
    await server.guild.remove_bot()


@pytest.mark.parametrize("shut", [lock, hide, silence, delete, remove_the_bot])
async def test_a_result_that_cannot_be_posted_comes_at_the_next_command(server, shut):
    await server.keep_public(CHANNEL)
    offer = await server.challenge(THREAD)
    await shut(server)
    server.end_challenges()
    await server.catch_up()
    assert server.now(offer)
    assert "POST" not in server.requests_to(THREAD), "refusals count towards a ban"
    for member in (ALICE, BOB):
        _stats, result = (await server.run(member, "stats", OTHER_CHANNEL)).call.replies
        assert result.private
        assert "nobody played" in result.text
    await server.wait()
    assert not await server.bot.services.database.reads.rows("SELECT * FROM todos WHERE guild > 0")


@pytest.fixture(params=["hidden", "private thread", "commands only"])
async def unseen(request, server):
    """A channel in which the bot can only answer."""
    if request.param == "private thread":
        return PRIVATE_THREAD
    await (hide if request.param == "hidden" else remove_the_bot)(server)
    return CHANNEL


async def test_a_race_that_the_bot_cannot_see_updates_when_it_is_tapped(server, unseen):
    race = await server.race(unseen)
    assert "can't update this by myself" in race.text
    for _ in range(3):
        await server.catch_up()
    assert "user1" in (await server.tap(BOB, race, "Standings")).text
    await server.wait(10 * MINUTE)
    await server.tap(BOB, race, "Standings")
    assert "Rematch" in server.now(race).labels
    assert set(server.requests_to(unseen)) <= {"GET"}
    assert len(server.requests_to(unseen)) <= 3


async def test_so_do_a_challenge_and_a_shared_puzzle(server, unseen):
    offer, post = await server.challenge(unseen), await server.shared_puzzle(unseen)
    assert "can't update this by myself" in post.text
    await server.try_puzzle(BOB, post)
    server.end_challenges()
    await server.catch_up()
    await server.tap(BOB, offer, "Result")
    await server.tap(BOB, post, post.labels[-1])
    assert "nobody played" in server.now(offer).text
    assert "of 1 solved it" in server.now(post).text
    assert set(server.requests_to(unseen)) <= {"GET"}


async def test_and_a_table_is_played_there(server, unseen):
    table = await server.run(ALICE, "table", unseen)
    move = next(b for b in messages.move_buttons(table.components).values() if not b["disabled"])
    moved = await server.tap(BOB, table, move["label"])
    assert (moved.revision, moved.private, moved.message_id) == (1, False, table.message_id)
    await server.run(BOB, "table", unseen)
    assert not server.requests_to(unseen)


async def test_a_race_that_was_hidden_for_a_while_catches_up(server):
    is_done = await owed.race_standings(server, CHANNEL)
    await hide(server)
    await server.catch_up()
    await server.guild.deny(CHANNEL)
    await server.wait(MINUTE)
    assert is_done()


async def test_the_greeting_passes_over_a_channel_that_the_bot_cannot_see(server):
    await hide(server)
    await server.bot.services.servers.owe_greeting(server.guild.id)
    await server.catch_up()
    assert [each.channel for each in server.discord.posts] == [OTHER_CHANNEL]


@pytest.mark.parametrize(
    ("community", "chosen", "spoken"),
    [
        (None, "discord", "es"),
        ("en-US", "discord", "en"),
        ("fr", "discord", "fr"),
        ("fr", "de", "de"),
    ],
)
async def test_a_server_with_no_language_of_its_own_gets_the_starters(
    server, community, chosen, spoken
):
    def assert_has(label, message):
        assert (label if spoken == "en" else said(spoken, label)) in message.labels

    server.locales = {ALICE: "es-ES", MANAGER: "es-419", BOB: "tr"}
    if community:
        await server.guild.make_community(community)
    await server.tap(MANAGER, await server.post_daily_in(VOICE), "server-language", chosen)
    await server.win_daily()
    race, puzzle, table = (
        await server.run(ALICE, "race"),
        await server.shared_puzzle(),
        await server.run(ALICE, "table"),
    )
    offer = await server.challenge()
    assert_has("Play", offer)
    await server.tap(BOB, race, "join")
    await server.try_puzzle(BOB, puzzle)
    await server.catch_up()
    assert server.now(race) != race
    assert_has("Join", server.now(race))
    assert server.now(puzzle).text != puzzle.text
    assert server.now(puzzle).labels == puzzle.labels
    assert_has("Hint", await server.run(BOB, "table"))
    table = await server.run(ALICE, "table")
    assert_has("Hint", await server.tap(ALICE, table, "menu", "new"))
    await server.wait(21 * DAY)
    assert_has("Rematch", server.now(race))
    assert_has("Rematch", *server.posts_in(CHANNEL))
    first, *_ = posts = server.posts_in(VOICE)
    assert_has("Yesterday", first)
    assert_has("Play today's", *(each for each in posts if "🏆" in each.text))


async def test_a_tables_labels_can_be_typed_back_by_a_member_with_another_language(server):
    server.locales = {ALICE: "ru", BOB: "de"}
    table = await server.run(ALICE, "table", game="klondike")
    label = messages.move_buttons(table.components)["draw"]["label"]
    assert not label.isascii()
    form = await server.tap(BOB, table, "type")
    moved = await server.discord.submit(BOB, table, form, label, where=server.where(BOB))
    assert (moved.message_id, moved.revision) == (table.message_id, 1)
