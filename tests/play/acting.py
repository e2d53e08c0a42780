"""Shorthand for acting on the services as a player."""

from bot.model.audience import Channel
from bot.model.deals import DealRequest
from bot.model.players import Player
from bot.model.todos import Work
from bot.play.todos import Lane
from bot.store.games import deals
from engine.moves import format_line
from engine.taps.steps import steps_along

HERE, ELSEWHERE = 10, 20
ALICE, BOB = Player(1, "Alice", HERE), Player(2, "Bob", HERE)
ROOM = Channel(11, HERE)


async def deal(services, player, game, request=None):
    return (await services.lobby.play(player, game, request or DealRequest())).attempt


async def deal_again(services, player, attempt, request=None):
    request = request or DealRequest()
    return (await services.lobby.deal_again(player, attempt.seen, request, confirmed=True)).attempt


async def resign(services, player, attempt):
    return await services.moves.resign(player, attempt.seen, confirmed=True)


async def hint(services, player, attempt):
    return (await services.coach.hint(player, attempt.seen, confirmed=True)).attempt


async def check(services, player, attempt):
    return (await services.coach.check(player, attempt.seen, confirmed=True)).attempt


async def challenge(services, player, rival, game, channel=ROOM):
    sent = await services.challenges.invite(player, rival, game, channel)
    await services.events.note_posted(sent, 1)
    return (await services.events.current(sent.id)).event


async def do_what_is_owed(services):
    """Returns the posts that are owed, in place of making them."""
    posts = []

    async def post(todo):
        posts.append(todo)

    doers = dict.fromkeys(Work, post) | {
        Work.SETTLE_EVENT: services.events.settle_as_owed,
        Work.ERASE_PLAYER: services.accounts.finish_erasing,
    }
    await services.servers.owe_daily_posts()
    await services.todos.work_through(Lane(doers, at_once=1), lambda _guild: True)
    return posts


async def export(services, player_id):
    games = [game async for game in services.accounts.export_games(player_id)]
    return await services.accounts.export(player_id) | {"games": games}


async def known_line(services, attempt):
    return (await deals.known(services.database.reads, attempt.game.id, attempt.number)).line


async def first_move(services, player, attempt):
    line = await known_line(services, attempt)
    return await services.moves.move(player, attempt.seen, line[0])


async def win(services, player, attempt):
    """Finish along the deal's known line, which the attempt must not have left."""
    steps = steps_along(
        attempt.game, attempt.game.deal(attempt.number), await known_line(services, attempt)
    )
    rest = format_line(move for step in steps[attempt.steps :] for move in step.moves)
    won, _ = await services.moves.type_moves(player, attempt.seen, rest)
    assert won.position.is_won
    return won
