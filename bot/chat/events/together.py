"""/race and /table: playing together in a channel."""

from discord import app_commands

from bot.chat.board.showing import Boards
from bot.chat.events.announcer import Announcer
from bot.chat.events.entering import Entering
from bot.chat.parts.controls import JoinRace, RaceAgain
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import GAME_CHOICES, command, on
from bot.chat.plumbing.locks import Locks
from bot.model.deals import FIRST_GAME
from bot.model.times import MINUTE
from bot.play.events.entries import Events
from bot.play.events.races import Races
from bot.play.games.tables import Tables
from bot.play.servers import Servers
from engine import GAMES, Game
from engine.language import N_

Minutes = app_commands.Range[int, 2, 60]


class Together:
    def __init__(
        self,
        races: Races,
        tables: Tables,
        events: Events,
        servers: Servers,
        boards: Boards,
        entering: Entering,
        announcer: Announcer,
    ) -> None:
        self._races, self._tables, self._events, self._servers = races, tables, events, servers
        self._boards, self._entering, self._announcer = boards, entering, announcer
        self._opening = Locks()

    @command("race", N_("Race this channel on one fresh deal. Anyone can join."))
    @app_commands.describe(game=N_("By default, Bisley."), minutes=N_("By default, 10."))
    @app_commands.choices(game=GAME_CHOICES)
    async def race(
        self, exchange: Exchange, game: str = FIRST_GAME.id, minutes: Minutes = 10
    ) -> None:
        await self._open_race(exchange, GAMES[game], minutes)

    @on(JoinRace)
    async def join(self, exchange: Exchange, tap: JoinRace) -> None:
        await self._announcer.note_tapped(exchange, tap.race_id)
        if attempt := await self._races.join(exchange.player, tap.race_id):
            await self._entering.show(exchange, attempt)
        else:
            await self._announcer.refresh_offer(exchange, tap.race_id)

    @on(RaceAgain)
    async def rematch(self, exchange: Exchange, tap: RaceAgain) -> None:
        last = (await self._events.current(tap.race_id)).event
        await self._open_race(exchange, last.game, (last.deadline - last.created_at) // MINUTE)

    @command("table", N_("One board for this channel, on which anyone may move."))
    @app_commands.describe(game=N_("By default, the table that is open here, or else Bisley."))
    @app_commands.choices(game=GAME_CHOICES)
    async def table(self, exchange: Exchange, game: str | None = None) -> None:
        await self._servers.require_public(exchange.channel)
        table = await self._tables.open(exchange.player, exchange.channel, GAMES.get(game or ""))
        await self._boards.show(exchange, table)

    async def _open_race(self, exchange: Exchange, game: Game, minutes: int) -> None:
        await self._servers.require_public(exchange.channel)
        async with self._opening[exchange.channel.id]:
            race = await self._races.open(exchange.player, game, minutes, exchange.channel)
            await self._announcer.post_offer(exchange, race)
