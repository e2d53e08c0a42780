"""What the crowd needs to have happened, done through the services between its rounds."""

from contextlib import suppress

from bot.model.audience import Channel
from bot.model.players import Player
from bot.play.refusals import RefusedError
from bot.store import deals
from engine.moves import format_line
from engine.taps.steps import steps_along
from tests.deals import BISLEY
from tests.monkey.crowd import MEMBERS, REGULARS
from tests.play import acting
from tests.standin import payloads


async def make_a_past(services):
    """Results to announce, enough wins to fill a second page, and some shy members."""
    await services.servers.owe_greeting(payloads.GUILD)
    await turn_daily_post_on(services)
    for member in REGULARS[:4]:
        player = _player(member)
        await acting.win(services, player, await services.daily.play(player))
    rivals, room = list(map(_player, REGULARS[:2])), Channel(payloads.CHANNEL, payloads.GUILD)
    challenge = await acting.challenge(services, *rivals, BISLEY, room)
    await services.challenges.answer(rivals[1], challenge.id, accept=True)
    for player in rivals:
        await acting.win(services, player, await services.challenges.play(player, challenge.id))
    for member in (*MEMBERS, *REGULARS):
        player = _player(member)
        await acting.win(services, player, await acting.deal(services, player, BISLEY))
        await services.accounts.prefer(member, hidden=member % 4 == 2, private=member % 4 == 3)
    for player in map(_player, REGULARS[4:]):
        await services.puzzles.skip_lessons(player, (await services.puzzles.deal(player)).seen)


async def end_some_dailies(services):
    """Left to itself, the crowd seldom ends one, and so has no result to share or season to win."""
    for member, end in zip(REGULARS[-4:], (acting.win, *[acting.resign] * 3), strict=True):
        player = _player(member)
        with suppress(RefusedError):
            await end(services, player, await services.daily.play(player))


async def lose_open_bisleys(services):
    """Each near its end, so that the review offered by the next tap on its board has a puzzle."""
    for player in map(_player, REGULARS):
        if any(each.game is BISLEY for each in await services.lobby.open_games(player)):
            with suppress(RefusedError):
                attempt = await acting.deal(services, player, BISLEY)
                known = await deals.known(services.database.reads, BISLEY.id, attempt.number)
                if known and not attempt.steps:
                    steps = steps_along(BISLEY, attempt.position, known.line)[:-3]
                    typed = format_line(move for step in steps for move in step.moves)
                    attempt, _ = await services.moves.type_moves(player, attempt.seen, typed)
                await acting.resign(services, player, attempt)


async def turn_daily_post_on(services):
    await services.servers.change_daily_post(payloads.GUILD, channel=payloads.CHANNEL)


def _player(member):
    return Player(member, payloads.user(member)["username"], payloads.GUILD)
