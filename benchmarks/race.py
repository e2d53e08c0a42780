"""How often the real process edits the message of a full race.

    python -m benchmarks.race [--pause 1]

Fifty players join at once and play the deal's winning line, each at an uneven pace, so that the
standings keep changing until the last has won.
"""

import argparse
import asyncio
import random
import sys
import time
from itertools import pairwise
from typing import Any

from benchmarks.hosted import (
    Host,
    Targets,
    follow,
    hosting,
    is_board,
    most_within,
    past_any_wait,
    spread,
)
from benchmarks.played import winning_moves
from bot.model.events.events import MOST_RACERS
from bot.store.connection.opening import open_database, sqlite_url
from bot.store.events import events
from bot.store.games import deals
from engine.moves import format_line
from tests import messages
from tests.standin.payloads import BOT_PERMISSIONS, CHANNEL

RESULT_SECONDS = 10


class Edits:
    """Notes each change to a message, whichever request made it."""

    def __init__(self, discord: Any, message: Any) -> None:
        self._discord, self.message = discord, message
        self.moments: list[float] = []

    async def note(self, _request: object, _body: object) -> None:
        if (latest := self._discord.messages[self.message.message_id]) is not self.message:
            self.message = latest
            self.moments.append(time.monotonic())


async def winning_taps(host: Host) -> list[str]:
    async with open_database(sqlite_url(host.database)) as database:
        [race] = await events.races_in(database.reads, CHANNEL)
        assert race.deal is not None
        deal = await deals.known(database.reads, race.game.id, race.deal.number)
    assert deal is not None
    return [format_line([move]) for move in winning_moves(race.game, deal)]


async def run(discord: Any, player: int, offer: Any, taps: list[str], pause: float) -> list[float]:
    """Join and win. Returns how long each move took."""
    chance, waits = random.Random(player), []
    board = await follow(discord, player, offer, messages.control(offer.components, "join"))
    for move in taps:
        await asyncio.sleep(chance.uniform(0, 2 * pause))
        began = time.monotonic()
        if button := messages.move_buttons(board.components).get(move):
            board = await follow(discord, player, board, button)
        else:
            board = await discord.slash(player, "move", moves=move)
        if not is_board(board):
            raise SystemExit(f"A move was refused: {board.text}")
        waits.append(time.monotonic() - began)
    return waits


async def measure(pause: float, targets: Targets) -> None:
    async with hosting() as host:
        discord, players = host.discord, range(1, MOST_RACERS + 1)
        discord.guild_permissions = BOT_PERMISSIONS
        bot = await host.start_bot()
        await bot.says("Connected as")
        await bot.painter()
        for player in players:
            settings = await discord.slash(player, "settings")
            await discord.tap(player, settings, "switch|autoplay|off")
        offer = await past_any_wait(discord.slash(players[0], "race"))
        taps, edits, began = await winning_taps(host), Edits(discord, offer), time.monotonic()
        discord.after = edits.note
        runs = await asyncio.gather(*(run(discord, each, offer, taps, pause) for each in players))
        waits, ended = [wait for each in runs for wait in each], time.monotonic()
        await asyncio.sleep(RESULT_SECONDS)

        print(f"{len(waits):,} moves in {ended - began:.0f} s: {spread(waits)}")
        if "Rematch" not in edits.message.labels or len(edits.moments) < 2:
            raise SystemExit(f"The message did not follow the race:\n{edits.message.text}")
        gaps = [later - earlier for earlier, later in pairwise(edits.moments)]
        print(f"{len(edits.moments)} edits, from {min(gaps):.1f} to {max(gaps):.1f} s apart")
        targets.at_most("Edits in any 2 s", most_within(edits.moments, 2), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pause", type=float, default=1, help="mean seconds before each move")
    targets = Targets()
    asyncio.run(measure(parser.parse_args().pause, targets))
    sys.exit(targets.has_missed)


if __name__ == "__main__":
    main()
