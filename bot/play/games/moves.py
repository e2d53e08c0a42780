"""Playing an open game: moving, undoing, restarting, resigning."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.model.games.advice import Advice, WinningLine
from bot.model.games.attempts import Attempt, Mode, SavedStep, Seen
from bot.model.players import Player
from bot.play.games.saves import Saves
from bot.play.games.tables import Tables
from bot.play.refusals import Refusal, RefusedError, Risk, UnconfirmedError, ask_before_help
from bot.store.connection.database import Database
from bot.store.games import attempts
from engine import Move, MoveError
from engine.coach.choices import Played
from engine.notation.lists import play_typed
from engine.notation.splitting import split_moves
from engine.taps.finding import moves_for
from engine.taps.steps import Step, shows_new_card, take_step, unseen_after

MAX_MOVES = 5000


class Moves:
    def __init__(self, database: Database, saves: Saves, tables: Tables) -> None:
        self._database, self._saves, self._tables = database, saves, tables

    async def last_touched(self, player: Player, channel: int | None = None) -> Attempt:
        """If that is over, the channel's table stands in for it."""
        attempt_id = await attempts.last_touched_id(self._database.reads, player.id)
        attempt = await self._saves.load(attempt_id) if attempt_id else None
        if attempt and attempt.is_open:
            return attempt
        if channel and (table := await self._tables.instead_of(attempt, channel)):
            return table
        raise RefusedError(Refusal.LAST_GAME_OVER if attempt else Refusal.NO_GAME_YET)

    async def move(self, player: Player, seen: Seen, move: Move) -> Attempt:
        return await self._step(player, seen, lambda _attempt: [move])

    async def tap(self, player: Player, seen: Seen, code: str) -> Attempt:
        return await self._step(
            player, seen, lambda now: moves_for(now.game, now.position, now.unseen, code)
        )

    async def type_moves(
        self, player: Player, seen: Seen, text: str
    ) -> tuple[Attempt, MoveError | None]:
        """Raises the `MoveError` if nothing was made; returns it if some moves stand."""
        attempt = await self._saves.current(player, seen)
        _check_room(attempt, len(split_moves(attempt.game, text)))
        auto, unseen = attempt.preferences.autoplay, attempt.unseen
        # Or a list with a bad last move would try a line for nothing, where Undo costs points.
        steps, error = play_typed(
            attempt.game,
            attempt.position,
            text,
            auto=auto,
            unseen=unseen,
            binding=attempt.is_scoring,
        )
        if error and not steps:
            raise error
        return await self._advance(player, attempt, steps), error

    async def undo(self, player: Player, seen: Seen, *, confirmed: bool = False) -> Attempt:
        attempt = await self._saves.current(player, seen)
        if attempt.steps and not attempt.can_slip:
            ask_before_help(attempt, Risk.UNDO, confirmed=confirmed)
        return await self.go_back(player, attempt, attempt.steps - 1, is_slip=attempt.can_slip)

    async def restart(self, player: Player, seen: Seen, *, confirmed: bool = False) -> Attempt:
        attempt = await self._saves.current(player, seen)
        await self._tables.require_say(player, attempt)
        if attempt.steps and not confirmed:
            raise UnconfirmedError(attempt, Risk.RESTART)
        return await self.go_back(player, attempt, 0)

    async def resign(self, player: Player, seen: Seen, *, confirmed: bool = False) -> Attempt:
        attempt = await self._saves.current(player, seen)
        await self._tables.require_say(player, attempt)
        if attempt.is_at_stake and not confirmed:
            raise UnconfirmedError(attempt, Risk.RESIGN)
        return await self._saves.abandon(player, attempt)

    async def go_back(
        self,
        player: Player,
        attempt: Attempt,
        keep: int,
        *,
        advice: Advice | None = None,
        line: WinningLine | None = None,
        is_slip: bool = False,
    ) -> Attempt:
        """Return to the position after `keep` steps. That is one assist, however far it goes."""
        if not 0 <= keep < attempt.steps:
            raise RefusedError(Refusal.NOTHING_TO_UNDO)
        history = await self._saves.history(attempt)
        kept = history[:keep]
        if any(step.player != player.id for step in history[keep:]):
            refusal = Refusal.NOT_YOUR_MOVE if keep == attempt.steps - 1 else Refusal.NOT_THE_HOST
            await self._tables.require_say(player, attempt, refusal)
        slips = None if attempt.slips is None else attempt.slips + is_slip
        earlier = replace(
            _after(attempt, kept), assists=attempt.assists + 1, slips=slips, advice=advice
        )
        return await self._saves.act(player, attempt, earlier, kept=kept, line=line)

    async def take_up(
        self, player: Player, practice: Attempt, steps: Sequence[tuple[Move, ...]]
    ) -> Attempt:
        """Put these steps in place of a practice's own."""
        assert practice.mode is Mode.PRACTICE, "any other game would gain by it"
        kept = [SavedStep(moves, player.id) for moves in steps]
        there = replace(_after(practice, kept), advice=None)
        return await self._saves.act(player, practice, there, kept=kept)

    async def _step(
        self, player: Player, seen: Seen, choose: Callable[[Attempt], Sequence[Move]]
    ) -> Attempt:
        attempt = await self._saves.current(player, seen)
        _check_room(attempt, 1)
        moves = choose(attempt)
        if not moves:
            raise RefusedError(Refusal.NO_SUCH_MOVE)
        auto = attempt.preferences.autoplay
        step = take_step(attempt.game, attempt.position, moves, auto=auto, unseen=attempt.unseen)
        return await self._advance(player, attempt, [step])

    async def _advance(self, player: Player, attempt: Attempt, steps: list[Step]) -> Attempt:
        unseen, turned_up_at = attempt.unseen, attempt.turned_up_at
        for count, step in enumerate(steps, attempt.steps + 1):
            turned_up_at = count if shows_new_card(unseen, step) else turned_up_at
            unseen = unseen_after(unseen, step)
        later = replace(
            attempt,
            position=steps[-1].after,
            unseen=unseen,
            turned_up_at=turned_up_at,
            last_step=steps[-1],
            steps=attempt.steps + len(steps),
            moves=attempt.moves + sum(len(step.moves) for step in steps),
            advice=None,
        )
        added = [SavedStep(step.moves, player.id) for step in steps]
        return await self._saves.act(player, attempt, later, added=added)


def _check_room(attempt: Attempt, moves: int) -> None:
    if attempt.moves + moves > MAX_MOVES:
        raise RefusedError(Refusal.TOO_MANY_MOVES, limit=MAX_MOVES)


def _after(attempt: Attempt, steps: Sequence[SavedStep]) -> Attempt:
    """As it would stand with only these steps made."""
    game, moves = attempt.game, [step.moves for step in steps]
    played = Played(game, game.deal(attempt.number), moves)
    return replace(
        attempt,
        position=played.positions[-1],
        unseen=played.unseen[-1],
        last_step=Step(played.positions[-2], moves[-1], played.positions[-1]) if steps else None,
        steps=len(steps),
        moves=played.moves_before[-1],
    )
