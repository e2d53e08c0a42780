"""How long a Review takes to make, and each of its pages to turn to.

python -m benchmarks.reviews [GAME ...]

Times are CPU time, and so is the coach's cap. A page is read from SQLite, worked out and drawn.
"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

from benchmarks.luck import play
from bot.cli.services import Services, open_services
from bot.model.deals import DealRequest
from bot.model.players import Player
from bot.play.games.coach import SECOND_LOOK_SECONDS
from bot.play.games.reviewing import make_review
from bot.store.connection.opening import sqlite_url
from bot.store.games import reviews
from engine import GAMES, Game
from engine.coach import starter_deals
from engine.solver import budget
from render import render_board

PLAYER = Player(1, "Alice", None)


async def measure(services: Services, game: Game) -> str:
    number = starter_deals(game)[0].number
    attempt = (await services.lobby.play(PLAYER, game, DealRequest(number))).attempt
    played, taps = play(game, game.deal(number), 0.2, random.Random(1)), []
    for index in range(len(played.steps)):
        began = time.process_time()
        attempt = await services.moves.tap(PLAYER, attempt.seen, played.choice(index).tap.code)
        render_board(game, attempt.position, last=attempt.last_step)
        taps.append(time.process_time() - began)
    if attempt.is_open:
        attempt = await services.moves.resign(PLAYER, attempt.seen, confirmed=True)
    async with services.coach.asked_about(attempt) as question:
        began = time.process_time()
        review, puzzle = make_review(question, SECOND_LOOK_SECONDS)
        first = time.process_time() - began
    await reviews.put(services.database.writes, attempt, review, puzzle)
    pages = []
    for along in (None, *range(min(len(review.moments[review.opens_at].line), 20))):
        began = time.process_time()
        page = await services.reviews.page(PLAYER, attempt.id, review.opens_at, along)
        hint = page.rival.moves[0] if page.why and page.rival else None
        render_board(game, page.position, last=page.last, hint=hint)
        pages.append(time.process_time() - began)
    page_ms, tap_ms = (1000 * statistics.median(each) for each in (pages, taps))
    return f"| `{game.id}` | {attempt.moves} | {first:.1f} | {page_ms:.1f} | {tap_ms:.1f} |"


async def main() -> None:
    print("| game | moves | seconds to make | ms a page | ms a tap |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        async with open_services(sqlite_url(Path(folder) / "reviews.db")) as services:
            for game_id in sys.argv[1:] or GAMES:
                print(await measure(services, GAMES[game_id]), flush=True)


if __name__ == "__main__":
    vars(budget)["time"] = SimpleNamespace(monotonic=time.process_time)
    asyncio.run(main())
