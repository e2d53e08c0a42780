"""Which moves a game allows, and why it refuses the others."""

from collections import Counter
from collections.abc import Container, Iterator
from functools import cache, lru_cache

from engine.cards import ACE, Card, Pile, Suit
from engine.families.building.rules import BuildingRules
from engine.moves import FOUNDATIONS, Move, Place, Transfer, Turn, Zone
from engine.position import Position
from engine.reason import Reason
from engine.rules.refusals import Refusal, ReserveFull
from engine.rules.vocabulary import Rule


def legal_moves(game: BuildingRules, position: Position) -> list[Move]:
    """Every legal move, pointless and equivalent ones included."""
    return [*_legal_moves(game, position)]


# Autoplay, the taps and the search for a dead end each ask about the same position.
@lru_cache(maxsize=64)
def _legal_moves(game: BuildingRules, position: Position) -> list[Move]:
    places = [(target, _candidates(game, position, target)) for target in targets(game, position)]
    moves: list[Move] = [
        Transfer(source, target, length)
        for source, length, card in lifts(game, position)
        for target, cards in places
        if (cards is None or card in cards)
        and _landing_refusal(game, position, source, length, card, target) is None
    ]
    return moves + game.legal_turns(position)


def home_moves(game: BuildingRules, position: Position) -> list[Transfer]:
    """The legal moves to a foundation, found much faster than by `legal_moves`."""
    return [*_home_moves(game, position)]


@lru_cache(maxsize=64)
def _home_moves(game: BuildingRules, position: Position) -> list[Transfer]:
    tops = zip(FOUNDATIONS, (position.up, position.down), strict=True)
    homes = [(zone, _wanted(game, zone, cards)) for zone, cards in tops]
    return [
        Transfer(source, Place(zone))
        for source, card in _exposed(game, position)
        for zone, wanted in homes
        if card in wanted
    ]


def refusal(game: BuildingRules, position: Position, move: Move) -> Reason | None:
    """The rule that `move` breaks, or None if it is legal."""
    if isinstance(move, Turn):
        return game.turn_refusal(position, move)
    if reason := lifting_refusal(game, position, move.source, move.length):
        return reason
    if move.target not in targets(game, position):
        return Refusal.NO_SUCH_TARGET
    card = position.lead_card(move)
    return _landing_refusal(game, position, move.source, move.length, card, move.target)


def targets(game: BuildingRules, position: Position) -> list[Place]:
    places = [Place(Zone.UP)]
    if game.foundations.down:
        places.append(Place(Zone.DOWN))
    places += map(_column, range(len(position.columns)))
    if game.reserve:
        places.append(Place(Zone.RESERVE))
    return places


def lifts(game: BuildingRules, position: Position) -> Iterator[tuple[Place, int, Card]]:
    """All that can be picked up: where from, how many cards, and the deepest of them."""
    for source, card in _exposed(game, position):
        yield source, 1, card
        if source.zone is Zone.COLUMN:
            column = position.columns[source.column]
            for length in range(2, run_length(game, column) + 1):
                yield source, length, column[-length]
    if game.foundations.take_back:
        for zone, tops in zip(FOUNDATIONS, (position.up, position.down), strict=True):
            for card in dict.fromkeys(tops):
                yield Place(zone, card=card), 1, card


def lifting_refusal(
    game: BuildingRules, position: Position, source: Place, length: int
) -> Reason | None:
    """Why `length` cards cannot be picked up from `source`, or None if they can."""
    if any(lift[:2] == (source, length) for lift in lifts(game, position)):
        return None
    if source.zone in FOUNDATIONS and not game.foundations.take_back:
        return Rule.NO_TAKE_BACK
    if source.zone is Zone.RESERVE and game.reserve and position.reserve:
        return game.reserve
    on_table = source.zone is Zone.COLUMN and source.column < len(position.columns)
    if not on_table or len(position.columns[source.column]) < length:
        return Refusal.NO_SUCH_CARD
    return Refusal.NOT_A_RUN if game.has_runs else Refusal.NOT_EXPOSED


def run_length(game: BuildingRules, column: Pile) -> int:
    """How many of a column's cards can be picked up together."""
    length = min(len(column), 1)
    while length < len(column) and game.rides(column[-length], column[-length - 1]):
        length += 1
    return length


def foundations_taking(game: BuildingRules, position: Position, card: Card, zone: Zone) -> int:
    """How many of the ascending, or of the descending, foundations would take `card` now."""
    return _wanted(game, zone, position.up if zone is Zone.UP else position.down).count(card)


@lru_cache(maxsize=1024)
def _wanted(game: BuildingRules, zone: Zone, tops: Pile) -> Pile:
    """The card that each foundation of one direction takes next."""
    if zone is Zone.UP:
        piles, base, step = game.foundations.up, ACE, 1
    else:
        piles, base, step = game.foundations.down, game.pack.king, -1
    started = Counter(top.suit for top in tops)
    bases = (Card(base, suit) for suit in Suit for _ in range(piles - started[suit]))
    return (*bases, *(Card(top.rank + step, top.suit) for top in tops))


def _candidates(game: BuildingRules, position: Position, target: Place) -> Container[Card] | None:
    """The only cards worth asking `_landing_refusal` about, or None if any might be."""
    pile = position.pile(target)
    if target.zone in FOUNDATIONS:
        return _wanted(game, target.zone, pile)
    return game.build.guests[pile[-1]] if pile and target.zone is Zone.COLUMN else None


def _exposed(game: BuildingRules, position: Position) -> Iterator[tuple[Place, Card]]:
    for index, column in enumerate(position.columns):
        if column:
            yield _column(index), column[-1]
    if position.waste:
        yield Place(Zone.WASTE), position.waste[-1]
    if game.reserve and position.reserve:
        if game.reserve.stacked:
            yield Place(Zone.RESERVE), position.reserve[-1]
        else:
            for card in dict.fromkeys(position.reserve):
                yield Place(Zone.RESERVE, card=card), card


@cache
def _column(index: int) -> Place:
    return Place(Zone.COLUMN, index)


def _landing_refusal(
    game: BuildingRules, position: Position, source: Place, length: int, card: Card, target: Place
) -> Reason | None:
    if source.zone is target.zone and source.column == target.column:
        return Refusal.ALREADY_THERE
    if target.zone is Zone.COLUMN:
        return _column_refusal(game, position, length, card, position.columns[target.column])
    if length > 1:
        return Refusal.TAKES_NO_RUN
    if target.zone is Zone.RESERVE:
        return _reserve_refusal(game, position, source, card)
    if source.zone in FOUNDATIONS:
        return Refusal.BETWEEN_FOUNDATIONS
    return None if foundations_taking(game, position, card, target.zone) else game.foundations


def _column_refusal(
    game: BuildingRules, position: Position, length: int, card: Card, column: Pile
) -> Reason | None:
    if column:
        if not game.build.allows(card, column[-1]):
            return game.build
    elif card not in game.space_takes or (length > 1 and game.space.refuses_runs):
        return game.space
    if length > 1 and game.runs_need_room:
        other_spaces = position.columns.count(()) - (not column)
        if length > game.longest_run(len(position.reserve), other_spaces):
            return game.runs
    return None


def _reserve_refusal(
    game: BuildingRules, position: Position, source: Place, card: Card
) -> Reason | None:
    reserve = game.reserve
    assert reserve is not None, "only a game with a reserve has it among its targets"
    if card not in game.reserve_takes:
        return reserve
    if len(position.reserve) >= reserve.size:
        return ReserveFull(reserve)
    if source.zone in FOUNDATIONS and not reserve.takes_from_foundations:
        return Refusal.FOUNDATION_TO_RESERVE
    return None
