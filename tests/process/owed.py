"""Each kind of thing that the bot owes a channel. Making one returns a test of its being done."""

from discord import Permissions

from bot.model.days import ServerCalendar, season_of
from bot.model.times import MINUTE, day_of
from tests.process.serving import BOB, EVERYONES
from tests.standin.payloads import CHANNEL, OTHER_CHANNEL


async def race_standings(server, channel):
    race = await server.race(channel)
    return lambda: "user1" in server.now(race).text


async def race_result(server, channel):
    race = await server.race(channel)
    server.clock.now += 10 * MINUTE
    return lambda: "Rematch" in server.now(race).labels


async def challenge_result(server, channel):
    def is_done():
        results = [each for each in server.posts_in(channel) if "nobody played" in each.text]
        return len(results) == 1 and "Play" not in server.now(offer).labels

    offer = await server.challenge(channel)
    server.end_challenges()
    return is_done


async def puzzle_count(server, channel):
    post = await server.shared_puzzle(channel)
    await server.try_puzzle(BOB, post)
    return lambda: "**0** of 1 solved it" in server.now(post).text


async def daily_post(server, channel):
    await server.post_daily_in(channel)
    return _posted_once(server, channel, "Bisley daily")


async def season_post(server, channel):
    await server.post_daily_in(channel)
    await server.win_daily()
    server.clock.now = ServerCalendar({}, {}).deadline_of(season_of(day_of(server.clock.now)))
    return _posted_once(server, channel, "champion")


async def greeting(server, channel):
    """It goes to the first channel that the bot may write in."""
    await server.guild.remove_bot()
    if channel == OTHER_CHANNEL:
        await server.guild.change(CHANNEL, denied=Permissions(send_messages=True))
    await server.guild.add_bot(EVERYONES)
    await server.bot.services.servers.owe_greeting(server.guild.id)
    return _posted_once(server, channel, "Solitaire has arrived")


def _posted_once(server, channel, words):
    return lambda: sum(words in each.text for each in server.posts_in(channel)) == 1


EDITS = (race_standings, race_result, puzzle_count)
POSTS = (challenge_result, daily_post, season_post)
