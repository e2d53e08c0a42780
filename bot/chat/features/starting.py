"""/bisley, /batsford and /play, and every other way of asking for a deal."""

from discord import app_commands

from bot.chat.board.showing import Boards
from bot.chat.controls import NewDeal, Play, Practise, ReplaceDeal
from bot.chat.exchange import Exchange
from bot.chat.feature import GAME_CHOICES, AnyHandler, command, on
from bot.chat.wording import DIFFICULTY_NAMES, difficulty_name
from bot.model.deals import DIFFICULTIES, DealRequest
from bot.play.lobby import Dealt, Lobby
from engine import GAMES, Game
from engine.language import N_, _

DealNumber = app_commands.Range[int, 1, 999_999_999]
_BISLEYS = [c for c in GAME_CHOICES if "bisley" in (c.value, GAMES[c.value].variant_of)]


def _deal_options(handler: AnyHandler) -> AnyHandler:
    app_commands.describe(
        deal=N_("Play this numbered deal. It won't count on leaderboards."),
        difficulty=N_(
            "Easy, medium and hard deals are proven winnable. Any is an unchecked shuffle."
        ),
        private=N_("Only you see the board."),
    )(handler)
    levels = [app_commands.Choice(name=DIFFICULTY_NAMES[each], value=each) for each in DIFFICULTIES]
    return app_commands.choices(difficulty=levels)(handler)


class Starting:
    def __init__(self, lobby: Lobby, boards: Boards) -> None:
        self._lobby, self._boards = lobby, boards

    @command("bisley", N_("Play Bisley, or carry on with your game."))
    @app_commands.describe(variant=N_("By default, the one you last played."))
    @app_commands.choices(variant=_BISLEYS)
    @_deal_options
    async def bisley(
        self,
        exchange: Exchange,
        deal: DealNumber | None = None,
        difficulty: str | None = None,
        private: bool | None = None,
        variant: str | None = None,
    ) -> None:
        among = [variant] if variant else [choice.value for choice in _BISLEYS]
        game = await self._lobby.usual_game(exchange.player, among)
        await self._play(exchange, game, DealRequest(deal, difficulty, private))

    @command("batsford", N_("Play Batsford, or carry on with your game."))
    @_deal_options
    async def batsford(
        self,
        exchange: Exchange,
        deal: DealNumber | None = None,
        difficulty: str | None = None,
        private: bool | None = None,
    ) -> None:
        await self._play(exchange, GAMES["batsford"], DealRequest(deal, difficulty, private))

    @command("play", N_("Play any of the games, or carry on with one."))
    @app_commands.describe(game=N_("Which game."))
    @app_commands.choices(game=GAME_CHOICES)
    @_deal_options
    async def play(
        self,
        exchange: Exchange,
        game: str,
        deal: DealNumber | None = None,
        difficulty: str | None = None,
        private: bool | None = None,
    ) -> None:
        await self._play(exchange, GAMES[game], DealRequest(deal, difficulty, private))

    @on(Play)
    async def start(self, exchange: Exchange, control: Play) -> None:
        await self._play(exchange, control.game, DealRequest())

    @on(Practise)
    async def practise(self, exchange: Exchange, control: Practise) -> None:
        await self._show(exchange, await self._lobby.practise(exchange.player, control.attempt_id))

    @on(NewDeal)
    async def new_deal(self, exchange: Exchange, control: NewDeal) -> None:
        dealt = await self._lobby.deal_again(exchange.player, control.seen, DealRequest())
        await self._show(exchange, dealt)

    @on(ReplaceDeal)
    async def replace_deal(self, exchange: Exchange, control: ReplaceDeal) -> None:
        request = DealRequest(control.number, control.difficulty, control.private)
        dealt = await self._lobby.deal_again(exchange.player, control.seen, request, confirmed=True)
        await self._show(exchange, dealt)

    async def _play(self, exchange: Exchange, game: Game, request: DealRequest) -> None:
        await self._show(exchange, await self._lobby.play(exchange.player, game, request))

    async def _show(self, exchange: Exchange, dealt: Dealt) -> None:
        await self._boards.show(exchange, dealt.attempt)
        if dealt.ran_out_of:
            await exchange.tell(
                _(
                    "You have had every {wanted} deal found so far, so this one is {dealt}. "
                    "More are on the way.",
                    wanted=difficulty_name(dealt.ran_out_of),
                    dealt=difficulty_name(dealt.attempt.difficulty),
                )
            )
