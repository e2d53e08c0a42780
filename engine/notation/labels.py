"""Moves as people read them, such as `7♦ → 8♦`. A label can be typed back in."""

from enum import Enum, auto
from typing import NamedTuple

from engine.cards import Card
from engine.game import Game
from engine.language import pgettext
from engine.moves import FOUNDATIONS, Move, Place, Transfer, Turn, Zone
from engine.notation.in_view import nameable_piles
from engine.position import Position
from engine.referee import foundations_taking
from engine.spelling import is_spelling_out, written
from engine.taps import Tap, TapKind


class PileName(Enum):
    HOME = auto()
    UP = auto()
    DOWN = auto()
    STOCK = auto()
    WASTE = auto()
    RESERVE = auto()
    CELL = auto()
    SPACE = auto()

    @staticmethod
    def of(game: Game, zone: Zone) -> "PileName":
        """For any zone but the columns, which have numbers."""
        return PileName.CELL if zone is Zone.RESERVE and game.has_cells else PileName[zone.name]

    def __str__(self) -> str:
        match self:
            case PileName.HOME:
                return pgettext("move label", "home")
            case PileName.UP:
                return pgettext("move label", "up")
            case PileName.DOWN:
                return pgettext("move label", "down")
            case PileName.STOCK:
                return pgettext("move label", "stock")
            case PileName.WASTE:
                return pgettext("move label", "waste")
            case PileName.RESERVE:
                return pgettext("move label", "reserve")
            case PileName.CELL:
                return pgettext("move label", "cell")
            case PileName.SPACE:
                return pgettext("move label", "space")


class End(NamedTuple):
    """One side of a label."""

    what: Card | PileName
    where: int | PileName | None = None
    """A column's number or a pile, given only if `what` alone would leave a doubt."""

    def words(self) -> str:
        what = written(self.what) if isinstance(self.what, Card) else str(self.what)
        return f"{what} ({self.where})" if self.where else what


class Label(NamedTuple):
    source: End
    target: End

    def words(self) -> str:
        return f"{self.source.words()} → {self.target.words()}"


def label(game: Game, position: Position, move: Move) -> str:
    """In the language being spoken."""
    if isinstance(move, Transfer):
        return label_for(game, position, move).words()
    return pgettext("move label", "Draw") if move is Turn.DRAW else pgettext("move label", "Redeal")


def tap_label(game: Game, position: Position, tap: Tap) -> str:
    """In the language being spoken."""
    match tap.kind:
        case TapKind.MOVE:
            return label(game, position, tap.moves[0])
        case TapKind.STOCK_CARD:
            assert tap.target is not None
            return stock_label(game, position, tap.cards[0], tap.target).words()
        case TapKind.SUIT_HOME:
            assert isinstance(tap.moves[0], Transfer)
            first, home = label_for(game, position, tap.moves[0])
            return f"{_row(first.words(), written(tap.cards[-1]))} → {home.words()}"
        case TapKind.ALL_HOME if tap.is_risky:
            return pgettext("move label", "All home (risky)")
        case TapKind.ALL_HOME:
            return pgettext("move label", "All home")
        case TapKind.DRAW_UNTIL_PLAYABLE:
            return pgettext("move label", "Draw until playable")
        case TapKind.FINISH:
            return pgettext("move label", "Finish")


def stock_label(game: Game, position: Position, card: Card, target: Place) -> Label:
    return Label(End(card, PileName.STOCK), _target(game, position, card, target))


def _row(first: str, last: str) -> str:
    if is_spelling_out():
        return pgettext("move label", "{first} through {last}", first=first, last=last)
    return f"{first}–{last}"


def label_for(game: Game, position: Position, move: Transfer) -> Label:
    card = position.lead_card(move)
    in_doubt = move.is_take_back or _has_twin(game, position, card, exposed_only=False)
    source = End(card, _where(game, move.source) if in_doubt else None)
    return Label(source, _target(game, position, card, move.target))


def _target(game: Game, position: Position, card: Card, target: Place) -> End:
    if target.zone in FOUNDATIONS:
        both = all(foundations_taking(game, position, card, zone) for zone in FOUNDATIONS)
        if game.foundations_meet or not both:
            return End(PileName.HOME)
    if target.zone is not Zone.COLUMN:
        return End(PileName.of(game, target.zone))
    if column := position.pile(target):
        twin = _has_twin(game, position, column[-1], exposed_only=True)
        return End(column[-1], _where(game, target) if twin else None)
    is_first = target.column == position.columns.index(())
    return End(PileName.SPACE, None if is_first else _where(game, target))


def _has_twin(game: Game, position: Position, card: Card, *, exposed_only: bool) -> bool:
    if game.pack.decks == 1:
        return False
    piles = (pile for _place, pile in nameable_piles(game, position))
    return sum((pile[-1:] if exposed_only else pile).count(card) for pile in piles) > 1


def _where(game: Game, place: Place) -> int | PileName:
    if place.zone is Zone.COLUMN:
        return place.column + 1
    if place.zone is Zone.UP and not game.foundations.down:
        return PileName.HOME
    return PileName.of(game, place.zone)
