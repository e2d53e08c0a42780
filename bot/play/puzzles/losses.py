"""The position where a game went wrong, as a puzzle."""

from functools import partial

from bot.model.attempts import Attempt
from bot.model.players import Player
from bot.model.puzzles import StoredPuzzle
from bot.play.games.coach import Coach
from bot.play.games.saves import Saves
from bot.play.games.searches import look_back
from bot.play.puzzles.searches import Found, make_from
from bot.play.refusals import Refusal, RefusedError
from bot.store import attempts, players, puzzles
from bot.store.database import Database
from engine.puzzles import has_puzzles_in_play, puzzle_from_json

_SECONDS = 6.0


class LossPuzzles:
    def __init__(self, database: Database, saves: Saves, coach: Coach) -> None:
        self._database, self._saves, self._coach = database, saves, coach

    async def make(self, player: Player, attempt_id: str) -> str | None:
        """The puzzle's id, if it makes one. Like Review, it waits until the deal is no secret."""
        attempt = await self._saves.past(player, attempt_id)
        puzzle_id = f"{attempt.id}-{player.id}"  # a table's loss belongs to several
        if await puzzles.get(self._database.reads, puzzle_id):
            return puzzle_id
        if not (has_puzzles_in_play(attempt.game) and (found := await self._search(attempt))):
            return None
        stored = StoredPuzzle(puzzle_id, puzzle_from_json(found), player=player.id)
        async with self._database.transaction() as sql:
            await players.lock(sql, player.id)
            # They may have deleted their data during the search.
            if await attempts.get(sql, attempt.id) is None:
                raise RefusedError(Refusal.GAME_GONE)
            await puzzles.add(sql, [stored])
        return puzzle_id

    async def _search(self, attempt: Attempt) -> Found | None:
        async with self._coach.asked_about(attempt) as question:
            line = (await self._coach.think(partial(look_back, question))).line
            if line is None:
                return None
            return await self._coach.run(partial(make_from, attempt.game.id, line[0]), _SECONDS)
