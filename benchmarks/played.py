"""Finished games with real histories, for the benchmarks that need a full database."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.cli.services import Services, open_services
from bot.model.deals import DealRequest
from bot.model.games.attempts import new_id
from bot.model.players import Player
from bot.store.connection.opening import sqlite_url
from engine import GAMES, Game, Move
from engine.coach import RatedDeal, starter_deals
from engine.taps.steps import steps_along

BATSFORD = GAMES["batsford"]
GUILD = 200


def winning_moves(game: Game, deal: RatedDeal) -> list[Move]:
    """For a player with autoplay off: a tap's automatic draws could stray from the deal's line."""
    steps = steps_along(game, game.deal(deal.number), deal.line)
    return [move for step in steps for move in step.moves]


async def win(services: Services, player_id: int, game: Game, deal: RatedDeal) -> None:
    """A move at a time, each saved as it would be in play."""
    player = Player(player_id, f"Member {player_id}", GUILD)
    await services.accounts.prefer(player_id, autoplay=False)
    attempt = (await services.lobby.play(player, game, DealRequest(deal.number))).attempt
    for move in winning_moves(game, deal):
        attempt = await services.moves.move(player, attempt.seen, move)
    assert attempt.position.is_won


async def fill_account(path: Path, player: int, games: int) -> None:
    """Win each shipped Batsford, and copy those rows until the player has so many."""
    deals = starter_deals(BATSFORD)
    async with open_services(sqlite_url(path)) as services:
        for deal in deals:
            await win(services, player, BATSFORD, deal)
    await asyncio.to_thread(_copy_attempts, path, games)


def _copy_attempts(path: Path, games: int) -> None:
    with closing(sqlite3.connect(path)) as database, database:
        database.row_factory = sqlite3.Row
        played = [dict(row) for row in database.execute("SELECT * FROM attempts")]
        insert = f"INSERT INTO attempts VALUES ({', '.join(f':{name}' for name in played[0])})"
        for index in range(len(played), games):
            row = played[index % len(played)]
            earlier = {
                at: row[at] - index * 600_000 for at in ("shown_at", "touched_at", "ended_at")
            }
            database.execute(insert, row | earlier | {"id": new_id(), "ordinal": index + 1})
