"""The search of games such as Klondike, in which a run can change hosts and back at will."""

from dataclasses import replace
from functools import lru_cache

from engine.families.building import BuildingGame
from engine.rules.vocabulary import Stock
from engine.solver.budget import Budget, collector_paused
from engine.solver.building.outlines.filling_in import fill_in
from engine.solver.building.outlines.moves import Outlines
from engine.solver.building.outlines.replaying import with_autoplay
from engine.solver.building.outlines.search import OutlineSearch
from engine.solver.building.outlines.weights import weights_for
from engine.solver.building.search import SearchResult
from engine.solver.building.states import Packed
from engine.solver.method import Verdict

_TURN = 4_000
_EASIER_GAMES_TURN = 1_000


def has_outlines(game: BuildingGame) -> bool:
    """Whether each card has one kind of host, and a move between two of them can be undone."""
    kinds = {*game.guests.values(), game.space_takes}
    reserve = game.reserve
    return (
        sorted(card for kind in kinds for card in kind) == sorted(game.guests)
        and all(card.rank < host.rank for host, cards in game.guests.items() for card in cards)
        and game.riders == game.guests
        and not (game.runs_need_room or game.space.refuses_runs)
        and game.foundations.take_back
        and not game.foundations.down
        and (game.stock_goes_round or not game.redeal)
        and all(card.rank == game.pack.king for card in game.reserve_takes)
        and (not reserve or (reserve.stacked and not reserve.takes_from_foundations))
    )


@collector_paused()
def find_win_by_outlines(game: BuildingGame, start: Packed, budget: Budget) -> SearchResult:
    """What is lost even drawing one card at a time is lost, and that is far quicker to prove."""
    search, easier = _search(game, start), None
    if game.stock_goes_round and game.stock != Stock(draw=1):
        easier = _search(_drawing_one(game), start)
    while (verdict := search.advance(budget, _TURN)) is Verdict.UNKNOWN:
        if budget.is_spent or search.is_full:
            return SearchResult(Verdict.UNKNOWN)
        if easier and easier.advance(budget, _EASIER_GAMES_TURN) is Verdict.LOST:
            return SearchResult(Verdict.LOST)
    if verdict is Verdict.LOST:
        return SearchResult(verdict)
    plays = with_autoplay(game, start, fill_in(game, start, search.win()))
    return SearchResult(verdict, plays, is_roundabout=True)


def _search(game: BuildingGame, start: Packed) -> OutlineSearch:
    return OutlineSearch(Outlines(game, start, weights_for(game)))


@lru_cache(maxsize=4)
def _drawing_one(game: BuildingGame) -> BuildingGame:
    return replace(game, stock=Stock(draw=1))
