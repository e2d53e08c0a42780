"""Writing the search's plays out as the engine's moves."""

from collections.abc import Sequence
from itertools import pairwise

from engine.families.building import BuildingGame
from engine.families.building.finishing import finishing_moves
from engine.moves import Move, Place, Transfer, Turn, Zone
from engine.solver.building.packed_game import PackedGame, packed_game_for
from engine.solver.building.states import (
    DOWN,
    DRAW,
    REDEAL,
    RESERVE,
    STOCK,
    UP,
    WASTE,
    Packed,
    Play,
    is_won,
    unpack,
)
from engine.solver.lines import Line
from engine.solver.packing import CARDS, FACE_DOWN, RANK
from engine.taps.steps import take_step

_ZONES = {WASTE: Zone.WASTE, RESERVE: Zone.RESERVE, UP: Zone.UP, DOWN: Zone.DOWN}


def write_out(game: BuildingGame, state: Packed, plays: Sequence[Play]) -> Line:
    """Every move that `plays` stand for, with autoplay's own in the order that it makes them."""
    packed_game = packed_game_for(game)
    line: list[Move] = []
    autoplay_ran = False
    for play in plays:
        for tap in taps_of(packed_game, state, play):
            if finish := _finish(packed_game, state, autoplay_ran):
                return (*line, *finish)
            autoplay_ran = tap[1] not in (UP, DOWN)
            following: Play | None = tap
            while following:
                line.append(as_move(packed_game, state, following))
                state = packed_game.move(state, following)
                following = packed_game.automatic(state) if autoplay_ran else None
    return (*line, *_finish(packed_game, state, autoplay_ran))


def is_decided(packed_game: PackedGame, state: Packed) -> bool:
    """Whether the game is won, or is sure to be by drawing singly and sending cards home."""
    columns, wanted, _, _, reserve, _ = state
    if not packed_game.stock_cycles or packed_game.draw > 1:
        return is_won(state)
    if reserve or len(wanted) > packed_game.ascending:
        return is_won(state)
    if any(card & FACE_DOWN for column in columns for card in column):
        return False
    return all(a & RANK >= b & RANK for column in columns for a, b in pairwise(column))


def taps_of(packed_game: PackedGame, state: Packed, play: Play) -> list[Play]:
    """A play from a stock that goes round includes the turns that bring its card to the top."""
    _, source, _, index, taps = play
    if source != WASTE:
        return [play]
    _, _, talon, drawn, _, _ = state
    turns = []
    while drawn != index + 1:
        turns.append(REDEAL if drawn == len(talon) else DRAW)
        drawn = 0 if drawn == len(talon) else min(drawn + packed_game.draw, len(talon))
    # If the turns are all its taps, autoplay moves the card.
    return [*turns, play][:taps]


def as_move(packed_game: PackedGame, state: Packed, tap: Play) -> Move:
    card, source, target, index, _ = tap
    if source == STOCK:
        return Turn.DRAW if tap == DRAW else Turn.REDEAL
    destination = Place(Zone.COLUMN, target) if target >= 0 else Place(_ZONES[target])
    if source >= 0:
        return Transfer(Place(Zone.COLUMN, source), destination, len(state[0][source]) - index)
    is_named = source in (UP, DOWN) or (source == RESERVE and packed_game.has_cells)
    return Transfer(Place(_ZONES[source], card=CARDS[card] if is_named else None), destination)


def _finish(packed_game: PackedGame, state: Packed, autoplay_ran: bool) -> Sequence[Move]:
    """The moves by which the game would finish itself from here, if it would."""
    if not _might_finish(packed_game, state):
        return ()
    position = unpack(packed_game.game, state)
    moves = finishing_moves(packed_game.game, position)
    if autoplay_ran or not moves:
        return moves
    step = take_step(packed_game.game, position, moves[:1])
    return step.moves if step.after.is_won else ()


def _might_finish(packed_game: PackedGame, state: Packed) -> bool:
    """A quick test that spares most calls on the engine: here a card once wanted stays wanted."""
    columns, wanted, talon, drawn, reserve, _ = state
    if is_decided(packed_game, state):
        return True
    if drawn < len(talon):
        return False
    if packed_game.stock_cycles and talon:
        return True
    rising, falling = set(wanted[: packed_game.ascending]), set(wanted[packed_game.ascending :])
    piles = [*columns, talon, *(bytes([card]) for card in reserve)]
    gone: set[int] = set()
    while piles := [pile for pile in piles if pile]:
        leaving = {pile[-1] for pile in piles} & (rising | falling)
        gone |= leaving
        higher = {card + 1 for card in gone & rising}
        lower = {card - 1 for card in gone & falling}
        if not leaving and higher <= rising and lower <= falling:
            return False
        piles = [pile[:-1] if pile[-1] in leaving else pile for pile in piles]
        rising |= higher
        falling |= lower
    return True
