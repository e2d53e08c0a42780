"""/puzzle, and the controls of its board."""

from collections.abc import Awaitable, Callable
from functools import partial

from discord import app_commands

from bot.chat.parts import controls
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import command, on
from bot.chat.puzzles.showing import PuzzleBoards
from bot.model.games.attempts import Seen
from bot.model.players import Player
from bot.model.puzzles import PUZZLE_GAMES, Visit
from bot.play.puzzles.visits import PuzzleVisits
from engine import GAMES
from engine.language import N_


class Puzzles:
    def __init__(self, visits: PuzzleVisits, boards: PuzzleBoards) -> None:
        self._visits, self._boards = visits, boards

    @command("puzzle", N_("Win in a few moves: a quick puzzle at your level."))
    @app_commands.describe(game=N_("By default, Bisley."))
    @app_commands.choices(game=[app_commands.Choice(name=g.name, value=g.id) for g in PUZZLE_GAMES])
    async def puzzle(self, exchange: Exchange, game: str | None = None) -> None:
        deal = partial(self._visits.deal, exchange.player, GAMES.get(game or ""))
        await self._boards.show(exchange, deal)

    @on(controls.PlayPuzzle)
    async def play(self, exchange: Exchange, _tap: controls.PlayPuzzle) -> None:
        await self._boards.show(exchange, partial(self._visits.deal, exchange.player))

    @on(controls.PuzzleMove)
    async def move(self, exchange: Exchange, tap: controls.PuzzleMove) -> None:
        await self._act(exchange, tap, partial(self._visits.move, move=tap.move))

    @on(controls.PuzzleHint)
    async def hint(self, exchange: Exchange, tap: controls.PuzzleHint) -> None:
        await self._act(exchange, tap, self._visits.hint)

    @on(controls.RetryPuzzle)
    async def retry(self, exchange: Exchange, tap: controls.RetryPuzzle) -> None:
        await self._act(exchange, tap, self._visits.retry)

    @on(controls.PuzzleAnswer)
    async def answer(self, exchange: Exchange, tap: controls.PuzzleAnswer) -> None:
        await self._act(exchange, tap, self._visits.answer)

    @on(controls.NextPuzzle)
    async def leave(self, exchange: Exchange, tap: controls.NextPuzzle) -> None:
        await self._act(exchange, tap, self._visits.leave)

    @on(controls.SkipLessons)
    async def skip_lessons(self, exchange: Exchange, tap: controls.SkipLessons) -> None:
        await self._act(exchange, tap, self._visits.skip_lessons)

    async def _act(
        self,
        exchange: Exchange,
        tap: controls.OnPuzzle,
        action: Callable[[Player, Seen], Awaitable[Visit]],
    ) -> None:
        await self._boards.show(exchange, partial(action, exchange.player, tap.seen), in_place=True)
