"""Judging a tap by the cards in view."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from engine.coach.hints import building, chains, pairs, spider
from engine.coach.hints.reasons import HintReason, Wins
from engine.coach.hints.sight import Sight
from engine.families.building import BuildingGame
from engine.families.clearing import ChainGame, PairingGame
from engine.families.spider import SpiderGame
from engine.game import Game
from engine.moves import Move
from engine.offers import Tap, TapKind
from engine.position import Position
from engine.taps.concealing import concealed


class _Family(Protocol):
    def merit(self, sight: Sight[Any]) -> int: ...

    def reasons_for(self, sight: Sight[Any]) -> Iterator[HintReason]: ...


_FAMILIES: dict[type[Game], _Family] = {
    BuildingGame: building,
    ChainGame: chains,
    PairingGame: pairs,
    SpiderGame: spider,
}
_WIN = 1000


def explain(
    game: Game, position: Position, unseen: int, tap: Tap, line: Sequence[Move] = ()
) -> HintReason | None:
    """`line` wins from here. It was found by looking at every card, so waits until all are seen."""
    seen = concealed(position, unseen)
    sight = Sight(game, seen, tap, line if seen == position else ())
    return Wins() if _wins(sight) else next(_FAMILIES[type(game)].reasons_for(sight), None)


def merit(game: Game, seen: Position, tap: Tap) -> int:
    """How good a tap looks in a concealed position: above 0 if it gains something at once."""
    sight = Sight(game, seen, tap)
    return _WIN if _wins(sight) else _FAMILIES[type(game)].merit(sight)


def _wins(sight: Sight[Game]) -> bool:
    return sight.tap.kind is TapKind.FINISH or sight.after.is_won
