"""Starting an ordinary game or a practice, or finding the one that is open."""

from typing import NamedTuple

from bot.model.audience import Audience
from bot.model.deals import FIRST_GAME, UNCHECKED, DealRequest
from bot.model.games.attempts import Attempt, Mode, Seen, Summary, new_attempt
from bot.model.players import Player
from bot.model.times import Clock
from bot.play.games.dealer import Dealer
from bot.play.games.saves import Saves
from bot.play.games.tables import Tables
from bot.play.refusals import Refusal, RefusedError, StaleError, UnconfirmedError
from bot.store import players
from bot.store.connection.database import Database
from bot.store.games import attempts
from engine import GAMES, Game


class Dealt(NamedTuple):
    attempt: Attempt
    ran_out_of: str | None = None
    """The difficulty wanted, if the deal is of another."""
    was_under_way: bool = False
    """Whether a new deal was wanted, and this one was in the way."""


class Lobby:
    def __init__(
        self, database: Database, clock: Clock, saves: Saves, dealer: Dealer, tables: Tables
    ) -> None:
        self._database, self._clock = database, clock
        self._saves, self._dealer, self._tables = saves, dealer, tables

    async def usual_game(self, player: Player) -> Game:
        """The one last played, or for a newcomer the first."""
        played = await attempts.last_played(self._database.reads, player.id)
        return GAMES[played] if played else FIRST_GAME

    async def usual_variant(self, player: Player, asked_for: str | None) -> Game:
        """The one asked for, which is remembered."""
        usual = (await players.preferences(self._database.reads, player.id)).variant
        if asked_for and asked_for != usual:
            await players.set_preference(self._database.writes, player.id, "variant", asked_for)
        return GAMES[asked_for or usual]

    async def open_games(self, player: Player) -> list[Summary]:
        return await attempts.open_games(self._database.reads, player.id)

    async def play(self, player: Player, game: Game, request: DealRequest) -> Dealt:
        """Continue an open game if it is what was asked for; otherwise deal."""
        if request.number and request.difficulty:
            raise RefusedError(Refusal.NUMBER_AND_DIFFICULTY)
        if request.private is not None:
            await players.set_private_games(
                self._database.writes, player.id, _with_variants(game), private=request.private
            )
        return await self._play(player, game, await self._as_usual(player, game, request))

    async def _play(self, player: Player, game: Game, request: DealRequest) -> Dealt:
        mode = await self._mode_for(player, game, request)
        open_ids = await attempts.open_ids(self._database.reads, player.id, game.id)
        open_id = open_ids.get(mode)
        if not (open_id or request.number or request.difficulty):
            open_id = open_ids.get(Mode.PRACTICE)
        if open_id is None:
            return await self._deal(player, game, request, None)
        attempt = await self._saves.load(open_id)
        same_number = request.number in (None, attempt.public_number(self._clock()))
        if same_number and request.difficulty in (None, attempt.difficulty):
            audience = None if request.private is None else Audience.of(request.private)
            return Dealt(await self._saves.revisit(attempt, audience))
        if not attempt.is_at_stake:
            return await self._deal(player, game, request, attempt)
        if request.private:
            # The question goes on the old game's board, so that game is private from now on.
            attempt = await self._saves.revisit(attempt, Audience.PRIVATE)
        raise UnconfirmedError(attempt, request)

    async def practise(self, player: Player, attempt_id: str) -> Dealt:
        past = await self._saves.past(player, attempt_id)
        request = DealRequest(
            past.number, None, past.is_private_by_choice or None, is_practice=True
        )
        return await self._play(player, past.game, await self._as_usual(player, past.game, request))

    async def practise_afresh(
        self, player: Player, past: Summary, *, confirmed: bool
    ) -> Attempt | None:
        """None if a practice with moves is in the way, and they have not agreed to give it up."""
        open_ids = await attempts.open_ids(self._database.reads, player.id, past.game.id)
        old = await self._saves.load(open_ids[Mode.PRACTICE]) if Mode.PRACTICE in open_ids else None
        if old and old.is_at_stake and not confirmed:
            return None
        request = DealRequest(
            past.number, None, past.is_private_by_choice or None, is_practice=True
        )
        request = await self._as_usual(player, past.game, request)
        return (await self._deal(player, past.game, request, old)).attempt

    async def deal_again(
        self, player: Player, seen: Seen, request: DealRequest, *, confirmed: bool = False
    ) -> Dealt:
        """What follows the game on a board, which may be open or finished."""
        attempt = await self._saves.own(player, seen.attempt_id)
        if attempt.is_open:
            if attempt.revision != seen.revision:
                raise StaleError(attempt)
            if attempt.event:
                raise RefusedError(Refusal.DEAL_IS_FIXED)
            await self._tables.require_say(player, attempt)
            if attempt.is_at_stake and not confirmed:
                raise UnconfirmedError(attempt, request)
        if attempt.is_shared:
            return await self._next_table(player, attempt)
        return await self._next_game(player, attempt, request)

    async def _next_table(self, player: Player, table: Attempt) -> Dealt:
        if not table.is_open and (later := await self._tables.open_in(table.player, table.game)):
            return Dealt(later, was_under_way=later.steps > 0)
        replacing = table if table.is_open else None
        return Dealt(await self._tables.deal(player, table.player, table.game, replacing))

    async def _next_game(self, player: Player, attempt: Attempt, request: DealRequest) -> Dealt:
        game = attempt.game
        if request.private is None and attempt.is_private_by_choice:
            request = request._replace(private=True)
        request = await self._as_usual(player, game, request)
        if attempt.is_open:
            if attempt.mode is Mode.ORDINARY:
                return await self._deal(player, game, request, attempt)
            if request.number:  # only another practice asks to take this one's place by number
                return await self._deal(player, game, request._replace(is_practice=True), attempt)
            await self._saves.abandon(player, attempt)
        open_ids = await attempts.open_ids(self._database.reads, player.id, game.id)
        if Mode.ORDINARY in open_ids or request.number:
            dealt = await self._play(player, game, request)
            return dealt._replace(was_under_way=dealt.attempt.steps > 0)
        return await self._deal(player, game, request, None)

    async def _as_usual(self, player: Player, game: Game, request: DealRequest) -> DealRequest:
        """Private if the player last said so of this game, whatever an old button says."""
        sql = self._database.reads
        if not request.private and await players.plays_in_private(sql, player.id, game.id):
            return request._replace(private=True)
        return request

    async def _mode_for(self, player: Player, game: Game, request: DealRequest) -> Mode:
        sql, number = self._database.reads, request.number
        is_repeat = request.is_practice or (
            number and await attempts.has_finished(sql, player.id, game.id, number)
        )
        return Mode.PRACTICE if is_repeat else Mode.ORDINARY

    async def _deal(
        self, player: Player, game: Game, request: DealRequest, replacing: Attempt | None
    ) -> Dealt:
        habit = (await players.preferences(self._database.reads, player.id)).difficulty
        mode, wanted = await self._mode_for(player, game, request), request.difficulty or habit
        if request.number is None:
            deal = await self._dealer.pick(player.id, game, wanted)
        else:
            deal = await self._dealer.numbered(game, request.number)
            wanted = deal.difficulty
            if replacing and replacing.started and replacing.number == deal.number:
                mode = Mode.PRACTICE
        audience = Audience.of(request.private)
        if request.private is None and replacing and replacing.is_private_by_choice:
            audience = Audience.PRIVATE
        # An unchecked shuffle never becomes the habit: unasked, the bot deals only winnable games.
        if request.difficulty and request.difficulty not in (habit, UNCHECKED):
            await players.set_preference(self._database.writes, player.id, "difficulty", wanted)
        attempt = new_attempt(player, game, deal, mode, audience, self._clock())
        attempt = await self._saves.begin(player, attempt, replacing)
        return Dealt(attempt, None if deal.difficulty == wanted else wanted)


def _with_variants(game: Game) -> list[str]:
    original = game.variant_of or game.id
    return [each.id for each in GAMES.values() if original in (each.id, each.variant_of)]
