"""Spider's tables in packed form, and the moves between them."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from engine.families.spider import SpiderGame
from engine.moves import Move, Place, Transfer, Turn, Zone
from engine.position import Position
from engine.solver.memo import Memo
from engine.solver.packing import FACE_DOWN, RANK, UNKNOWN, pack_pile
from engine.solver.spider.scoring import SPACE

Columns = tuple[bytes, ...]

Play = tuple[int, int, int]
"""Source, target, and how many cards."""

HOME = -1
DEAL: Play = (-2, -2, 0)


class End(NamedTuple):
    """The exposed end of a column."""

    card: int
    run: int
    """How many cards move together."""
    head: int
    """The highest of them."""
    under: int
    """The card that it lies on."""


def _end(column: bytes) -> End:
    if not column:
        return End(SPACE, 0, SPACE, SPACE)
    start = len(column) - 1
    while start and column[start - 1] == column[start] + 1:
        start -= 1
    under = column[start - 1] if start else SPACE
    return End(column[-1], len(column) - start, column[start], under)


end_of = Memo(_end).__getitem__


def check_rules(game: SpiderGame) -> None:
    """These functions add ranks up for speed. Raises `ValueError` if the game's rules differ."""
    for card, host in product(game.pack.faces(), repeat=2):
        run_is_right = end_of(pack_pile((host, card))).run == game.run_length((host, card))
        ends = [end_of(pack_pile((each,))) for each in (card, host)]
        if not run_is_right or ((0, 1, 1) in all_plays(ends)) != game.build.allows(card, host):
            raise ValueError(f"The solver cannot follow '{game.id}' in putting {card} on {host}.")


def pack(position: Position) -> tuple[Columns, list[bytes]]:
    """The columns, and the rows still to be dealt with the next one last."""
    width, stock = len(position.columns), pack_pile(position.stock[::-1])
    rows = [stock[start : start + width] for start in range(0, len(stock), width)]
    return tuple(map(pack_pile, position.columns)), rows[::-1]


def moved(columns: Columns, play: Play) -> Columns:
    source, target, length = play
    changed, rest = list(columns), columns[source][:-length]
    if rest and rest[-1] & FACE_DOWN:
        rest = rest[:-1] + bytes([rest[-1] - FACE_DOWN])
    changed[source] = rest
    if target != HOME:
        changed[target] += columns[source][-length:]
    return tuple(changed)


def dealt(columns: Columns, row: bytes) -> Columns:
    return tuple([column + row[index : index + 1] for index, column in enumerate(columns)])


def likely_plays(ends: list[End]) -> Iterator[Play]:
    """Whole runs, and parts of one only to make a longer run. One space stands for all."""
    hosts = _hosts(ends)
    space = hosts[SPACE][:1]
    for source, (card, run, head, under) in enumerate(ends):
        if run:
            for target in hosts[(head & RANK) + 1]:
                yield source, target, run
            for target in space if under != SPACE else ():
                yield source, target, run
            for length in range(1, run):
                for target in hosts[(card & RANK) + length]:
                    if ends[target].card == card + length and ends[target].run + length > run:
                        yield source, target, length


def all_plays(ends: list[End]) -> Iterator[Play]:
    """Every move from one column to another."""
    hosts = _hosts(ends)
    for source, end in enumerate(ends):
        for length in range(1, end.run + 1):
            for target in hosts[(end.card & RANK) + length] + hosts[SPACE]:
                yield source, target, length


def _hosts(ends: list[End]) -> list[list[int]]:
    """The columns that end in each rank."""
    hosts: list[list[int]] = [[] for _ in range(UNKNOWN + 2)]
    for index, end in enumerate(ends):
        hosts[end.card & RANK].append(index)
    return hosts


def as_move(play: Play) -> Move:
    if play == DEAL:
        return Turn.DRAW
    source, target, length = play
    destination = Place(Zone.UP) if target == HOME else Place(Zone.COLUMN, target)
    return Transfer(Place(Zone.COLUMN, source), destination, length)
