"""What a member types, wherever words are asked for."""

from bot.model.times import DAY, day_of
from bot.store.games import attempts, deals
from engine.moves import Transfer, format_line
from engine.solver.lines import positions_along
from engine.taps.steps import take_step

NONSENSE = (" ", "2h", "3 7, 3 7", "d", "@everyone **<@1>**", "\u202e🂡", "d\n" * 600, "_" * 4000)


async def words_for(chance, database, attempt_id):
    """A way to win, careless moves or nonsense. The first two reach states that taps seldom do."""
    attempt = await attempts.get(database.reads, attempt_id or "")
    kind = chance.random()
    if attempt is None or kind < 0.2:
        return chance.choice(NONSENSE)
    rest = await _rest_of_known_line(database, attempt)
    if rest and kind < 0.6:
        return format_line(rest if kind < 0.5 else rest[: chance.randint(1, len(rest))])
    return format_line(_careless(chance, attempt)) or chance.choice(NONSENSE)


def a_day(chance, now):
    if chance.random() < 0.2:
        return chance.choice([*NONSENSE, "today", "Yesterday", "0001-01-01", "9999-12-31"])
    return day_of(now - chance.choice([-1, 0, 1, 1, 1, 2, 400]) * DAY)


def a_zone(chance):
    """A place, an offset that several share, or nonsense."""
    places = ["UTC", "Europe/Berlin", "Los Angeles", "Tonga", "Pago Pago", "Kathmandu"]
    offsets = ["+13", "-7", "+12"]
    return chance.choice(chance.choice([places, offsets, offsets, NONSENSE]))


async def _rest_of_known_line(database, attempt):
    game = attempt.game
    if known := await deals.known(database.reads, game.id, attempt.number):
        along = list(positions_along(game, game.deal(attempt.number), known.line))
        if attempt.position in along:
            return known.line[along.index(attempt.position) :]
    return ()


def _careless(chance, attempt):
    position, moves = attempt.position, []
    for _move in range(chance.randint(1, 30)):
        legal = attempt.game.legal_moves(position)
        if position.is_won or not legal:
            break
        options = [move for move in legal if isinstance(move, Transfer)] or legal
        step = take_step(attempt.game, position, [chance.choice(options)])
        position, moves = step.after, [*moves, *step.moves]
    return moves
