"""The champion's role and picture."""

import discord
import pytest

from bot.model.times import DAY, HOUR
from tests.chat.acting import win_cleanly
from tests.chat.conftest import Member


@pytest.fixture
def role(club, boss):
    """A new role comes below the others."""
    return club.guild.create_role("Champion")


@pytest.fixture
def boss(club):
    may = discord.Permissions(manage_guild=True, manage_roles=True)
    own = club.guild.create_role("Bosses", permissions=may)
    return Member(club, club.guild.add_member(club.env.create_user("Boss"), roles=[own]))


def wearers(club, role):
    members = club.env.backend.get_guild(club.guild.id).members
    return {user for user, member in members.items() if role.id in member.role_ids}


async def choose(manager, *roles):
    page = await manager.run("server")
    await manager.tap(page, "Champion's role")
    await manager.choose(page, "champion-role", *roles)
    await manager.club.run_schedule()
    return page


async def win_a_season(club, member):
    await win_cleanly(member, await member.run("daily"))
    club.clock.now += 31 * DAY
    for _ in range(2):
        await club.run_schedule()


async def test_it_is_handed_on_and_taken_back_when_switched_off(club, boss, role, alice, bob):
    await boss.tap(await boss.run("server"), "Post the daily here")
    await choose(boss, role)
    await win_a_season(club, alice)
    assert wearers(club, role) == {alice.id}
    crownings = [each for each in club.channel.history() if each.attachments]
    assert [each.attachments[0].filename for each in crownings].count("season.png") == 1
    await win_a_season(club, bob)
    assert wearers(club, role) == {bob.id}
    page = await bob.run("leaderboard", by="season")
    await bob.tap(page, "April")
    await bob.tap(page, "March")
    assert "March went to Alice" in page.text
    await choose(boss)
    assert wearers(club, role) == set()


async def test_it_is_not_taken_from_one_who_had_it_already(club, boss, role, bob):
    carol = Member(club, club.guild.add_member(club.env.create_user("Carol"), roles=[role]))
    await choose(boss, role)
    await win_a_season(club, carol)
    await win_a_season(club, bob)
    assert wearers(club, role) == {carol.id, bob.id}


@pytest.mark.parametrize("how", ["deletion", "hiding", "exclusion"])
async def test_it_goes_with_the_title(club, boss, role, alice, how):
    await win_a_season(club, alice)
    await choose(boss, role)
    assert wearers(club, role) == {alice.id}
    if how == "deletion":
        await club.services.accounts.erase(alice.id)
    elif how == "hiding":
        await club.services.accounts.prefer(alice.id, hidden=True)
    else:
        await boss.tap(await boss.run("moderate", member=alice.actor), "Take out of the rankings")
    await club.run_schedule()
    assert wearers(club, role) == set()


async def test_a_role_with_power_or_beyond_the_manager_is_refused(club, host, boss, role):
    strong = club.guild.create_role("Mods", permissions=discord.Permissions(kick_members=True))
    key = club.guild.create_role("Key")
    club.guild.create_text_channel(
        "vault", overwrites={key: discord.PermissionOverwrite(view_channel=True)}
    )
    for manager, picked, why in (
        (boss, strong, "permissions of its own"),
        (boss, key, "permissions of its own"),
        (host, role, "can't give that role yourself"),
    ):
        said = (await choose(manager, picked)).text
        assert "Nothing changed.** " in said
        assert why in said.partition("Nothing changed")[2].splitlines()[0]
        assert await club.services.champion_roles.chosen(club.guild.id) is None


async def test_a_role_that_has_gained_power_is_not_given_and_a_manager_is_told(
    club, boss, role, alice
):
    await choose(boss, role)
    known = club.bot.client.get_guild(club.guild.id).get_role(role.id)
    await known.edit(permissions=discord.Permissions(ban_members=True))
    await club.env.settle()
    await win_a_season(club, alice)
    club.clock.now += HOUR
    await club.run_schedule()
    assert wearers(club, role) == set()
    await boss.run("help")
    (told,) = boss.followups
    await boss.tap(told, "Champion's role")
    assert "⚠️ That role has permissions of its own" in told.text
    await boss.run("help")
    assert not boss.followups


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize("step", ["handover", "note_taken", "note_giving"])
async def test_a_stop_at_any_step_leaves_it_with_the_champion_alone(
    club, boss, role, alice, bob, stop_once, step, after
):
    await choose(boss, role)
    await win_a_season(club, alice)
    stop_once(club.services.champion_roles, step, after=after)
    await win_a_season(club, bob)
    club.clock.now += HOUR
    await club.run_schedule()
    assert wearers(club, role) == {bob.id}
    await choose(boss)
    assert wearers(club, role) == set()


async def test_it_does_not_stay_with_one_who_deletes_their_data_as_it_is_given(
    club, boss, role, alice, monkeypatch
):
    async def note_and_be_overtaken(*args):
        is_noted = await note(*args)
        await club.services.accounts.erase(alice.id)
        await club.bot.send_messages()
        return is_noted

    await win_a_season(club, alice)
    note = club.services.champion_roles.note_giving
    monkeypatch.setattr(club.services.champion_roles, "note_giving", note_and_be_overtaken)
    await choose(boss, role)
    assert wearers(club, role) == set()
