"""The method for Spider."""

import random
from collections import Counter

from engine.families.spider import SpiderGame
from engine.moves import Move
from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.lines import Line
from engine.solver.losses import TooFewCards
from engine.solver.method import BestKnown, Careless, Finding, Grading, Verdict
from engine.solver.spider.getting_on import can_get_on
from engine.solver.spider.players import PLAYERS_WEIGHTS, Planner, careless_player, has_kind_rows
from engine.solver.spider.search import SpiderSearch
from engine.solver.spider.states import as_move, check_rules, pack
from engine.taps.steps import take_step

_SHORTENING_POSITIONS = 12_000
_FORESIGHT = 30


class SpiderMethod:
    search_for_par = None

    def __init__(self, game: SpiderGame) -> None:
        check_rules(game)
        self._game = game
        self._players = [
            Planner(weights, game.pack.king, _FORESIGHT) for weights in PLAYERS_WEIGHTS
        ]
        self.grading = Grading((2, 16), self._players, search_positions=40_000)
        if len(set(game.pack.suits)) > 1:
            careless = Careless(careless_player(game.pack.king), 1, has_kind_rows)
            self.grading = self.grading._replace(levels=(8, 18), careless=careless)

    def search(self, position: Position, budget: Budget) -> Finding:
        search = SpiderSearch(self._game, position)
        verdict = search.find_any(budget)

        def line(time_left: Budget) -> Line:
            search.shorten(Budget(time_left.deadline, _SHORTENING_POSITIONS))
            return self._in_autoplays_order(position, list(map(as_move, search.win)))

        def best_known(budget: Budget) -> BestKnown:
            wins = (player.win(position, random.Random(0)) for player in self._players)
            search.tighten(filter(None, wins), budget)
            return BestKnown(line(Budget()))

        if verdict is not Verdict.WINNABLE:
            return Finding(verdict)
        return Finding(verdict, line, best_known)

    def _in_autoplays_order(self, position: Position, moves: list[Move]) -> Line:
        line: list[Move] = []
        while moves:
            step = take_step(self._game, position, moves[:1])
            if Counter(step.moves) != Counter(moves[: len(step.moves)]):
                # The only win keeps a finished run on the table.
                step = take_step(self._game, position, moves[:1], auto=False)
            line += step.moves
            position, moves = step.after, moves[len(step.moves) :]
        return tuple(line)

    def can_get_on(self, position: Position, budget: Budget) -> bool | None:
        columns, rows = pack(position)
        return can_get_on(columns, self._game.pack.king, budget, has_stock=bool(rows))

    def guesses(self, position: Position) -> list[Line]:
        # With no run to spare and no card to turn up, tidying only puts the draw off.
        is_all_up = position.cards_hidden == len(position.stock)
        must_draw = is_all_up and self._game.is_short_of_cards(position, runs_sent=1)
        plays = self._players[0].guesses(position, drawing_first=must_draw)
        return [(as_move(play),) for play in plays]

    def reason_for_loss(self, position: Position, budget: Budget) -> TooFewCards | None:
        return TooFewCards() if self._game.is_short_of_cards(position) else None
