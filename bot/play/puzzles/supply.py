"""Choosing a puzzle that suits a player, and finding more before anyone runs out."""

import asyncio
import hashlib
import secrets
from contextlib import suppress
from functools import partial

from bot.model.puzzles import StoredPuzzle
from bot.model.ratings import Rating
from bot.play.once import Once
from bot.play.puzzles.searches import find_more
from bot.play.refusals import Refusal, RefusedError
from bot.store.connection.database import Database
from bot.store.puzzles import puzzles
from bot.workers.pool import Pool
from bot.workers.worker import NoAnswerError
from engine import Game
from engine.puzzles import LESSONS, Puzzle, puzzle_from_json, shipped_puzzles

RUNNING_LOW = 6
_NEAR = 100
_BANDS = range(650, 2100, _NEAR)
"""The ratings that the generator often comes near."""
_ANY_RATING = range(10_000)
_BATCH = 20
_SECONDS_WHILE_WAITING = 1
_SECONDS_IN_BACKGROUND = 1
_SPELLS_IN_BACKGROUND = 15
_GRACE_SECONDS = 30


class PuzzleSupply:
    """`scout` searches while a player waits; `finder` works in the background."""

    def __init__(self, database: Database, scout: Pool, finder: Pool) -> None:
        self._database, self._scout, self._finder = database, scout, finder
        self._loaded: set[Game] = set()
        self._loading, self._scouting = Once[Game](), Once[Game]()
        self._orders: set[tuple[Game, int]] = set()

    async def pick(self, player: int, game: Game, rating: Rating) -> str:
        """The id of one that the player has never met: one of the nearest to what suits them."""
        if game not in self._loaded:
            await self._loading.run(game, partial(self._load_shipped, game))
        wanted = min(max(rating.suited_by, _BANDS[0]), _BANDS[-1])
        look = partial(
            puzzles.unseen_near, self._database.reads, player, game.id, wanted, RUNNING_LOW
        )
        unseen = await look()
        near = [puzzle_id for puzzle_id, gap in unseen if gap <= _NEAR]
        if len(near) < RUNNING_LOW:
            self._orders.add((game, min(_BANDS, key=lambda band: abs(band - wanted))))
        if not unseen:
            find = partial(self._find, self._scout, game, _ANY_RATING, _SECONDS_WHILE_WAITING)
            await self._scouting.run(game, find)
            if not (unseen := await look()):
                raise RefusedError(Refusal.OUT_OF_PUZZLES)
        return secrets.choice(near) if near else unseen[0][0]

    async def lesson(self, number: int) -> str:
        stored = as_stored(await asyncio.to_thread(LESSONS[number].puzzle))
        stored = stored._replace(id=f"lesson-{stored.id}", rating=None, lesson=number)
        await puzzles.add(self._database.writes, [stored])
        return stored.id

    async def top_up(self) -> None:
        """Find more at each rating that has run low for someone."""
        while self._orders:
            game, band = self._orders.pop()
            ratings, found = range(band - _NEAR, band + _NEAR + 1), 0
            # In short spells, so that the finder can soon give way to the coach.
            for _ in range(_SPELLS_IN_BACKGROUND):
                found += await self._find(self._finder, game, ratings, _SECONDS_IN_BACKGROUND)
                if found >= _BATCH:
                    break

    async def _load_shipped(self, game: Game) -> None:
        shipped = await asyncio.to_thread(lambda: list(map(as_stored, shipped_puzzles(game))))
        await puzzles.add(self._database.writes, shipped)
        self._loaded.add(game)

    async def _find(self, pool: Pool, game: Game, ratings: range, seconds: float) -> int:
        with suppress(NoAnswerError):
            job = partial(find_more, game.id, ratings, _BATCH, seconds)
            found = await pool.run(job, kill_after=seconds + _GRACE_SECONDS)
            await puzzles.add(self._database.writes, map(as_stored, map(puzzle_from_json, found)))
            return len(found)
        return 0


def as_stored(puzzle: Puzzle) -> StoredPuzzle:
    """Named by its cards, so that the same columns in another order are not a second puzzle."""
    columns = sorted("".join(card.code for card in pile) for pile in puzzle.position.columns)
    name = hashlib.sha256(" ".join((puzzle.game.id, *columns)).encode()).hexdigest()[:16]
    return StoredPuzzle(name, puzzle, Rating.of_new_puzzle(puzzle.estimate))
