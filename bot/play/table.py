"""Playing an open game: moving, undoing, restarting, resigning."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.play.errors import RefusedError, StaleError
from bot.play.ledger import Ledger, Seen, Visitor
from bot.store import attempts, steps
from bot.store.records import Advice, Attempt, Plan
from engine import Game, Move, MoveError, Position
from engine.autoplay import all_home
from engine.notation.lists import play_typed
from engine.notation.splitting import split_moves
from engine.steps import Step, draws_until_playable, take_step

MAX_MOVES = 5000


class Table:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._reads = ledger.database.reads

    async def last_touched(self, visitor: Visitor) -> Attempt:
        attempt_id = await attempts.last_touched_id(self._reads, visitor.id)
        attempt = await self._ledger.load(attempt_id) if attempt_id else None
        if attempt is None or not attempt.is_open:
            problem = "The game you last touched is over." if attempt else "You have no game yet."
            raise RefusedError(f"{problem} /bisley or /play starts one, or brings back another.")
        return attempt

    async def move(self, visitor: Visitor, seen: Seen, move: Move) -> Attempt:
        return await self._step(visitor, seen, lambda _game, _position: [move])

    async def send_all_home(self, visitor: Visitor, seen: Seen) -> Attempt:
        return await self._step(visitor, seen, all_home)

    async def draw_until_playable(self, visitor: Visitor, seen: Seen) -> Attempt:
        return await self._step(visitor, seen, draws_until_playable)

    async def type_moves(
        self, visitor: Visitor, seen: Seen, text: str
    ) -> tuple[Attempt, MoveError | None]:
        """Raises the `MoveError` if nothing was made; returns it if a reveal made some stand."""
        attempt = await self._ledger.current(visitor, seen)
        _check_room(attempt, len(split_moves(attempt.game, text)))
        auto = attempt.preferences.autoplay
        new_steps, error = play_typed(attempt.game, attempt.position, text, auto=auto)
        if error and not new_steps:
            raise error
        return await self._advance(visitor, attempt, new_steps), error

    async def undo(self, visitor: Visitor, seen: Seen) -> Attempt:
        attempt = await self._ledger.current(visitor, seen)
        return await self.go_back(visitor, attempt, attempt.steps - 1)

    async def restart(self, visitor: Visitor, seen: Seen) -> Attempt:
        return await self.go_back(visitor, await self._ledger.current(visitor, seen), 0)

    async def resign(self, visitor: Visitor, seen: Seen) -> Attempt:
        return await self._ledger.abandon(await self._ledger.current(visitor, seen))

    async def go_back(
        self,
        visitor: Visitor,
        attempt: Attempt,
        keep: int,
        *,
        advice: Advice | None = None,
        plan: Plan | None = None,
    ) -> Attempt:
        """Return to the position after `keep` steps. That is one assist, however far it goes."""
        if not 0 <= keep < attempt.steps:
            raise RefusedError("There is nothing to take back: this is the opening position.")
        undone = await steps.moves(self._reads, attempt, skip=keep)
        position = await steps.position_after(self._reads, attempt, keep)
        if position is None:
            raise StaleError(await self._ledger.load(attempt.id))
        earlier = replace(
            attempt,
            position=position,
            steps=keep,
            moves=attempt.moves - sum(map(len, undone)),
            assists=attempt.assists + 1,
            advice=advice,
        )
        await self._ledger.act(visitor, attempt, earlier, plan=plan)
        return await self._ledger.load(attempt.id)

    async def _step(
        self, visitor: Visitor, seen: Seen, choose: Callable[[Game, Position], Sequence[Move]]
    ) -> Attempt:
        attempt = await self._ledger.current(visitor, seen)
        _check_room(attempt, 1)
        moves = choose(attempt.game, attempt.position)
        if not moves:
            raise RefusedError("There is no such move to make now.")
        step = take_step(attempt.game, attempt.position, moves, auto=attempt.preferences.autoplay)
        return await self._advance(visitor, attempt, [step])

    async def _advance(self, visitor: Visitor, attempt: Attempt, new_steps: list[Step]) -> Attempt:
        later = replace(
            attempt,
            position=new_steps[-1].after,
            last_step=new_steps[-1],
            steps=attempt.steps + len(new_steps),
            moves=attempt.moves + sum(len(step.moves) for step in new_steps),
            advice=None,
        )
        return await self._ledger.act(visitor, attempt, later, new_steps=new_steps)


def _check_room(attempt: Attempt, moves: int) -> None:
    if attempt.moves + moves > MAX_MOVES:
        raise RefusedError(
            f"A game can have at most {MAX_MOVES:,} moves. Undo, restart or resign to go on."
        )
