"""Shorthand for acting on the parlour as a player."""

from bot.play.ledger import Seen, Visitor
from bot.store import deals
from engine.moves import format_line
from engine.steps import steps_along

HERE, ELSEWHERE = 10, 20
ALICE, BOB = Visitor(1, "Alice", HERE), Visitor(2, "Bob", HERE)


def seen(attempt):
    return Seen(attempt.id, attempt.revision)


async def known_line(parlour, attempt):
    return (await deals.known(parlour.database.reads, attempt.game.id, attempt.number)).line


async def first_move(parlour, visitor, attempt):
    line = await known_line(parlour, attempt)
    return await parlour.table.move(visitor, seen(attempt), line[0])


async def win(parlour, visitor, attempt):
    """Finish along the deal's known line, which the attempt must not have left."""
    steps = steps_along(
        attempt.game, attempt.game.deal(attempt.number), await known_line(parlour, attempt)
    )
    rest = format_line(move for step in steps[attempt.steps :] for move in step.moves)
    won, _ = await parlour.table.type_moves(visitor, seen(attempt), rest)
    assert won.position.is_won
    return won
