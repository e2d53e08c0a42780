"""The shared table of a channel. Its moves go through `Moves`, like anyone's."""

from dataclasses import replace

from bot.model.audience import Audience, Channel
from bot.model.deals import FIRST_GAME, TABLE_TERMS
from bot.model.games.attempts import Attempt, Mode, Summary, new_attempt
from bot.model.games.tables import Company, Seat
from bot.model.players import Player
from bot.model.times import HOUR, Clock
from bot.play.games.dealer import Dealer
from bot.play.games.saves import Saves
from bot.play.refusals import Refusal, RefusedError
from bot.store.connection.database import Database
from bot.store.games import attempts, tables
from engine import Game


class Tables:
    def __init__(self, database: Database, clock: Clock, saves: Saves, dealer: Dealer) -> None:
        self._reads, self._writes, self._clock = database.reads, database.writes, clock
        self._saves, self._dealer = saves, dealer

    async def open(self, player: Player, channel: Channel, game: Game | None) -> Attempt:
        """The channel's table of that game, or its latest of any, dealt now if need be."""
        if channel.guild is None:
            raise RefusedError(Refusal.NEEDS_A_SERVER)
        table = await self.open_in(channel.id, game)
        if table is None:
            return await self.deal(player, channel.id, game or FIRST_GAME)
        seat = Seat(player.id, player.name, is_host=False, revision=0)
        await tables.seat(self._writes, table.id, seat, self._clock())
        return table

    async def open_in(self, channel: int, game: Game | None = None) -> Attempt | None:
        for table in await attempts.open_games(self._reads, channel):
            if game in (None, table.game):
                return await self._saves.load(table.id)
        return None

    async def in_view(self, player: Player, channel: int) -> Attempt | None:
        """The one here that they have touched since any game or puzzle, or its next deal."""
        table_id = await tables.last_touched_id(self._reads, player.id, channel)
        if table_id is None:
            return None
        table = await self._saves.load(table_id)
        if in_play := table if table.is_open else await self.open_in(channel, table.game):
            return in_play
        raise RefusedError(Refusal.LAST_GAME_OVER)

    async def instead_of(self, ended: Summary | None, channel: int) -> Attempt | None:
        """For one with no game in play, unless theirs may have run out unknown to them."""
        if ended and ended.ran_out_of_time and self._clock() - (ended.ended_at or 0) < HOUR:
            return None
        return await self.open_in(channel)

    async def deal(
        self, player: Player, channel: int, game: Game, replacing: Attempt | None = None
    ) -> Attempt:
        deal = await self._dealer.take_for_good(game, TABLE_TERMS)
        owner = player._replace(id=channel)
        table = new_attempt(owner, game, deal, Mode.TABLE, Audience.PUBLIC, self._clock())
        table = replace(table, language=player.language)
        return await self._saves.begin(player, table, replacing)

    async def company(self, table: Summary) -> Company:
        return await tables.company(self._reads, table.id)

    async def require_say(
        self, player: Player, attempt: Summary, refusal: Refusal = Refusal.NOT_THE_HOST
    ) -> None:
        """For whatever ends a game or throws away moves, which at a table are everyone's."""
        if attempt.is_shared:
            company = await self.company(attempt)
            if not company.may_decide(player, attempt, self._clock()):
                raise RefusedError(refusal)
