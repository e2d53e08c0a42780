"""Making a short win of any win: soon, for a hint, or at length, for par."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from engine.families.building import BuildingGame
from engine.solver.budget import Budget
from engine.solver.building.beam import beam_search, spare_moves
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.players import players_for
from engine.solver.building.scoring import Scorer, scorer_for
from engine.solver.building.search import SearchResult, sortie
from engine.solver.building.shortening import shorten
from engine.solver.building.states import DRAW, Packed, Play, unpack
from engine.solver.building.tuning import tuning_for
from engine.solver.building.writing_out import write_out
from engine.solver.lines import Line

_SHORTENING_POSITIONS = 12_000
_QUICK_WIDTHS = (8, 24, 72)
_POSITIONS_AFRESH = 90_000
# The search that came before the outlines has tried seed 1.
_FRESH_SEEDS = range(2, 11)
_LAST_DRAWS = 11
_ENDING_POSITIONS = 800
_BRISK_TAP_WEIGHT = 150
_TIGHT_WIDTHS = (40, 80, 160, 320, 640, 1_280)


def quick_line(game: BuildingGame, start: Packed, found: SearchResult, time_left: Budget) -> Line:
    win: Sequence[Play] = found.plays
    if found.is_roundabout:
        win = _found_afresh(game, start, win, time_left) or win
    if game.stock and not game.stock_goes_round:
        win = _with_brisk_ending(game, start, win, time_left)
    if len(win) > tuning_for(game).short_enough:
        win = shorten(game, start, win, _allowance(time_left, _SHORTENING_POSITIONS))
    return write_out(game, start, win)


def _found_afresh(
    game: BuildingGame, start: Packed, win: Sequence[Play], time_left: Budget
) -> Sequence[Play] | None:
    budget, tuning = _allowance(time_left, _POSITIONS_AFRESH), tuning_for(game)
    wins: Iterator[Sequence[Play] | None]
    if game.stock_goes_round:
        scorer, most = scorer_for(game, thrifty=True), spare_moves(win)
        wins = (beam_search(game, start, scorer, budget, width=w, most=most) for w in _QUICK_WIDTHS)
    else:
        scorers = (Scorer(game, tuning.weights, seed) for seed in _FRESH_SEEDS)
        wins = (sortie(game, start, scorer, budget, tuning.turn_length) for scorer in scorers)
    return next(filter(None, wins), None)


def _with_brisk_ending(
    game: BuildingGame, start: Packed, win: Sequence[Play], time_left: Budget
) -> Sequence[Play]:
    """With few cards left to draw a win is easy to find, so the search can mind its taps."""
    draws = [at for at, play in enumerate(win) if play == DRAW]
    at = draws[-_LAST_DRAWS] if len(draws) >= _LAST_DRAWS else 0
    state = reduce(packed_game_for(game).step, win[:at], start)
    scorer = Scorer(game, replace(tuning_for(game).weights, tap=_BRISK_TAP_WEIGHT))
    budget = _allowance(time_left, _ENDING_POSITIONS)
    ending = sortie(game, state, scorer, budget, _ENDING_POSITIONS)
    return min(win, [*win[:at], *ending], key=len) if ending else win


def _allowance(time_left: Budget, positions: int) -> Budget:
    """It leaves time for the work that follows."""
    return Budget(time_left.share(0.7).deadline, positions)


def tight_line(game: BuildingGame, start: Packed, found: SearchResult, budget: Budget) -> Line:
    """Ever wider beams try to beat the best of the quick line and the simulated players' wins."""
    position, weights = unpack(game, start), scorer_for(game, thrifty=True).weights
    wins = filter(None, (player.win(position, random.Random(0)) for player in players_for(game)))
    lines = [write_out(game, start, shorten(game, start, win, Budget())) for win in wins]
    lines.append(quick_line(game, start, found, Budget()))
    for turn, width in enumerate(_TIGHT_WIDTHS):
        # Every other beam has whims, so that it does not go wrong where the last one did.
        scorer = Scorer(game, weights, seed=turn if turn % 2 else 0)
        most = min(map(len, lines)) - position.cards_left - 1
        if win := beam_search(game, start, scorer, work := Budget(), width=width, most=most):
            lines.append(write_out(game, start, win))
        budget.spent += work.spent
        if budget.is_spent:
            break
    return min(lines, key=len)
