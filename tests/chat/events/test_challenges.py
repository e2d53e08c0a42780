from bot.model.times import DAY, MINUTE
from tests.chat.acting import accepted_challenge, win_cleanly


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


async def test_the_challenger_hears_that_the_deal_is_waiting(alice, bob):
    await accepted_challenge(alice, bob)
    await alice.run("help")
    assert (await alice.tap(alice.followups[0], "Play")).private


def pinged(club):
    posts = (r for r in club.env.http_requests if r.path.endswith("/messages") and r.json)
    return [sorted(map(int, post.json["allowed_mentions"].get("users", ()))) for post in posts]


async def test_the_second_finisher_sees_the_result_and_both_are_told(club, alice, bob):
    offer = await accepted_challenge(alice, bob)
    first, second = [await member.tap(offer, "Play") for member in (alice, bob)]
    await win_cleanly(alice, first)
    assert "Waiting for Bob" in first.text
    assert "Waiting for Bob" in (await alice.tap(first, "Result")).text
    await bob.resign(second)
    assert "Alice wins!" in second.text
    assert "Review" in second.labels
    assert "/history has" not in second.text
    assert "Alice wins!" in (await alice.tap(first, "Result")).text
    await club.run_schedule()
    assert "Alice wins!" in offer.text
    assert offer.labels == ["Rematch"]
    assert pinged(club) == [[alice.id, bob.id]]
    club.clock.now += DAY
    assert "between two others" in (await club.join("Cy").tap(offer, "Rematch")).text
    assert "Bob challenges you" in (await bob.tap(offer, "Rematch")).text


async def test_an_offer_that_expires_loses_its_buttons_and_its_sender_is_told(club, alice, bob):
    offer = await alice.run("challenge", member=bob.actor)
    club.clock.now += DAY
    await club.run_schedule()
    assert offer.labels == []
    assert "has expired" in club.posted()[-1]
    assert pinged(club) == [[alice.id]]
