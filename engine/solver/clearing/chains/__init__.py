"""The method for Golf and TriPeaks."""

from collections import Counter
from functools import partial
from itertools import chain

from engine.families.clearing import ChainGame
from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.clearing.chains.search import ChainSearch
from engine.solver.clearing.chains.weights import CARELESS, PLAYERS_WEIGHTS
from engine.solver.clearing.hunches import Hunch
from engine.solver.lines import Line
from engine.solver.losses import Stranded
from engine.solver.method import Careless, Finding, Grading

_SHORTENING_POSITIONS = 30_000


class ChainMethod:
    def __init__(self, game: ChainGame) -> None:
        self._game = game
        self._players = [Hunch(game, partial(weights.appeal, game)) for weights in PLAYERS_WEIGHTS]
        # Far fewer games are won where a king or an ace ends the chain.
        levels = (4, 16) if game.wraps else (9, 18)
        careless = None if game.wraps else Careless(Hunch(game, partial(CARELESS.appeal, game)), 5)
        self.grading = Grading(levels, self._players, careless, par_positions=300_000)

    def search(self, position: Position, budget: Budget) -> Finding:
        search = ChainSearch(self._game, position)

        def line(time_left: Budget) -> Line:
            search.find_shortest(Budget(time_left.deadline, _SHORTENING_POSITIONS))
            return search.win

        return Finding(search.find_any(budget), line)

    def search_for_par(self, position: Position, budget: Budget) -> Finding:
        """Every card takes one move, so the fewest moves come with the fewest draws."""
        search = ChainSearch(self._game, position)
        verdict, win = search.find_shortest(budget), search.win
        return Finding(verdict, lambda _: win)

    def can_get_on(self, position: Position, budget: Budget) -> bool:
        return not self._game.dead_end(position, unseen=0)

    def guesses(self, position: Position) -> list[Line]:
        return self._players[0].guesses(position)

    def reason_for_loss(self, position: Position, budget: Budget) -> Stranded | None:
        """Names a card that is face up. Anyone can count its hosts, as all not yet in the waste."""
        table = list(chain(*position.columns))
        hosts = [*table, *position.stock, *position.waste[-1:]]
        shown = [card for card in table if not card.face_down]
        counts = Counter(card.rank for card in shown)
        for card in shown:
            supply = sum(self._game.joins(card.rank, host.rank) for host in hosts)
            if supply < counts[card.rank]:
                return Stranded(card, counts[card.rank] if supply else 1)
        return None
