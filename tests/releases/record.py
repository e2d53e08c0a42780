"""Saves what this release writes, for later ones to open: `python -m tests.releases.record`."""

import asyncio
import hashlib
import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from bot.chat.board.buttons import PlayButtons
from bot.chat.board.ending import Ending
from bot.chat.board.message import question
from bot.chat.challenge_text import challenge_message
from bot.chat.widgets import Message
from bot.cli.services import open_services
from bot.model.audience import Channel
from bot.model.deals import DealRequest
from bot.model.players import Player
from bot.model.times import DAY, MINUTE
from bot.play.refusals import Risk
from bot.store.opening import migrations, open_database, sqlite_url
from engine import GAMES
from tests import messages
from tests.deals import BISLEY, played_into_a_dead_end
from tests.play.acting import (
    challenge,
    check,
    deal,
    do_what_is_owed,
    export,
    first_move,
    hint,
    resign,
    win,
)
from tests.standin.payloads import CHANNEL, GUILD

FOLDER = Path(__file__).parent
# In 2100, so that what was left open is still open whenever the tests run.
START = 4_102_488_000_000


def migration_digests():
    return [hashlib.sha256(script.encode()).hexdigest() for script in migrations()]


class Recorder:
    def __init__(self, services, clock):
        self.services, self.clock = services, clock
        self.players, self.controls = [], []

    def newcomer(self):
        self.players.append(len(self.players) + 1)
        return Player(self.players[-1], f"Player {self.players[-1]}", GUILD)

    def keep(self, player, items, verb, expected, *values):
        custom_id = messages.control(Message(items).view().to_components(), verb)["custom_id"]
        self.controls.append(
            {"player": player.id, "id": custom_id, "values": values, "says": expected}
        )

    async def started(self, game=BISLEY):
        player = self.newcomer()
        attempt = await deal(self.services, player, game)
        return player, await first_move(self.services, player, attempt)

    async def open_games(self):
        for game in GAMES.values():
            player, attempt = await self.started(game)
            attempt = await hint(self.services, player, attempt)
            self.keep(player, PlayButtons(attempt).rows(at_dead_end=False), "undo", "· 0 moves")
        for verb, expected, *values in (
            ("move", "Last: Draw"),
            ("skip", "Last: Draw"),
            ("hint", "1 assist"),
            ("check", "You can still win"),
            ("menu", "Restart?", "restart"),
        ):
            player, attempt = await self.started(GAMES["batsford"])
            self.keep(player, PlayButtons(attempt).rows(at_dead_end=False), verb, expected, *values)
        player, attempt = await self.started()
        self.keep(player, question(attempt, Risk.RESIGN).controls, "resign", "Losses **1**")
        player, attempt = await self.started()
        self.keep(player, question(attempt, DealRequest(5)).controls, "replace", "deal 5 ")

    async def a_dead_end(self):
        player, (number, moves) = self.newcomer(), played_into_a_dead_end()
        attempt = await deal(self.services, player, BISLEY, DealRequest(number, private=True))
        for move in moves:
            attempt = await self.services.moves.move(player, attempt.seen, move)
        attempt = await check(self.services, player, attempt)
        self.keep(player, PlayButtons(attempt).rows(at_dead_end=True), "rewind", "just before")

    async def finished_games(self):
        services = self.services
        player, attempt = await self.started()
        await services.accounts.prefer(player.id, theme="midnight", four_colour=True, hidden=True)
        won = await win(services, player, attempt)
        await services.servers.replace_board(won, CHANNEL, 1)
        self.keep(player, Ending(won, self.clock()).rows(), "replay", f"deal {won.number}")
        self.keep(player, Ending(won, self.clock()).rows(), "new", "· 0 moves")
        await win(services, player, await deal(services, player, BISLEY, DealRequest(won.number)))
        untouched = await deal(services, player, BISLEY, DealRequest(difficulty="any"))
        await resign(services, player, untouched)
        player, attempt = await self.started()
        lost = await resign(services, player, attempt)
        self.keep(player, Ending(lost, self.clock()).rows(), "review", "A way to win")
        self.keep(player, Ending(lost, self.clock()).rows(), "retry", "practice")

    async def dailies(self):
        services, winner, idler = self.services, self.newcomer(), self.newcomer()
        await services.servers.set_public_channels(GUILD, [CHANNEL])
        await services.servers.set_results_channel(GUILD, CHANNEL)
        await services.daily.play(idler, BISLEY)
        self.clock.now += DAY
        await do_what_is_owed(services)
        await services.daily.play(idler, BISLEY)
        won = await win(services, winner, await services.daily.play(winner, BISLEY))
        self.keep(winner, Ending(won, self.clock()).rows(), "share", "won with no assists")
        self.keep(winner, Ending(won, self.clock()).rows(), "standings", "`#1`")

    async def challenges(self):
        services, rival = self.services, self.newcomer()
        challenges, senders = services.challenges, [self.newcomer() for _ in range(5)]
        invited, declined, playing, called_off, finished = [
            await challenge(services, sender, rival, BISLEY, Channel(CHANNEL, GUILD))
            for sender in senders
        ]
        self.clock.now += MINUTE
        for each in (declined, playing, called_off, finished):
            await challenges.answer(rival, each.id, accept=each is not declined)
        for each, verb, expected in (
            (invited, "answer", "when you tap Play"),
            (playing, "duel", "challenge · 0 moves"),
            (finished, "result", "challenge, deal"),
        ):
            message = challenge_message(await challenges.outcome(each.id))
            self.keep(rival, message.items, verb, expected)
        await services.accounts.erase(senders[3].id)
        for player in (rival, senders[-1]):
            await win(services, player, await challenges.play(player, finished.id))


class Clock:
    now = START

    def __call__(self):
        return self.now


async def record(name):
    with tempfile.TemporaryDirectory() as folder:
        url, clock = sqlite_url(Path(folder) / "bisley.db"), Clock()
        async with open_services(url, clock=clock) as services:
            recorder = Recorder(services, clock)
            await recorder.open_games()
            await recorder.a_dead_end()
            await recorder.finished_games()
            await recorder.dailies()
            await recorder.challenges()
            exports = [await export(services, player) for player in recorder.players]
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
