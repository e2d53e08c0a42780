"""The long search for a way on, where the quick look for a dead end could not tell."""

from collections import deque

from engine.families.building import BuildingGame
from engine.solver.budget import MOST_STATES_HELD, Budget
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.plays import plays_for
from engine.solver.building.states import Packed, cards_left, turns_card_up


def can_get_on(game: BuildingGame, start: Packed, budget: Budget) -> bool | None:
    """Whether any plays turn a card up or get one more home. It stops before it would see one."""
    packed_game, plays_from = packed_game_for(game), plays_for(game, thorough=True)
    waiting, seen, to_beat = deque([start]), {packed_game.key(start)}, cards_left(start)
    while waiting:
        if budget.is_spent or len(seen) > MOST_STATES_HELD:
            return None
        state = waiting.popleft()
        budget.spent += 1
        for play in plays_from(state):
            if turns_card_up(state, play):
                return True
            if cards_left(child := packed_game.move(state, play)) < to_beat:
                return True
            if (key := packed_game.key(child)) not in seen:
                seen.add(key)
                waiting.append(child)
    return False
