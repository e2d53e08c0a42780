"""/bisley, /batsford, /play and /solitaire, and every other way of asking for a deal."""

from textwrap import shorten

from discord import SelectOption, app_commands

from bot.chat.board.showing import Boards
from bot.chat.parts.controls import NewDeal, PickGame, Play, Practise, ReplaceDeal
from bot.chat.parts.phrases import DIFFICULTY_NAMES, difficulty_name
from bot.chat.parts.widgets import Message, menu, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import GAME_CHOICES, AnyHandler, command, on
from bot.model.deals import DIFFICULTIES, DealRequest
from bot.model.games.attempts import Mode, Summary
from bot.play.games.lobby import Dealt, Lobby
from bot.play.refusals import Refusal, RefusedError
from bot.play.servers import Servers
from engine import GAMES, Game
from engine.language import N_, _, ngettext
from engine.rules.numbering import Numbering

DealNumber = app_commands.Range[int, 1, 999_999_999]
_BISLEYS = [c for c in GAME_CHOICES if "bisley" in (c.value, GAMES[c.value].variant_of)]
_NUMBERINGS = [
    app_commands.Choice(name=N_("Microsoft"), value=Numbering.MICROSOFT.value),
    app_commands.Choice(name=N_("PySol"), value=Numbering.PYSOL.value),
]
_DESCRIPTION_LENGTH = 100


def _deal_options(handler: AnyHandler) -> AnyHandler:
    app_commands.describe(
        deal=N_("Play this numbered deal. It won't count on leaderboards."),
        difficulty=N_(
            "Easy, medium and hard deals are proven winnable. Any is an unchecked shuffle."
        ),
        private=N_("Only you see this game's boards, until you choose False."),
    )(handler)
    levels = [app_commands.Choice(name=DIFFICULTY_NAMES[each], value=each) for each in DIFFICULTIES]
    return app_commands.choices(difficulty=levels)(handler)


class Starting:
    def __init__(self, lobby: Lobby, servers: Servers, boards: Boards) -> None:
        self._lobby, self._servers, self._boards = lobby, servers, boards

    @command("bisley", N_("Play Bisley, or carry on with your game."))
    @app_commands.describe(variant=N_("By default, the one you last chose here."))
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
        game = await self._lobby.usual_variant(exchange.player, variant)
        await self.deal(exchange, game, DealRequest(deal, difficulty, private))

    @command("batsford", N_("Play Batsford, or carry on with your game."))
    @_deal_options
    async def batsford(
        self,
        exchange: Exchange,
        deal: DealNumber | None = None,
        difficulty: str | None = None,
        private: bool | None = None,
    ) -> None:
        await self.deal(exchange, GAMES["batsford"], DealRequest(deal, difficulty, private))

    @command("play", N_("Play any of the games, or carry on with one."))
    @app_commands.describe(
        game=N_("Which game."),
        numbering=N_("For a FreeCell deal: whose numbers. By default, PySol's."),
    )
    @app_commands.choices(game=GAME_CHOICES, numbering=_NUMBERINGS)
    @_deal_options
    async def play(
        self,
        exchange: Exchange,
        game: str,
        deal: DealNumber | None = None,
        difficulty: str | None = None,
        private: bool | None = None,
        numbering: str | None = None,
    ) -> None:
        if numbering and not deal:
            raise RefusedError(Refusal.NUMBERING_NEEDS_A_NUMBER)
        if numbering and deal:
            deal = GAMES[game].deal_key(deal, Numbering(numbering))
        await self.deal(exchange, GAMES[game], DealRequest(deal, difficulty, private))

    @command("solitaire", N_("Pick from all the games, your open ones first."))
    async def solitaire(self, exchange: Exchange) -> None:
        await exchange.aside(_picker(await self._lobby.open_games(exchange.player)))

    @on(PickGame)
    async def pick_game(self, exchange: Exchange, _pick: PickGame) -> None:
        await self.deal(exchange, GAMES[exchange.chosen[0]], DealRequest())

    @on(Play)
    async def start(self, exchange: Exchange, control: Play) -> None:
        await self.deal(exchange, control.game, DealRequest())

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

    async def deal(self, exchange: Exchange, game: Game, request: DealRequest) -> None:
        await self._show(exchange, await self._lobby.play(exchange.player, game, request))
        if request.private is False:  # it was shown either way, and this says why in private
            await self._servers.require_public(exchange.channel)

    async def _show(self, exchange: Exchange, dealt: Dealt) -> None:
        await self._boards.show(exchange, dealt.attempt)
        if dealt.was_under_way:
            await exchange.tell(
                _("This game was under way, so nothing was dealt. **New deal** is in its menu.")
            )
        if dealt.ran_out_of:
            await exchange.tell(
                # Translators: {wanted} and {dealt} are levels, such as "easy".
                _(
                    "You have had every {wanted} deal found so far, so this one is {dealt}. "
                    "More are on the way.",
                    wanted=difficulty_name(dealt.ran_out_of),
                    dealt=difficulty_name(dealt.attempt.difficulty),
                )
            )


def _picker(open_games: list[Summary]) -> Message:
    begun: dict[Game, Summary] = {}
    for attempt in open_games:
        if attempt.game not in begun or attempt.mode is Mode.ORDINARY:
            begun[attempt.game] = attempt
    options = []
    for game in dict.fromkeys((*begun, *GAMES.values())):
        about = shorten(_(game.pitch), _DESCRIPTION_LENGTH, placeholder="…")
        if game in begun:
            made = begun[game].moves
            about = ngettext("Carry on: {count} move made.", "Carry on: {count} moves made.", made)
        emoji = "▶️" if game in begun else None
        options.append(
            SelectOption(label=_(game.name), value=game.id, description=about, emoji=emoji)
        )
    words = text(_("## Solitaire"), _("Pick a game. New to it? Bisley takes a few minutes."))
    return Message([words, menu(_("Pick a game"), PickGame(), options)])
