"""Which cards a picture draws attention to."""

from collections import Counter
from typing import NamedTuple

from engine import Game, Position
from engine.choices import choices
from engine.moves import Place, Transfer, Turn, Zone
from engine.steps import Step
from render.foundations import foundations


class Highlights(NamedTuple):
    movable: dict[Place, int]
    """The longest run worth moving from each place."""
    arrived: Counter[Place]
    """How many of the cards on top of each column, the waste or the reserve have just come."""
    sent_home: Counter[int]
    """How many cards each foundation has just gained, by its index in `foundations`."""


def highlights(game: Game, position: Position, last: Step | None, *, movable: bool) -> Highlights:
    found = Highlights({}, Counter(), Counter())
    for move in choices(game, position).likely if movable else ():
        found.movable[move.source] = max(move.length, found.movable.get(move.source, 0))
    if last and not position.is_won:
        _count_arrivals(last, found.arrived)
        pairs = zip(foundations(game, last.before), foundations(game, position), strict=True)
        for index, (before, now) in enumerate(pairs):
            found.sent_home[index] = max(now.cards - before.cards, 0)
    return found


def _count_arrivals(step: Step, arrived: Counter[Place]) -> None:
    for move in step.moves:
        if move is Turn.REDEAL:
            arrived.clear()
        elif move is Turn.DRAW:
            arrived[Place(Zone.WASTE)] = 1
        elif isinstance(move, Transfer):
            if move.source.card is None:
                arrived[move.source] = max(arrived[move.source] - move.length, 0)
            if not move.goes_home:
                arrived[move.target] += move.length
    reserve = Place(Zone.RESERVE)
    newcomers = Counter(step.after.reserve) - Counter(step.before.reserve)
    arrived[reserve] = min(arrived[reserve], newcomers.total())
