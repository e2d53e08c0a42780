"""What /server, Check and the notice to a manager say of each thing that can be wrong."""

import asyncio
import re
from copy import copy

import pytest

from bot.model.times import DAY, HOUR, MINUTE, SECOND
from tests.patience import NEVER
from tests.process.serving import ALICE, MANAGER, lose_patience_with_stuck_channels
from tests.slow import slow_but_for
from tests.standin.guild import FORUM, FORUM_POST, PRIVATE_THREAD, ROLE, THREAD, VOICE
from tests.standin.payloads import CHANNEL, OTHER_CHANNEL

STOPPED, POSTED = "The daily is not being posted", "✅ The daily is posted"


def denying(permission, channel=CHANNEL):
    return lambda server: server.guild.deny(channel, permission)


def changing(channel, **changes):
    return lambda server: server.guild.change(channel, **changes)


def setting(part, **changes):
    async def stage(server):
        vars(getattr(server, part)).update({name: copy(to) for name, to in changes.items()})

    return stage


async def leaving_out_of_the_thread(server):
    await server.guild.change(PRIVATE_THREAD, archived=True)
    await server.guild.change(PRIVATE_THREAD, archived=False, has_bot=False)


# Where the daily is posted, what then goes wrong, and words of the cure.
STOPPERS = {
    "no member": (CHANNEL, lambda server: server.guild.remove_bot(), "but not me"),
    "deleted": (CHANNEL, lambda server: server.guild.delete(CHANNEL), "has been deleted"),
    "thread deleted": (THREAD, lambda server: server.guild.delete(THREAD), "has been deleted"),
    "parent deleted": (THREAD, lambda server: server.guild.delete(CHANNEL), "has been deleted"),
    "hidden": (CHANNEL, denying("view_channel"), "View Channel"),
    "hidden forum": (FORUM_POST, denying("view_channel", FORUM), "View Channel"),
    "private thread": (PRIVATE_THREAD, leaving_out_of_the_thread, "add me"),
    "silenced": (CHANNEL, denying("send_messages"), "Send Messages there"),
    "silenced in voice": (VOICE, denying("send_messages", VOICE), "Send Messages there"),
    "silenced in threads": (THREAD, denying("send_messages_in_threads"), "Messages in Threads"),
    "locked": (THREAD, changing(THREAD, locked=True), "is locked"),
    "locked and archived": (THREAD, changing(THREAD, locked=True, archived=True), "is locked"),
    "automod": (CHANNEL, setting("guild", blocks_posts=True), "AutoMod"),
    "hanging": (CHANNEL, setting("traffic", hanging={CHANNEL}), "not answering"),
    "unanswered": (CHANNEL, setting("traffic", unanswered={CHANNEL}), "not answering"),
    "failing": (CHANNEL, setting("traffic", failing={CHANNEL}), "not answering"),
    "limited": (CHANNEL, setting("traffic", limited={CHANNEL: NEVER}), "slowing me down"),
    "often limited": (CHANNEL, setting("traffic", limited={CHANNEL: 0}), "slowing me down"),
    "all limited": (CHANNEL, setting("traffic", global_limits=[0] * 99), "slowing me down"),
}
LESSER = {
    "no pictures": (CHANNEL, denying("attach_files"), "Attach Files"),
    "uploads limited": (CHANNEL, setting("guild", limits_uploads=True), "limiting uploads"),
    "no history": (CHANNEL, denying("read_message_history"), "Read Message History"),
    "no connect": (VOICE, denying("connect", VOICE), "Connect"),
    "role deleted": (CHANNEL, lambda server: server.guild.delete_role(ROLE), "role to ping has"),
    "role shy": (CHANNEL, lambda s: s.guild.add_role(ROLE, mentionable=False), "can't ping"),
}
FAULTS = STOPPERS | LESSER


@pytest.fixture
async def set_up(server, monkeypatch):
    """The daily has been posted once, with a ping, when the fault comes."""

    async def set_up(fault):
        channel, stage, cure = FAULTS[fault]
        await server.guild.change(PRIVATE_THREAD, has_bot=True)
        await server.guild.add_role(ROLE)
        await server.tap(MANAGER, await server.post_daily_in(channel), "daily-role", ROLE)
        await server.catch_up()
        assert len(server.discord.posts) == 1
        await stage(server)
        return cure

    lose_patience_with_stuck_channels(server.discord, monkeypatch)
    return set_up


async def panel(server):
    return await server.run(MANAGER, "server", OTHER_CHANNEL)


async def check(server):
    return await server.tap(MANAGER, await panel(server), "server-check")


async def notices(server, member=MANAGER):
    return (await server.run(member, "stats", OTHER_CHANNEL)).call.replies[1:]


def cures(message):
    return [line for line in message.text.splitlines() if line.startswith("⚠️")]


@pytest.mark.parametrize("fault", slow_but_for(FAULTS, "silenced", "hanging", "uploads limited"))
async def test_a_fault_is_told_once_to_a_manager_and_stays_in_the_panel(server, set_up, fault):
    cure = await set_up(fault)
    for pause in (DAY, HOUR, HOUR):
        await server.wait(pause)
    if fault == "unanswered":
        assert len(server.discord.posts) <= 2
    else:
        assert len(server.discord.posts) == 1 + (fault in LESSER)
    assert not await notices(server, ALICE)
    (notice,) = await notices(server)
    assert notice.private
    assert not await notices(server)
    for message in (notice, await server.tap(MANAGER, notice, "server")):
        (line,) = cures(message)
        assert cure in line
        assert (STOPPED in message.text) == (fault in STOPPERS)
    assert (POSTED in message.text) == (fault in LESSER)


@pytest.mark.parametrize("fault", FAULTS)
async def test_check_names_the_cause(server, set_up, fault):
    cure = await set_up(fault)
    before = await panel(server)
    checked = await server.tap(MANAGER, before, "server-check")
    (line,) = cures(before if fault == "role deleted" else checked)
    assert cure in line
    assert (POSTED in checked.text) == (fault in LESSER)
    can_post = fault in LESSER and fault not in ("no pictures", "uploads limited")
    assert ("✅ Remove it" if can_post else "❌ Post a picture") in checked.text


@pytest.mark.parametrize("channel", [CHANNEL, THREAD, FORUM_POST, VOICE])
async def test_check_really_posts_edits_and_removes_a_picture(server, channel):
    shown = await server.post_daily_in(channel)
    await server.guild.change(THREAD, archived=True)
    checked = await server.tap(MANAGER, shown, "server-check")
    assert (checked.text.count("✅"), cures(checked)) == (4, [])
    assert [each for each in server.requests_to(channel) if each != "GET"] == [
        *("POST", "PATCH", "DELETE")
    ]
    (sample,) = server.discord.posts
    assert sample.uploads[0].startswith(b"\x89PNG")
    assert server.now(sample) is None


async def test_with_no_daily_post_check_tries_the_managers_own_channel(server):
    await server.guild.deny(OTHER_CHANNEL, "send_messages")
    (line,) = cures(await check(server))
    assert f"<#{OTHER_CHANNEL}>. Give me Send Messages" in line


async def test_check_tidies_up_after_an_edit_that_fails(server):
    async def fail_the_edit(request, _body):
        server.traffic.failing = {OTHER_CHANNEL} if request.method == "PATCH" else set()

    server.discord.before = fail_the_edit
    checked = await check(server)
    assert re.findall("[✅❌] (?:Post|Edit|Remove)", checked.text) == [
        "✅ Post",
        "❌ Edit",
        "✅ Remove",
    ]
    assert "not answering" in checked.text


@pytest.mark.parametrize("fault", ["automod", "hanging", "uploads limited", "silenced"])
async def test_a_fault_that_has_been_cured_is_cleared_and_is_news_if_it_returns(
    server, set_up, fault
):
    await set_up(fault)
    assert cures(await check(server))
    server.guild.blocks_posts = server.guild.limits_uploads = False
    server.traffic.mend()
    await server.guild.deny(CHANNEL)
    assert not cures(await (panel if fault == "silenced" else check)(server))
    await FAULTS[fault][1](server)
    for pause in (DAY, HOUR, HOUR):
        await server.wait(pause)
    assert len(await notices(server)) == 1


async def test_one_look_up_that_fails_is_no_news(server):
    await server.post_daily_in(THREAD)
    await server.guild.change(THREAD, archived=True)
    server.traffic.failing.add(THREAD)
    assert not await notices(server)


async def test_the_post_that_was_missed_follows_a_check_that_passes(server, set_up):
    await set_up("silenced")
    await server.wait(DAY)
    assert "Then tap **Check**" in (await panel(server)).text
    await server.guild.deny(CHANNEL)
    await check(server)
    await server.catch_up()
    assert sum("Bisley daily" in each.text for each in server.discord.posts) == 2


async def test_two_commands_at_once_bring_one_notice(server, set_up):
    await set_up("hidden")
    assert sum(map(len, await asyncio.gather(notices(server), notices(server)))) == 1


async def test_a_deleted_role_is_not_mentioned(server, set_up):
    await set_up("role deleted")
    await server.wait(DAY)
    assert [f"<@&{ROLE}>" in each.text for each in server.discord.posts] == [True, False]


async def test_the_panel_has_the_last_post_and_the_next(server):
    def times(shown):
        return {name: int(at) for name, at in re.findall(r"(\w+) post: <t:(\d+)", shown.text)}

    now = pytest.approx(server.clock.now // SECOND, abs=10)
    assert times(await server.post_daily_in(CHANNEL)) == {"Next": now}
    await server.catch_up()
    after_midnight = ((server.clock.now // DAY + 1) * DAY + 15 * MINUTE) // SECOND
    assert times(await panel(server)) == {"Last": now, "Next": after_midnight}
    await server.guild.deny(CHANNEL, "send_messages")
    await server.wait(3 * DAY)
    assert times(await panel(server))["Last"] == now


async def test_a_forum_is_refused_and_one_that_was_saved_earlier_is_reported(server):
    refused = await server.tap(MANAGER, await panel(server), "results-channel", FORUM)
    assert f"**Nothing changed.** <#{FORUM}> takes no messages" in refused.text
    await server.bot.services.servers.change_daily_post(server.guild.id, channel=FORUM)
    await server.catch_up()
    assert not server.requests_to(FORUM)
    (notice,) = await notices(server)
    for message in (notice, await check(server)):
        (line,) = cures(message)
        assert "takes no messages" in line
