"""The rated deals that ship with the package, so that a first game never waits for a search."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from importlib.resources import files

from engine.coach.rating import Difficulty, RatedDeal, rate_deal
from engine.game import Game
from engine.moves import format_line, parse_move
from engine.rules.dealing import DEAL_NUMBERS
from engine.solver.dispatch import method_for

# A new game might never yield one of the difficulties. Players turn a deal down in milliseconds.
_TRIES_PER_DEAL = 40
_TRIES_PER_DEAL_FOR_PLAYERS = 20_000
_PARS = {True: "proven", False: "best-known"}


def starter_deals(game: Game) -> list[RatedDeal]:
    """The shipped list, which is empty for a game that has none."""
    file = files("engine.coach") / "deals" / f"{game.id}.txt"
    if not file.is_file():
        return []
    return [_parse_deal(row) for row in file.read_text(encoding="ascii").splitlines()]


def _parse_deal(row: str) -> RatedDeal:
    number, level, par, moves = row.split(" ", 3)
    line = tuple(map(parse_move, moves.split(",")))
    return RatedDeal(int(number), Difficulty(level), line, len(line), par == _PARS[True])


def format_starter_deals(deals: Iterable[RatedDeal]) -> str:
    """The text of a game's file, final newline included."""
    return "".join(
        f"{deal.number} {deal.difficulty} {_PARS[deal.par_is_proven]} {format_line(deal.line)}\n"
        for deal in deals
    )


def starter_count(game: Game) -> int:
    """How many deals `find_starter_deals` looks for, in equal shares of each difficulty."""
    return len(Difficulty) * method_for(game).grading.starters_per_level


def find_starter_deals(game: Game) -> Iterator[RatedDeal]:
    """Find the shipped list afresh."""
    count = starter_count(game)
    chance = random.Random(game.id)
    tries = _TRIES_PER_DEAL_FOR_PLAYERS if method_for(game).grading.players else _TRIES_PER_DEAL
    missing = Counter(dict.fromkeys(Difficulty, count // len(Difficulty)))
    for _ in range(count * tries):
        number = DEAL_NUMBERS[int(chance.random() * len(DEAL_NUMBERS))]
        if deal := rate_deal(game, number, missing):
            missing -= Counter([deal.difficulty])
            yield deal
        if not missing:
            return
