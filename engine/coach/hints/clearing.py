"""What Golf, TriPeaks and Pyramid share: reasons for taking a card off those beneath."""

from collections.abc import Iterator

from engine.coach.hints.reasons import Loosens
from engine.coach.hints.sight import Sight, known
from engine.families.clearing import ClearingGame


def loosening(sight: Sight[ClearingGame]) -> Iterator[Loosens]:
    positions = sight.before, sight.after
    for spot, pile in zip(sight.game.shape.spots, sight.after.columns, strict=True):
        if [sum(bool(each.columns[at]) for at in spot.covered_by) for each in positions] == [2, 1]:
            yield Loosens(next(known(pile), None))
