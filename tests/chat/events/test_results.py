"""A challenge's or a race's result is true, says why, and stays as it was."""

import pytest

from bot.chat.board import outcome
from bot.model.times import DAY, MINUTE
from engine.moves import format_line
from tests.chat.acting import accepted_challenge, confine, delete_data, hide, win_cleanly
from tests.play.acting import known_line


async def race_between(*members):
    race = await members[0].run("race")
    return race, [await member.tap(race, "Join") for member in members]


async def challenge_between(alice, bob):
    offer = await accepted_challenge(alice, bob)
    return offer, [await member.tap(offer, "Play") for member in (alice, bob)]


async def winning_line(member):
    services = member.club.services
    return await known_line(services, await services.moves.last_touched(member))


@pytest.mark.parametrize("leaver", ["Alice", "Bob"])
@pytest.mark.parametrize("between", [race_between, challenge_between])
async def test_a_deletion_takes_only_the_name_from_a_result(alice, bob, between, leaver):
    _, boards = await between(alice, bob)
    await win_cleanly(alice, boards[0])
    await bob.resign(boards[1])
    before = (await alice.tap(boards[0], "Result")).text
    await delete_data(alice if leaver == "Alice" else bob)
    assert "Alice" in before.split(" wins!")[0]
    assert (await alice.tap(boards[0], "Result")).text == before.replace(leaver, "Someone")


async def test_a_racer_who_deletes_midway_takes_no_win_away(club, alice, bob):
    race, boards = await race_between(alice, bob)
    await win_cleanly(alice, boards[0])
    await delete_data(bob)
    await club.run_schedule()
    assert "🏆 **Alice** wins!" in race.text
    assert race.text.endswith("`#2` Someone · **0**")


async def test_resigning_with_no_points_wins_no_challenge(club, alice, bob):
    offer = await accepted_challenge(alice, bob)
    await alice.resign(await alice.tap(offer, "Play"))
    club.clock.now += 2 * DAY
    await club.run_schedule()
    assert "no winner, as nobody scored" in offer.text


async def test_a_challenge_says_that_the_score_decided_it(club, alice, bob):
    offer, boards = await challenge_between(alice, bob)
    await alice.resign(boards[0])
    await win_cleanly(bob, boards[1])
    await club.run_schedule()
    assert "Bob wins!**\n`#1` Bob · **100**" in offer.text
    assert offer.text.endswith("`#2` Alice · **0**\n-# The score decided it: 100 to 0.")


@pytest.mark.parametrize("between", [race_between, challenge_between])
async def test_a_result_says_when_time_decided_it(club, alice, bob, between):
    posted, boards = await between(alice, bob)
    await win_cleanly(alice, boards[0])
    club.clock.now += MINUTE
    await win_cleanly(bob, boards[1])
    await club.run_schedule()
    assert "time decided it: 0:02 to 1:02." in posted.text


async def test_tied_winners_who_do_not_fit_are_counted(club, alice, bob, monkeypatch):
    monkeypatch.setattr(outcome, "_SHOWN", 2)
    racers = alice, bob, club.join("Cy")
    race, boards = await race_between(*racers)
    line = format_line(await winning_line(alice))
    for racer, board in zip(racers, boards, strict=True):
        await racer.type(board, line)
    await club.run_schedule()
    assert "🏆 **Alice, Bob, 1 more** win!" in race.text


async def test_only_its_players_see_a_hidden_members_challenge_result(club, alice, bob):
    await hide(bob)
    offer, boards = await challenge_between(alice, bob)
    await alice.resign(boards[0])
    cy = club.join("Cy")
    assert "Waiting for Someone" in (await cy.tap(offer, "Result")).text
    await win_cleanly(bob, boards[1])
    await club.run_schedule()
    public = "".join(club.posted()) + (await cy.tap(offer, "Result")).text
    assert not any(each in public for each in ("Bob", str(bob.id), "wins", "score"))
    result = await alice.tap(offer, "Result")
    assert result.private
    assert "Someone wins!" in result.text
    await bob.run("help")
    assert "Bob wins!" in bob.followups[0].text
    await delete_data(bob)
    assert "Only its players" in (await cy.tap(offer, "Result")).text


async def test_a_hidden_challenger_hears_of_an_expiry_in_private(club, alice, bob):
    await hide(alice)
    await alice.run("challenge", member=bob.actor)
    club.clock.now += DAY
    await club.run_schedule()
    assert club.posted() == ["Someone's **Bisley** challenge to Bob has expired."]
    await alice.run("help")
    assert "has expired" in alice.followups[0].text


async def test_a_hidden_racer_finds_themselves_in_the_standings(alice, bob):
    await hide(bob)
    race, _ = await race_between(alice, bob)
    assert "Bob" in (await bob.tap(race, "Standings")).text
    assert "Bob" not in (await alice.tap(race, "Standings")).text


async def test_racers_are_told_a_result_that_their_channel_can_no_longer_show(club, alice, bob):
    _, boards = await race_between(alice, bob)
    await win_cleanly(alice, boards[0])
    await confine(club, club.guild.create_text_channel("games"))
    await bob.resign(boards[1])
    await club.run_schedule()
    assert club.posted() == []
    await alice.run("help")
    assert "**Alice** wins!" in alice.followups[0].text


async def test_asking_for_a_second_says_why_the_first_is_shown(alice, bob):
    await alice.run("race")
    assert "one race at a time" in (await bob.run("race", game="golf", minutes=5)).text
    await alice.run("challenge", member=bob.actor)
    again = await alice.run("challenge", member=bob.actor, game="golf")
    assert "no new one was sent" in again.text
