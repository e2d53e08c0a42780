"""The controls of a board in play."""

from bot.chat.board.buttons import NEXT_PAGE, MenuChoice
from bot.chat.board.showing import Boards
from bot.chat.board.words import assist_cost
from bot.chat.games.guidance import Guidance
from bot.chat.games.starting import Starting
from bot.chat.parts import controls
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import on
from bot.play.games.moves import Moves
from bot.play.games.saves import Saves


class Taps:
    def __init__(
        self, moves: Moves, saves: Saves, boards: Boards, starting: Starting, guidance: Guidance
    ) -> None:
        self._moves, self._saves, self._show = moves, saves, boards.show
        self._boards, self._starting, self._guidance = boards, starting, guidance

    @on(controls.MakeMove)
    async def move(self, exchange: Exchange, tap: controls.MakeMove) -> None:
        await self._show(exchange, await self._moves.move(exchange.player, tap.seen, tap.move))

    @on(controls.Shortcut)
    async def shortcut(self, exchange: Exchange, tap: controls.Shortcut) -> None:
        await self._show(exchange, await self._moves.tap(exchange.player, tap.seen, tap.code))

    @on(controls.PickMove)
    async def pick_from_other_moves(self, exchange: Exchange, tap: controls.PickMove) -> None:
        (value,) = exchange.chosen
        if value.startswith(NEXT_PAGE):
            attempt = await self._saves.current(exchange.player, tap.seen)
            await self._show(exchange, attempt, page=int(value.removeprefix(NEXT_PAGE)))
        else:
            await self.shortcut(exchange, controls.Shortcut(*tap.seen, value))

    @on(controls.ShowBoard)
    async def keep_playing(self, exchange: Exchange, tap: controls.ShowBoard) -> None:
        await self._boards.leave_be(
            exchange, await self._saves.own(exchange.player, tap.attempt_id)
        )

    @on(controls.Undo)
    async def undo(self, exchange: Exchange, tap: controls.Undo) -> None:
        attempt = await self._moves.undo(exchange.player, tap.seen, confirmed=tap.confirmed)
        await self._show(exchange, attempt, note=assist_cost(attempt))

    @on(controls.Restart)
    async def restart(self, exchange: Exchange, tap: controls.Restart) -> None:
        attempt = await self._moves.restart(exchange.player, tap.seen, confirmed=tap.confirmed)
        await self._show(exchange, attempt, note=assist_cost(attempt))

    @on(controls.Resign)
    async def resign(self, exchange: Exchange, tap: controls.Resign) -> None:
        attempt = await self._moves.resign(exchange.player, tap.seen, confirmed=tap.confirmed)
        await self._show(exchange, attempt)

    @on(controls.GameMenu)
    async def pick_from_game_menu(self, exchange: Exchange, tap: controls.GameMenu) -> None:
        match MenuChoice(exchange.chosen[0]):
            case MenuChoice.RESTART:
                await self.restart(exchange, controls.Restart(*tap.seen))
            case MenuChoice.RESIGN:
                await self.resign(exchange, controls.Resign(*tap.seen))
            case MenuChoice.NEW_DEAL:
                await self._starting.new_deal(exchange, controls.NewDeal(*tap.seen))
            case MenuChoice.RULES:
                game = (await self._saves.load(tap.attempt_id)).game
                await self._guidance.show_rules(exchange, controls.ShowRules(game))
