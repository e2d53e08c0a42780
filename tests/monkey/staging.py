"""What the crowd needs to have happened, done through the services between its rounds."""

from contextlib import suppress

from bot.model.audience import Channel
from bot.model.events.streaks import REMINDER_HOUR
from bot.model.players import Player
from bot.model.times import DAY, MINUTE
from bot.model.todos import Work
from bot.play.refusals import RefusedError
from bot.store.events import seasons
from bot.store.games import deals
from engine.moves import format_line
from engine.taps.steps import steps_along
from tests.deals import BISLEY
from tests.monkey.crowd import CHAMPIONS_ROLE, MEMBERS, REGULARS
from tests.play import acting
from tests.standin import payloads


async def make_a_past(services):
    """Results to announce, enough wins to fill a second page, some shy members and a cheat."""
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
    await services.rulings.exclude(payloads.GUILD, MEMBERS[-1], is_excluded=True)
    for player in map(_player, REGULARS[4:]):
        await services.puzzles.skip_lessons(player, (await services.puzzles.deal(player)).seen)


async def end_some_dailies(services):
    """Left to itself, the crowd seldom ends one, and so has no result to share or season to win."""
    for member, end in zip(REGULARS[-4:], (acting.win, *[acting.resign] * 3), strict=True):
        await _end_daily(services, _player(member), end)


async def _end_daily(services, player, end):
    """Unless they have moved in it themselves."""
    with suppress(RefusedError):
        attempt = await services.daily.play(player)
        if attempt.is_open and not attempt.steps:
            await end(services, player, attempt)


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


async def turn_a_reminder_on(services, locale):
    await services.accounts.prefer(REGULARS[0], reminder=True, reminder_language=locale)


async def _win_in_good_standing(services, members):
    for player in map(_player, members):
        await services.accounts.prefer(player.id, hidden=False)
        await services.rulings.exclude(payloads.GUILD, player.id, is_excluded=False)
        await _end_daily(services, player, acting.win)


async def _a_crowning(services):
    await _win_in_good_standing(services, REGULARS[:3])
    await services.champion_roles.choose(payloads.GUILD, CHAMPIONS_ROLE)
    settings = await services.servers.settings(payloads.GUILD)
    return settings.calendar.deadline_of(settings.today.season) + DAY


async def _a_correction(services):
    closed = await seasons.closed(services.database.reads, payloads.GUILD)
    contenders = (await services.seasons.page(payloads.GUILD, closed[-1])).players if closed else []
    if len(contenders) < 2:
        return await _a_crowning(services)
    await services.rulings.exclude(payloads.GUILD, contenders[0], is_excluded=True)
    return services.clock() + 10 * MINUTE


async def _a_reminder(services):
    await _win_in_good_standing(services, REGULARS[:1])
    last_chance = (await services.streaks.of(_player(REGULARS[0]))).last_chance
    return last_chance.at(REMINDER_HOUR) if last_chance else services.clock() + DAY


async def _a_weekly_race(services):
    await services.servers.set_public_channels(payloads.GUILD, [])
    await services.weekly_races.change(payloads.GUILD, channel=payloads.CHANNEL)
    return await services.weekly_races.next_start(payloads.GUILD)


async def _notice_of_a_weekly_race(services):
    return await _a_weekly_race(services) - 50 * MINUTE


OCCASIONS = {
    Work.ANNOUNCE_SEASON: _a_crowning,
    Work.HAND_OVER_ROLE: _a_crowning,
    Work.CORRECT_SEASON: _a_correction,
    Work.REMIND_PLAYER: _a_reminder,
    Work.ANNOUNCE_WEEKLY_RACE: _notice_of_a_weekly_race,
    Work.START_WEEKLY_RACE: _a_weekly_race,
}
"""Each brings that work about, and returns when it will be due."""


def _player(member):
    return Player(member, payloads.user(member)["username"], payloads.GUILD)
