"""The position where a game went wrong, as a puzzle."""

from bot.model.games.attempts import Summary
from bot.model.players import Player
from bot.model.puzzles import StoredPuzzle
from bot.store import players
from bot.store.connection.database import Database
from bot.store.games import reviews
from bot.store.puzzles import puzzles
from engine.puzzles import puzzle_from_json


class LossPuzzles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def make(self, player: Player, reviewed: Summary) -> str | None:
        """The puzzle's id, if the game's review found one."""
        puzzle_id = f"{reviewed.id}-{player.id}"  # a table's loss belongs to several
        async with self._database.transaction() as sql:
            await players.lock(sql, player.id)
            if not await puzzles.get(sql, puzzle_id):
                if not (found := await reviews.puzzle(sql, reviewed)):
                    return None
                stored = StoredPuzzle(puzzle_id, puzzle_from_json(found), player=player.id)
                await puzzles.add(sql, [stored])
        return puzzle_id
