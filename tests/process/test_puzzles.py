"""What simcord cannot do to a puzzle: taps that race or come late, and user installs."""

import asyncio

from tests.standin.calls import UPDATE_MESSAGE

ALICE, BOB = 1, 2


async def test_doubled_and_late_taps_do_nothing_more(discord, bot):
    async def twice(board, verb):
        taps = (discord.tap(ALICE, board, board.id_of(verb)) for _ in range(2))
        first, second = await asyncio.gather(*taps)
        assert first.kind == second.kind == UPDATE_MESSAGE
        assert first.components == second.components
        return first

    fresh = await discord.slash(ALICE, "puzzle")
    halfway = await twice(fresh, "puzzle-move")
    assert "**1 move** to go" in halfway.text
    following = await twice(await twice(halfway, "puzzle-move"), "puzzle-next")
    assert "Lesson 2" in following.text
    assert (await twice(fresh, "puzzle-answer")).components == following.components


async def test_on_a_user_install_a_post_updates_when_it_is_tapped(discord, bot):
    async def tap(member, message, verb):
        return await discord.tap(member, message, message.id_of(verb), where=where)

    where = {"user_install": True}
    board = await discord.slash(ALICE, "puzzle", game="pied-piper", where=where)
    board = await tap(ALICE, board, "puzzle-answer")
    muted = where | {"member_permissions": 0}
    refusal = await discord.tap(ALICE, board, board.id_of("puzzle-share"), where=muted)
    assert "only to you" in refusal.text
    post = await tap(ALICE, board, "puzzle-share")
    assert "can't update this by myself" in post.text
    await tap(BOB, await tap(BOB, post, "puzzle-try"), "puzzle-answer")
    refreshed = await discord.tap(ALICE, post, post.id_of("puzzle-try") + "|1", where=where)
    assert (refreshed.message_id, refreshed.private) == (post.message_id, False)
    assert "**0** of 1 solved it" in refreshed.text
    assert not any(path.startswith("channels/") for _, path in discord.other_requests)
