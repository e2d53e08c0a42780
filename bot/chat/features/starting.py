"""/bisley, /batsford and /play."""

from discord import app_commands

from bot.chat.board import show_board
from bot.chat.exchange import Exchange
from bot.chat.feature import GAME_CHOICES, Feature, Handler
from bot.play.dealer import DIFFICULTIES
from bot.play.lobby import Wish
from engine import GAMES, Game

feature = Feature()
DealNumber = app_commands.Range[int, 1, 999_999_999]
_BISLEYS = [c for c in GAME_CHOICES if "bisley" in (c.value, GAMES[c.value].variant_of)]


def _deal_options(handler: Handler) -> Handler:
    app_commands.describe(
        deal="Play this numbered deal. It won't count on leaderboards.",
        difficulty="Easy, medium and hard deals are proven winnable. Any is an unchecked shuffle.",
        private="Only you see the board.",
    )(handler)
    levels = [app_commands.Choice(name=level, value=level) for level in DIFFICULTIES]
    return app_commands.choices(difficulty=levels)(handler)


@feature.command("bisley", "Play Bisley, or carry on with your game.")
@app_commands.describe(variant="By default, the one you last played.")
@app_commands.choices(variant=_BISLEYS)
@_deal_options
async def bisley(
    exchange: Exchange,
    deal: DealNumber | None = None,
    difficulty: str | None = None,
    private: bool | None = None,
    variant: str | None = None,
) -> None:
    among = [variant] if variant else [choice.value for choice in _BISLEYS]
    game = await exchange.parlour.lobby.usual_game(exchange.visitor, among)
    await sit_down(exchange, game, Wish(deal, difficulty, private))


@feature.command("batsford", "Play Batsford, or carry on with your game.")
@_deal_options
async def batsford(
    exchange: Exchange,
    deal: DealNumber | None = None,
    difficulty: str | None = None,
    private: bool | None = None,
) -> None:
    await sit_down(exchange, GAMES["batsford"], Wish(deal, difficulty, private))


@feature.command("play", "Play any of the games, or carry on with one.")
@app_commands.describe(game="Which game.")
@app_commands.choices(game=GAME_CHOICES)
@_deal_options
async def play(
    exchange: Exchange,
    game: str,
    deal: DealNumber | None = None,
    difficulty: str | None = None,
    private: bool | None = None,
) -> None:
    await sit_down(exchange, GAMES[game], Wish(deal, difficulty, private))


@feature.control("start")
async def start(exchange: Exchange, game: str) -> None:
    await sit_down(exchange, GAMES[game], Wish())


async def sit_down(exchange: Exchange, game: Game, wish: Wish) -> None:
    attempt = await exchange.parlour.lobby.sit_down(exchange.visitor, game, wish)
    await show_board(exchange, attempt)
    if wish.difficulty not in (None, attempt.difficulty):
        await exchange.tell(
            f"You have had every {wish.difficulty} deal found so far, so this one is "
            f"{attempt.difficulty}. More are on the way."
        )
