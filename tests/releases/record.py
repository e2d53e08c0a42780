"""Saves what this release writes, for later ones to open: `python -m tests.releases.record`."""

import asyncio
import hashlib
import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from bot.chat.board_controls import Controls
from bot.chat.challenge_text import challenge_notice
from bot.chat.widgets import Message
from bot.play.ledger import Visitor
from bot.play.lobby import Wish
from bot.play.parlour import open_parlour
from bot.play.times import DAY, MINUTE
from bot.store.opening import migrations, open_database, sqlite_url
from engine import GAMES
from tests import messages
from tests.deals import BISLEY, played_into_a_dead_end
from tests.play.acting import first_move, seen, win
from tests.process.standin import CHANNEL, GUILD

FOLDER = Path(__file__).parent
# In 2100, so that what was left open is still open whenever the tests run.
START = 4_102_488_000_000


def migration_digests():
    return [hashlib.sha256(script.encode()).hexdigest() for script in migrations()]


class Recorder:
    def __init__(self, parlour, clock):
        self.parlour, self.clock = parlour, clock
        self.players, self.controls = [], []

    def newcomer(self):
        self.players.append(len(self.players) + 1)
        return Visitor(self.players[-1], f"Player {self.players[-1]}", GUILD)

    def keep(self, visitor, items, verb, expected, *values):
        custom_id = messages.control(Message(items).view().to_components(), verb)["custom_id"]
        self.controls.append(
            {"player": visitor.id, "id": custom_id, "values": values, "says": expected}
        )

    async def started(self, game=BISLEY):
        visitor = self.newcomer()
        attempt = await self.parlour.lobby.sit_down(visitor, game, Wish())
        return visitor, await first_move(self.parlour, visitor, attempt)

    async def open_games(self):
        for game in GAMES.values():
            visitor, attempt = await self.started(game)
            attempt = await self.parlour.coach.hint(visitor, seen(attempt))
            self.keep(visitor, Controls(attempt).for_play(at_dead_end=False), "undo", "· 0 moves")
        for verb, expected, *values in (
            ("move", "Last: Draw"),
            ("skip", "Last: Draw"),
            ("hint", "1 assist"),
            ("check", "You can still win"),
            ("menu", "· 0 moves", "restart"),
        ):
            visitor, attempt = await self.started(GAMES["batsford"])
            self.keep(
                visitor, Controls(attempt).for_play(at_dead_end=False), verb, expected, *values
            )
        visitor, attempt = await self.started()
        self.keep(visitor, Controls(attempt).to_confirm("resign"), "resign", "Losses **1**")
        visitor, attempt = await self.started()
        self.keep(visitor, Controls(attempt).to_confirm_replacing(Wish(5)), "replace", "deal 5 ")

    async def a_dead_end(self):
        visitor, (number, moves) = self.newcomer(), played_into_a_dead_end()
        attempt = await self.parlour.lobby.sit_down(visitor, BISLEY, Wish(number, private=True))
        for move in moves:
            attempt = await self.parlour.table.move(visitor, seen(attempt), move)
        attempt = await self.parlour.coach.check(visitor, seen(attempt))
        self.keep(visitor, Controls(attempt).for_play(at_dead_end=True), "rewind", "just before")

    async def finished_games(self):
        parlour = self.parlour
        visitor, attempt = await self.started()
        await parlour.accounts.prefer(visitor.id, theme="midnight", four_colour=True, hidden=True)
        won = await win(parlour, visitor, attempt)
        await parlour.venues.replace_board(won, CHANNEL, 1)
        self.keep(visitor, Controls(won).for_ending(self.clock()), "replay", f"deal {won.number}")
        self.keep(visitor, Controls(won).for_ending(self.clock()), "new", "· 0 moves")
        await win(parlour, visitor, await parlour.lobby.sit_down(visitor, BISLEY, Wish(won.number)))
        untouched = await parlour.lobby.sit_down(visitor, BISLEY, Wish(difficulty="any"))
        await parlour.table.resign(visitor, seen(untouched))
        visitor, attempt = await self.started()
        lost = await parlour.table.resign(visitor, seen(attempt))
        self.keep(visitor, Controls(lost).for_ending(self.clock()), "review", "A way to win")
        self.keep(visitor, Controls(lost).for_ending(self.clock()), "retry", "practice")

    async def dailies(self):
        parlour, winner, idler = self.parlour, self.newcomer(), self.newcomer()
        await parlour.venues.set_public_channels(GUILD, [CHANNEL])
        await parlour.venues.set_results_channel(GUILD, CHANNEL)
        await parlour.daily.sit_down(idler, BISLEY)
        self.clock.now += DAY
        await parlour.daily.close_overdue()
        await parlour.daily.sit_down(idler, BISLEY)
        won = await win(parlour, winner, await parlour.daily.sit_down(winner, BISLEY))
        self.keep(winner, Controls(won).for_ending(self.clock()), "share", "won with no assists")
        self.keep(winner, Controls(won).for_ending(self.clock()), "standings", "`#1`")

    async def challenges(self):
        duels, rival = self.parlour.duels, self.newcomer()
        senders = [self.newcomer() for _ in range(4)]
        invited, declined, playing, finished = [
            await duels.invite(sender, rival, BISLEY, CHANNEL) for sender in senders
        ]
        self.clock.now += MINUTE
        self.keep(rival, challenge_notice(invited).items, "answer", "when you tap Play")
        await duels.answer(rival, declined.id, accept=False)
        playing = await duels.answer(rival, playing.id, accept=True)
        self.keep(rival, challenge_notice(playing).items, "duel", "challenge · 0 moves")
        await duels.answer(rival, finished.id, accept=True)
        for visitor in (rival, senders[-1]):
            await win(self.parlour, visitor, await duels.sit_down(visitor, finished.id))
        await duels.settle(finished.id)


class Clock:
    now = START

    def __call__(self):
        return self.now


async def record(name):
    with tempfile.TemporaryDirectory() as folder:
        url, clock = sqlite_url(Path(folder) / "bisley.db"), Clock()
        async with open_parlour(url, clock=clock) as parlour:
            recorder = Recorder(parlour, clock)
            await recorder.open_games()
            await recorder.a_dead_end()
            await recorder.finished_games()
            await recorder.dailies()
            await recorder.challenges()
            exports = [await parlour.accounts.export(player) for player in recorder.players]
        async with open_database(url) as database:
            # Unplayed deals are most of the file, and come back from the shipped lists.
            await database.reads.run(
                """DELETE FROM deals WHERE held_until = 0
                AND (game, number) NOT IN (SELECT game, number FROM attempts)"""
            )
            await database.reads.run("VACUUM INTO :file", file=str(FOLDER / f"{name}.sqlite"))
    facts = {
        "now": clock.now,
        "migrations": migration_digests(),
        "controls": recorder.controls,
        "exports": exports,
    }
    (FOLDER / f"{name}.json").write_text(json.dumps(facts, indent=1) + "\n")


if __name__ == "__main__":
    asyncio.run(record(version("bisley-bot")))
