"""A building game: its declaration, joined to the modules that play by it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.cards import Card, Pile
from engine.families.building import (
    autoplay,
    dead_ends,
    effects,
    finishing,
    referee,
    shortcuts,
    taps,
)
from engine.families.building.rules import BuildingRules
from engine.moves import FOUNDATIONS, Move, Place, Transfer, Turn, Zone
from engine.offers import DeadEnd, Doubt, Tap, TapKind, Taps
from engine.position import Position, changes_nothing
from engine.reason import Reason


@dataclass(frozen=True, kw_only=True, eq=False)
class BuildingGame(BuildingRules):
    def legal_moves(self, position: Position) -> list[Move]:
        return referee.legal_moves(self, position)

    def refusal(self, position: Position, move: Move) -> Reason | None:
        return referee.refusal(self, position, move)

    def after(self, position: Position, move: Move) -> Position:
        return effects.after(self, position, move)

    def run_length(self, column: Pile) -> int:
        return referee.run_length(self, column)

    def lifting_refusal(self, position: Position, source: Place, length: int) -> Reason | None:
        return referee.lifting_refusal(self, position, source, length)

    def targets(self, position: Position) -> list[Place]:
        return referee.targets(self, position)

    def has_two_homes(self, position: Position, card: Card) -> bool:
        return not self.foundations_meet and all(
            referee.foundations_taking(self, position, card, zone) for zone in FOUNDATIONS
        )

    def taps(self, position: Position, unseen: int) -> Taps:
        return taps.taps(self, position, unseen)

    def shortcuts(self, position: Position, unseen: int) -> Iterator[Tap]:
        return taps.shortcuts(self, position, unseen)

    def steady_shortcuts(self, fixed: list[Tap], *, auto: bool) -> list[Tap]:
        return taps.steady_shortcuts(self, fixed, auto=auto)

    def moves_by_name(self, position: Position, unseen: int, kind: TapKind) -> Sequence[Move]:
        if kind is TapKind.ALL_HOME:
            return autoplay.all_home(self, position)
        if kind is TapKind.FINISH:
            return finishing.finishing_moves(self, position, unseen)
        return shortcuts.draws_until_playable(self, position)

    def stand_in(self, position: Position, move: Move) -> Move:
        if isinstance(move, Transfer) and move.target.zone is Zone.DOWN and self.foundations_meet:
            upward = move._replace(target=Place(Zone.UP))
            return upward if upward in referee.home_moves(self, position) else move
        return super().stand_in(position, move)

    def is_safe(self, position: Position, move: Move) -> bool:
        return (
            isinstance(move, Transfer) and move.goes_home and autoplay.is_safe(self, position, move)
        )

    def autoplay(self, position: Position, unseen: int | None) -> tuple[list[Move], Position]:
        return autoplay.autoplay(self, position, unseen)

    def forced_turns(self, position: Position, unseen: int) -> list[Move]:
        if not (unseen and position.stock):
            return []
        moves = referee.legal_moves(self, position)
        if all(isinstance(move, Turn) or changes_nothing(position, move) for move in moves):
            return shortcuts.draws_until_playable(self, position)
        return []

    def dead_end(self, position: Position, unseen: int | None) -> DeadEnd | Doubt | None:
        return dead_ends.dead_end(self, position, unseen)
