"""Saves what this release writes, for later ones to open: `python -m tests.releases.record`."""

import asyncio
import hashlib
import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from bot.chat.board.message import board_message, question
from bot.chat.events.challenge_messages import event_message
from bot.chat.parts.widgets import Message
from bot.chat.puzzles import messages as puzzle_messages
from bot.chat.puzzles.messages import post_message
from bot.chat.puzzles.scene import PuzzleScene
from bot.cli.services import open_services
from bot.model.audience import Channel, Voice
from bot.model.boards import board_of
from bot.model.deals import DealRequest
from bot.model.players import Player
from bot.model.times import DAY, MINUTE
from bot.play.refusals import Risk
from bot.store.connection.opening import migrations, open_database, sqlite_url
from engine import GAMES
from render import Look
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
from tests.puzzling import right_move, wrong_moves
from tests.standin.payloads import CHANNEL, GUILD

FOLDER = Path(__file__).parent
# In 2100, so that what was left open is still open whenever the tests run.
START = 4_102_488_000_000
ROOM = Channel(CHANNEL, GUILD)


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

    def board(self, attempt):
        return board_message(board_of(attempt, self.clock()), "", None).items

    async def started(self, game=BISLEY):
        player = self.newcomer()
        attempt = await deal(self.services, player, game)
        return player, await first_move(self.services, player, attempt)

    async def open_games(self):
        for game in GAMES.values():
            player, attempt = await self.started(game)
            attempt = await hint(self.services, player, attempt)
            self.keep(player, self.board(attempt), "undo", "· 0 moves")
        for verb, expected, *values in (
            ("move", "Last: Draw"),
            ("skip", "Last: Draw"),
            ("hint", "1 assist"),
            ("check", "You can still win"),
            ("menu", "Restart?", "restart"),
        ):
            player, attempt = await self.started(GAMES["batsford"])
            self.keep(player, self.board(attempt), verb, expected, *values)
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
        self.keep(player, self.board(attempt), "rewind", "just before")

    async def finished_games(self):
        services = self.services
        player, attempt = await self.started()
        await services.accounts.prefer(player.id, theme="midnight", four_colour=True, hidden=True)
        won = await win(services, player, attempt)
        await services.servers.replace_board(won, CHANNEL, 1)
        self.keep(player, self.board(won), "replay", f"deal {won.number}")
        self.keep(player, self.board(won), "new", "· 0 moves")
        await win(services, player, await deal(services, player, BISLEY, DealRequest(won.number)))
        untouched = await deal(services, player, BISLEY, DealRequest(difficulty="any"))
        await resign(services, player, untouched)
        player, attempt = await self.started()
        lost = await resign(services, player, attempt)
        self.keep(player, self.board(lost), "review", "A way to win")
        self.keep(player, self.board(lost), "retry", "practice")

    async def dailies(self):
        services, winner, idler = self.services, self.newcomer(), self.newcomer()
        await services.servers.set_public_channels(GUILD, [CHANNEL])
        await services.servers.change_daily_post(GUILD, channel=CHANNEL)
        await services.daily.play(idler, BISLEY)
        self.clock.now += DAY
        await do_what_is_owed(services)
        await services.daily.play(idler, BISLEY)
        won = await win(services, winner, await services.daily.play(winner, BISLEY))
        self.keep(winner, self.board(won), "share", "won with no assists")
        self.keep(winner, self.board(won), "standings", "`#1`")

    async def challenges(self):
        services, rival = self.services, self.newcomer()
        challenges, senders = services.challenges, [self.newcomer() for _ in range(5)]
        invited, declined, playing, called_off, finished = [
            await challenge(services, sender, rival, BISLEY, ROOM) for sender in senders
        ]
        self.clock.now += MINUTE
        for each in (declined, playing, called_off, finished):
            await challenges.answer(rival, each.id, accept=each is not declined)
        for each, verb, expected in (
            (invited, "answer", "when you tap Play"),
            (playing, "duel", "challenge · 0 moves"),
            (finished, "result", "challenge, deal"),
        ):
            message = event_message(await services.events.current(each.id))
            self.keep(rival, message.items, verb, expected)
        await services.accounts.erase(senders[3].id)
        for player in (rival, senders[-1]):
            await win(services, player, await challenges.play(player, finished.id))

    async def a_race(self):
        services, winner, runner = self.services, self.newcomer(), self.newcomer()
        race = await services.races.open(self.newcomer(), GAMES["tripeaks"], 60, ROOM)
        await services.events.note_posted(race, 2)
        await first_move(services, runner, await services.races.join(runner, race.id))
        await win(services, winner, await services.races.join(winner, race.id))
        message = event_message(await services.events.current(race.id))
        self.keep(runner, message.items, "join", "race · ")
        self.keep(runner, message.items, "result", winner.name)

    async def a_table(self):
        host, guest = self.newcomer(), self.newcomer()
        table = await self.services.tables.open(host, ROOM, GAMES["batsford"])
        table = await first_move(self.services, guest, table)
        self.keep(host, self.board(table), "move", "Last: Draw")

    async def languages(self):
        player, attempt = await self.started()
        await self.services.accounts.prefer(player.id, language="de")
        await self.services.servers.set_language(GUILD + 1, "ru")
        self.keep(player, self.board(attempt), "undo", "0 Züge")

    def keep_puzzle(self, player, visit, verb, expected):
        scene = PuzzleScene.of(visit.puzzle, Look())
        message = puzzle_messages.board_message(visit, scene, None, None, has_company=True)
        self.keep(player, message.items, verb, expected)

    async def rated_puzzle(self):
        player, puzzles = self.newcomer(), self.services.puzzles
        return player, await puzzles.skip_lessons(player, (await puzzles.deal(player)).seen)

    async def puzzles(self):
        puzzles, posts, learner = self.services.puzzles, self.services.puzzle_posts, self.newcomer()
        self.keep_puzzle(learner, await puzzles.deal(learner), "puzzle-hint", "leads to a win")
        for verb, expected in (("puzzle-retry", "Practice"), ("puzzle-answer", "The answer")):
            player, visit = await self.rated_puzzle()
            while not wrong_moves(visit):
                visit = await puzzles.move(player, visit.seen, right_move(visit))
            visit = await puzzles.move(player, visit.seen, wrong_moves(visit)[0])
            self.keep_puzzle(player, visit, verb, expected)
        player, visit = await self.rated_puzzle()
        self.keep_puzzle(player, visit, "puzzle-move", "Solved!")
        while not visit.result:
            visit = await puzzles.move(player, visit.seen, right_move(visit))
        post = await posts.claim(player, visit.id, CHANNEL)
        await posts.take_up(learner, post.id, 3)
        message = post_message(post, PuzzleScene.of(visit.puzzle, Look()), None, Voice.FULL)
        self.keep(self.newcomer(), message.items, "puzzle-try", "Shared puzzle")

    async def what_managers_choose(self):
        services, guild = self.services, GUILD + 2
        await services.servers.set_zone(guild, "Asia/Tokyo")
        await services.champion_roles.choose(guild, 5)
        player = self.newcomer()._replace(guild=guild)
        await win(services, player, await deal(services, player, BISLEY))
        await services.rulings.exclude(guild, player.id, is_excluded=True)

    async def a_review(self):
        player, attempt = await self.started(GAMES["golf"])
        lost = await resign(self.services, player, attempt)
        await self.services.reviews.open(player, lost.id)
        self.keep(player, self.board(lost), "review", "Review")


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
            await recorder.a_race()
            await recorder.a_table()
            await recorder.languages()
            await recorder.puzzles()
            await recorder.what_managers_choose()
            await recorder.a_review()
            exports = [await export(services, player) for player in recorder.players]
        async with open_database(url) as database:
            # Unplayed deals and puzzles are most of the file, and the shipped ones come back.
            await database.reads.run(
                """DELETE FROM deals WHERE held_until = 0
                AND (game, number) NOT IN (SELECT game, number FROM attempts)"""
            )
            await database.reads.run(
                "DELETE FROM puzzles WHERE id NOT IN (SELECT puzzle FROM puzzle_visits)"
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
