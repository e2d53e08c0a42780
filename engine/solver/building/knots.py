"""Finding what can never happen again in a lost game, by visiting every position in reach."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations

from engine.cards import Card
from engine.families.building import BuildingGame
from engine.position import Position
from engine.solver.budget import MOST_STATES_HELD, Budget
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.plays import plays_for
from engine.solver.building.pruning import is_closed, pruner_for, suits_stand_alone
from engine.solver.building.states import Packed, is_won, pack
from engine.solver.losses import LostSuit, Pinned
from engine.solver.packing import CARDS, SUIT, SUITS


def knot(game: BuildingGame, position: Position, budget: Budget) -> Pinned | LostSuit | None:
    """Only where every card is face up and one of a kind, and no redeal will shake them loose."""
    if game.hides_cards or game.pack.decks > 1 or position.redeals:
        return None
    whole = pack(game, position)
    for part in _few_suits(whole) if suits_stand_alone(game) else ():
        if states := _all_in_reach(game, part, budget):
            return _knot_in(game, position, states)
    if is_closed(game) and (pins := pruner_for(game).pins(whole)):
        piles = (
            column[: depth + 1]
            for column in whole[0]
            for depth, card in enumerate(column)
            if pins >> card & 1
        )
        return _pinned(game, position, piles)
    states = _all_in_reach(game, whole, budget)
    return _knot_in(game, position, states) if states else None


def _few_suits(state: Packed) -> Iterator[Packed]:
    """The fewer suits a knot takes, the nearer it is to the cause. Others only get in its way."""
    for suits in (*combinations(SUITS, 1), *combinations(SUITS, 2)):
        columns = (bytes(card for card in pile if card & SUIT in suits) for pile in state[0])
        yield (tuple(columns), *state[1:])


def _all_in_reach(game: BuildingGame, start: Packed, budget: Budget) -> list[Packed]:
    """None at all if one is a win, or if they are too many."""
    step, plays_from = packed_game_for(game).step, plays_for(game, thorough=True)
    waiting = [start]
    seen: dict[tuple[frozenset[bytes], frozenset[int]], Packed] = {}
    while waiting:
        state = waiting.pop()
        outline = frozenset(state[0]), frozenset(state[4])
        if outline in seen:
            continue
        if is_won(state) or budget.is_spent or len(seen) > MOST_STATES_HELD:
            return []
        seen[outline] = state
        budget.spent += 1
        waiting += (step(state, play) for play in plays_from(state))
    return list(seen.values())


def _knot_in(
    game: BuildingGame, position: Position, states: list[Packed]
) -> Pinned | LostSuit | None:
    covered = (b"".join(column[:-1] for column in state[0]) for state in states)
    always = bytes(set(next(covered)).intersection(*covered))
    piles = (column[: len(column) - len(column.lstrip(always)) + 1] for column in states[0][0])
    return _pinned(game, position, piles) or _lost_suit(states)


def _pinned(game: BuildingGame, position: Position, piles: Iterable[bytes]) -> Pinned | None:
    """Each pile's last card pins the rest. It names the one that a foundation wants soonest."""
    left = [*chain(*position.columns, position.reserve)]

    def wait(card: Card) -> int:
        ranks = [other.rank for other in left if other.suit is card.suit]
        rising = card.rank - min(ranks)
        return min(rising, max(ranks) - card.rank) if game.foundations.down else rising

    pairs = [(CARDS[card], CARDS[pile[-1]]) for pile in piles for card in reversed(pile[:-1])]
    if not pairs:
        return None
    card, pin = min(pairs, key=lambda pair: wait(pair[0]))
    if not (is_closed(game) and game.builds_in_suit and not game.has_runs):
        return Pinned(card, pin)
    elsewhere = chain(*(column for column in position.columns if pin not in column))
    return Pinned(card, pin, tuple(sorted(host for host in elsewhere if pin in game.guests[host])))


def _lost_suit(states: list[Packed]) -> LostSuit | None:
    tables = [b"".join((*state[0], state[4])) for state in states]
    for suit in SUITS:
        remains = ([card for card in table if card & SUIT == suit] for table in tables)
        if left := min(remains, key=len):
            return LostSuit(tuple(CARDS[card] for card in sorted(left)))
    return None
