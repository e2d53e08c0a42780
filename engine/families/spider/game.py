"""What a Spider player is offered, and spared."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.families.spider.rules import SpiderRule, SpiderRules, follows_in_suit
from engine.moves import Move, Place, Transfer, Turn, Zone
from engine.offers import DeadEnd, Doubt, Tap, TapKind, Taps, move_tap
from engine.position import Position, changes_nothing, fills_space, turns_card_up

# This runs on every tap.
_SEARCH_LIMIT = 200


@dataclass(frozen=True, kw_only=True, eq=False)
class SpiderGame(SpiderRules):
    def taps(self, position: Position, unseen: int) -> Taps:
        moves = [m for m in self._transfers(position) if self.stand_in(position, m) == m]
        moves.sort(key=lambda move: self._order(position, move))
        likely = [move for move in moves if self._is_useful(position, move)]
        if position.stock and not likely:
            # Nothing can be drawn until every space is filled.
            likely = [
                move
                for move in moves
                if fills_space(position, move) and not changes_nothing(position, move)
            ]
        # Keeping a finished run out can be right, so the move that only finishes it is rare.
        homeward = {tap.moves[0]: tap for tap in self._run_taps(position)}
        plain = [move for move in likely if move not in homeward]
        turns = [move_tap(position, turn) for turn in self.legal_turns(position)]
        return Taps(
            fixed=[*turns, *self._finish_tap(position)],
            likely=[
                *(move_tap(position, move) for move in plain if move.goes_home),
                *homeward.values(),
                *(move_tap(position, move) for move in plain if not move.goes_home),
            ],
            rare=[move_tap(position, move) for move in moves if move not in plain],
        )

    def shortcuts(self, position: Position, unseen: int) -> Iterator[Tap]:
        yield from self._run_taps(position)
        yield from self._finish_tap(position)

    def moves_by_name(self, position: Position, unseen: int, kind: TapKind) -> Sequence[Move]:
        return self._finish(position) if kind is TapKind.FINISH else ()

    def is_headway(self, tap: Tap) -> bool:
        """A draw is a last resort here, and must not look inviting."""
        return tap.moves != (Turn.DRAW,) and super().is_headway(tap)

    def is_safe(self, position: Position, move: Move) -> bool:
        """A finished run can still lend its cards, so it is spare only once the game is decided."""
        if isinstance(move, Turn) or not move.goes_home or position.cards_hidden:
            return False
        then = self.after(position, move)
        return then.is_won or bool(self._finish(then))

    def reminder(self, position: Position) -> SpiderRule | None:
        if self.pack.king in map(self.run_length, position.columns):
            is_needed = self.is_short_of_cards(position, runs_sent=1)
            return SpiderRule.RUN_MUST_WAIT if is_needed else SpiderRule.RUN_IS_WAITING
        return SpiderRule.FILL_SPACES_FIRST if position.stock and () in position.columns else None

    def dead_end(self, position: Position, unseen: int | None) -> DeadEnd | Doubt | None:
        if not self.legal_moves(position):
            return DeadEnd.NO_MOVES
        waiting, seen = [position], {tuple(sorted(position.columns))}
        while waiting:
            here = waiting.pop()
            if self.legal_turns(here):
                return None
            if len(seen) > _SEARCH_LIMIT:
                return Doubt.TOO_MANY_POSITIONS
            for move in self._transfers(here):
                if move.goes_home or turns_card_up(here, move):
                    return None
                there = self.after(here, move)
                if (table := tuple(sorted(there.columns))) not in seen:
                    seen.add(table)
                    waiting.append(there)
        return DeadEnd.ONLY_CIRCLES

    def _transfers(self, position: Position) -> list[Transfer]:
        return [move for move in self.legal_moves(position) if isinstance(move, Transfer)]

    def _run_taps(self, position: Position) -> Iterator[Tap]:
        """None that would leave too few cards to deal the next row on."""
        if self.is_short_of_cards(position, runs_sent=1):
            return
        length = self.pack.king
        for move in self._transfers(position):
            if self._run_made(position, move) == length:
                home = Transfer(move.target, Place(Zone.UP), length)
                cards = move_tap(position, move).cards
                yield Tap(TapKind.RUN_HOME, f"run {move}", (move, home), cards, home.target)

    def _finish_tap(self, position: Position) -> Iterator[Tap]:
        if len(moves := self._finish(position)) > 1:
            yield Tap(TapKind.FINISH, "finish", tuple(moves))

    def _run_made(self, position: Position, move: Transfer) -> int:
        """How long a run the cards join in suit, or 0 if they join none."""
        hosts = () if move.goes_home else position.pile(move.target)
        if hosts and follows_in_suit(position.lead_card(move), hosts[-1]):
            return self.run_length(hosts) + move.length
        return 0

    def _is_useful(self, position: Position, move: Transfer) -> bool:
        """Whether it frees a card or a column, or makes a longer run than it breaks."""
        if move.goes_home:
            return not self.is_short_of_cards(position, runs_sent=1)
        if self._run_made(position, move) > self.run_length(position.pile(move.source)):
            return True
        beneath = position.pile(move.source)[: -move.length]
        if not beneath:
            return not fills_space(position, move)
        if fills_space(position, move):
            return not follows_in_suit(position.lead_card(move), beneath[-1])
        return not self.build.allows(position.lead_card(move), beneath[-1])

    def _order(self, position: Position, move: Transfer) -> tuple[int, ...]:
        """Home, then in suit, then what turns a card up; high cards first and spaces last."""
        return (
            not move.goes_home,
            fills_space(position, move),
            move.length < self.run_length(position.pile(move.source)),
            not self._run_made(position, move),
            not turns_card_up(position, move),
            -position.lead_card(move).rank,
            -self._run_made(position, move),
        )

    def _finish(self, position: Position) -> list[Transfer]:
        """Moves that win just by joining whole runs, once no card is hidden."""
        line: list[Transfer] = []
        while not (position.cards_hidden or position.is_won):
            moves = [
                move
                for move in self._transfers(position)
                if move.length == self.run_length(position.pile(move.source))
                and (move.goes_home or self._run_made(position, move))
            ]
            if not moves:
                return []
            line.append(min(moves, key=lambda move: self._order(position, move)))
            position = self.after(position, line[-1])
        return line
