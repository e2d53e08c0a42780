"""The method for games that build foundations a card at a time, on packed states."""

from functools import cached_property, partial

from engine.families.building import BuildingGame
from engine.position import Position
from engine.solver.budget import Budget
from engine.solver.building.burials import buried_card
from engine.solver.building.getting_on import can_get_on
from engine.solver.building.knots import knot
from engine.solver.building.outlines import find_win_by_outlines, has_outlines
from engine.solver.building.packed_game import packed_game_for
from engine.solver.building.par import search_for_par
from engine.solver.building.players import careless_player, players_for
from engine.solver.building.plays import plays_for
from engine.solver.building.pruning import pruner_for, suits_stand_alone
from engine.solver.building.scoring import scorer_for
from engine.solver.building.search import SearchResult, find_win
from engine.solver.building.short_wins import quick_line, tight_line
from engine.solver.building.states import DRAW, REDEAL, Packed, Play, pack
from engine.solver.building.tuning import tuning_for
from engine.solver.building.writing_out import as_move, taps_of, write_out
from engine.solver.lines import Line
from engine.solver.losses import LossReason
from engine.solver.method import BestKnown, Careless, Finding, Grading, Verdict


class BuildingMethod:
    def __init__(self, game: BuildingGame) -> None:
        self._game = game
        self._has_outlines = has_outlines(game)
        self.search_for_par = self._search_for_par if suits_stand_alone(game) else None

    @cached_property
    def grading(self) -> Grading:
        tuning = tuning_for(self._game)
        players = players_for(self._game) if tuning.rated_by_players else []
        grading = Grading(tuning.levels, players)
        if tuning.careless_losses is not None:
            careless = Careless(careless_player(self._game), tuning.careless_losses)
            grading = grading._replace(careless=careless)
        if not self._game.foundations_meet:
            return grading
        # The Bisleys are nearly always decided quickly: another deal costs less than a long search.
        return grading._replace(search_positions=16_000, starters_per_level=20)

    def search(self, position: Position, budget: Budget) -> Finding:
        game, start = self._game, pack(self._game, position)
        found = self._find_win(start, budget)
        if found.verdict is not Verdict.WINNABLE:
            return Finding(found.verdict)
        return Finding(
            found.verdict,
            partial(quick_line, game, start, found),
            lambda budget: BestKnown(tight_line(game, start, found, budget)),
        )

    def _find_win(self, start: Packed, budget: Budget) -> SearchResult:
        """Outlines decide far more, but the plain search gives an easy deal a shorter win."""
        if not self._has_outlines:
            return find_win(self._game, start, budget)
        with budget.part(2 * tuning_for(self._game).turn_length) as first_try:
            found = find_win(self._game, start, first_try)
        if found.verdict is not Verdict.UNKNOWN:
            return found
        return find_win_by_outlines(self._game, start, budget)

    def _search_for_par(self, position: Position, budget: Budget) -> Finding:
        start = pack(self._game, position)
        verdict, plays, _ = search_for_par(self._game, start, budget)
        return Finding(verdict, lambda _: write_out(self._game, start, plays))

    def can_get_on(self, position: Position, budget: Budget) -> bool | None:
        return can_get_on(self._game, pack(self._game, position), budget)

    def guesses(self, position: Position) -> list[Line]:
        game = self._game
        packed_game, state, scorer = packed_game_for(game), pack(game, position), scorer_for(game)
        tap_weight = tuning_for(game).weights.tap

        def demerits(play: Play) -> tuple[bool, int, int]:
            """Not losing comes first; then gaining something, then turning cards, then the rest."""
            then = packed_game.step(state, play)
            loss = scorer.score(then) - scorer.score(state)
            kind = 1 if play in (DRAW, REDEAL) else 0 if loss < 0 else 2
            return pruner_for(game).is_lost(then), kind, loss + tap_weight * play[4]

        plays = sorted(plays_for(game, thorough=False)(state), key=demerits)
        return [
            tuple(as_move(packed_game, state, tap) for tap in taps_of(packed_game, state, play))
            for play in plays
        ]

    def reason_for_loss(self, position: Position, budget: Budget) -> LossReason | None:
        return buried_card(self._game, position) or knot(self._game, position, budget)
