"""The shared table of a channel. Its moves go through `Moves`, like anyone's."""

from dataclasses import replace

from bot.model.attempts import Attempt, Mode, Summary, new_attempt
from bot.model.audience import Audience, Channel
from bot.model.deals import FIRST_GAME, TABLE_TERMS
from bot.model.players import Player
from bot.model.tables import Company
from bot.model.times import Clock
from bot.play.games.dealer import Dealer
from bot.play.games.saves import Saves
from bot.play.refusals import Refusal, RefusedError
from bot.store import attempts, deals, tables
from bot.store.database import Database
from engine import Game


class Tables:
    def __init__(self, database: Database, clock: Clock, saves: Saves, dealer: Dealer) -> None:
        self._reads, self._writes, self._clock = database.reads, database.writes, clock
        self._saves, self._dealer = saves, dealer

    async def open(self, player: Player, channel: Channel, game: Game | None) -> Attempt:
        """The channel's table of that game, or its latest of any, dealt now if need be."""
        if channel.guild is None:
            raise RefusedError(Refusal.NEEDS_A_SERVER)
        for table in await attempts.open_games(self._reads, channel.id):
            if game in (None, table.game):
                return await self._saves.load(table.id)
        return await self.deal(player, channel.id, game or FIRST_GAME)

    async def deal(
        self, player: Player, channel: int, game: Game, replacing: Attempt | None = None
    ) -> Attempt:
        deal = await self._dealer.take_for_good(game, TABLE_TERMS)
        owner = player._replace(id=channel)
        table = new_attempt(owner, game, deal, Mode.TABLE, Audience.PUBLIC, self._clock())
        table = replace(table, language=player.language)
        table = await self._saves.begin(player, table, replacing)
        if replacing and not replacing.started:  # or tapping New deal would use up the stock
            await deals.release(self._writes, game.id, replacing.number)
        return table

    async def company(self, table: Summary) -> Company:
        return await tables.company(self._reads, table.id)

    async def require_say(
        self, player: Player, attempt: Summary, refusal: Refusal = Refusal.NOT_THE_HOST
    ) -> None:
        """For whatever would throw away moves, which at a table may be other people's."""
        if attempt.is_shared and attempt.steps:
            company = await self.company(attempt)
            if not company.may_decide(player, attempt, self._clock()):
                raise RefusedError(refusal)
