"""The rated deals that ship with the package, so that a first game never waits for a search."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from importlib.resources import files

from engine.dealing import DEAL_NUMBERS
from engine.game import Game
from engine.moves import format_line, parse_line
from engine.solver.rating import Difficulty, RatedDeal, rate_deal

# A new game might never yield one of the difficulties.
_TRIES_PER_DEAL = 40


def starter_deals(game: Game) -> list[RatedDeal]:
    """The shipped list, which is empty for a game that has none."""
    file = files("engine.solver") / "deals" / f"{game.id}.txt"
    if not file.is_file():
        return []
    rows = (row.split(" ", 2) for row in file.read_text(encoding="ascii").splitlines())
    return [
        RatedDeal(int(number), Difficulty(level), parse_line(line)) for number, level, line in rows
    ]


def format_starter_deals(deals: Iterable[RatedDeal]) -> str:
    """The text of a game's file, final newline included."""
    return "".join(f"{deal.number} {deal.difficulty} {format_line(deal.line)}\n" for deal in deals)


def starter_count(game: Game) -> int:
    """How many deals `find_starter_deals` looks for, in equal shares of each difficulty."""
    return len(Difficulty) * (20 if game.foundations_meet else 8)


def find_starter_deals(game: Game) -> Iterator[RatedDeal]:
    """Find the shipped list afresh."""
    count = starter_count(game)
    chance = random.Random(game.id)
    found: Counter[Difficulty] = Counter()
    for _ in range(count * _TRIES_PER_DEAL):
        deal = rate_deal(game, DEAL_NUMBERS[int(chance.random() * len(DEAL_NUMBERS))])
        if deal and found[deal.difficulty] < count // len(Difficulty):
            found[deal.difficulty] += 1
            yield deal
        if found.total() == count:
            return
