"""The process is killed, or told to stop, with work in hand."""

import asyncio
import re
from contextlib import suppress

import pytest

from tests.patience import until
from tests.process.serving import ALICE, BOB, EVERYONES
from tests.slow import slow_but_for
from tests.standin.payloads import CHANNEL
from tests.standin.refusals import RefusalError

COMMAND, TAP, SUGGEST = 2, 3, 4
LIMITS = (
    *("bot.cli.running._GRACE_SECONDS", "bot.chat.coach.hints.SILENT_SECONDS"),
    "bot.chat.router.DIRECT_SECONDS",
)


@pytest.fixture
async def running(discord, make_bot):
    discord.guild_permissions = EVERYONES
    await (bot := make_bot()).start()
    return bot


async def killed_while_posting(discord, running, hook, action):
    """`hook` says whether that is "before" Discord has taken the message, or "after"."""

    async def kill(request, _body):
        if request.path.endswith("/callback"):
            await running.kill()
            raise RefusalError(404, 10062)

    setattr(discord, hook, kill)
    unanswered = asyncio.create_task(action)
    await running.exit_status()
    unanswered.cancel()
    await running.start()
    setattr(discord, hook, None)


@pytest.mark.parametrize("hook", slow_but_for(["before", "after"], "before"))
async def test_a_race_that_was_being_posted_does_not_block_the_channel(discord, running, hook):
    await killed_while_posting(discord, running, hook, discord.slash(ALICE, "race"))
    assert len(discord.messages) == (hook == "after")
    race = await discord.slash(BOB, "race")
    assert not race.private
    assert (await discord.tap(ALICE, race, race.id_of("join"))).uploads


@pytest.mark.slow
async def test_one_that_had_arrived_can_be_joined_and_then_updates(discord, running):
    await killed_while_posting(discord, running, "after", discord.slash(ALICE, "race"))
    (race,) = discord.messages.values()
    assert (await discord.tap(BOB, race, race.id_of("join"))).uploads
    await until(lambda: "user2" in discord.messages[race.message_id].text)
    assert (await discord.slash(ALICE, "race")).private


@pytest.mark.slow
async def test_a_puzzle_that_was_being_shared_can_be_shared_again(discord, running):
    board = await discord.slash(ALICE, "puzzle", game="pied-piper")
    board = await discord.tap(ALICE, board, board.id_of("puzzle-answer"))
    share = ALICE, board, board.id_of("puzzle-share")
    await killed_while_posting(discord, running, "before", discord.tap(*share))
    assert not (await discord.tap(*share)).private
    assert (await discord.tap(*share)).private


async def test_sigterm_gives_up_on_slow_work_with_no_traceback(discord, make_bot):
    async def never(request, _body):
        if "id" in request.match_info:
            held.append(request)
            await asyncio.Event().wait()

    def tap(member, verb):
        data = {"custom_id": boards[member].id_of(verb), "component_type": 2}
        return discord.interact(member, TAP, data, boards[member])

    def suggest():
        typed = [{"name": "moves", "type": 3, "value": "", "focused": True}]
        data = {"id": "1", "name": "move", "type": 1, "options": typed}
        return discord.interact(ALICE, SUGGEST, data, None)

    discord.guild_permissions, held = EVERYONES, []
    await (running := make_bot(IMPATIENT_WITH=" ".join(LIMITS))).start()
    boards = {each: await discord.slash(each, "batsford", deal=each) for each in (ALICE, BOB)}
    race = await discord.slash(ALICE, "race")
    discord.traffic.hanging.add(CHANNEL)
    await discord.tap(3, race, race.id_of("join"))
    discord.before = never
    await tap(ALICE, "undo"), await tap(BOB, "hint"), await suggest()
    await discord.interact(4, COMMAND, {"id": "1", "name": "stats", "type": 1}, None)
    await until(lambda: len(held) >= 4 and discord.traffic.held)
    running.process.terminate()
    with suppress(ConnectionError):
        while running.process.returncode is None:
            await suggest(), await tap(ALICE, "hint")
            await asyncio.sleep(0.002)
    assert await running.exit_status() == 0
    assert "too slow to finish" in running.output
    assert not re.search("Traceback|ERROR|never|Unclosed", running.output), running.output
