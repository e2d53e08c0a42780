from tests import messages
from tests.chat.acting import win_cleanly


async def test_a_result_is_voided_and_restored_and_its_player_is_told_once(club, host, alice):
    async def pick_the_only_result():
        (option,) = messages.control(page.components, "void")["options"]
        await host.pick(page, "void", option["value"])

    await win_cleanly(alice, await alice.run("daily"))
    page = await host.run("moderate", member=alice.actor)
    await pick_the_only_result()
    assert "Alice" not in (await alice.run("leaderboard", by="season")).text
    assert ["has voided your daily" in each.text and each.private for each in alice.followups] == [
        True
    ]
    page = await host.run("moderate")
    await host.pick(page, "ruled-on", str(alice.id))
    await pick_the_only_result()
    assert "Alice" in (await alice.run("leaderboard", by="season")).text
    assert ["counts again" in each.text for each in alice.followups] == [True]
    await alice.run("help")
    assert not alice.followups


async def test_it_shows_nothing_that_a_member_hides_and_needs_a_manager_still(club, host, alice):
    await win_cleanly(alice, await alice.run("daily"))
    await club.services.accounts.prefer(alice.id, hidden=True)
    page = await host.run("moderate", member=alice.actor)
    assert messages.control(page.components, "void") is None
    club.env.backend.get_guild(club.guild.id).members[host.id].role_ids.clear()
    assert "needs the Manage Server" in (await host.tap(page, "Take out of the rankings")).text


async def test_the_leaderboard_tells_an_excluded_member_why_they_are_not_on_it(club, alice):
    await win_cleanly(alice, await alice.run("daily"))
    await club.services.rulings.exclude(club.guild.id, alice.id, is_excluded=True)
    await alice.run("help")  # which brings the news
    await alice.run("leaderboard")
    (why,) = alice.followups
    assert why.private
    assert "taken you out" in why.text
