"""The controls of a board. Each id is `verb|attempt|revision`, and then any arguments."""

from collections.abc import Callable

from bot.chat.board import Prompt, show_board
from bot.chat.board_controls import NEXT_PAGE, Controls
from bot.chat.exchange import Exchange
from bot.chat.feature import Feature, Handler
from bot.chat.features.guidance import show_rules
from bot.play.ledger import Seen
from bot.play.lobby import Wish
from engine import parse_move

feature = Feature()
_STEPS_WORTH_ASKING_ABOUT = 15


def board_control(verb: str) -> Callable[[Handler], Handler]:
    """Declare a handler that takes the board as the player saw it."""

    def declare(handler: Handler) -> Handler:
        @feature.control(verb)
        async def decode(exchange: Exchange, attempt_id: str, revision: str, *rest: str) -> None:
            exchange.is_on_board = True
            await handler(exchange, Seen(attempt_id, int(revision)), *rest)

        return handler

    return declare


@board_control("move")
async def move(exchange: Exchange, seen: Seen, canonical: str) -> None:
    attempt = await exchange.parlour.table.move(exchange.visitor, seen, parse_move(canonical))
    await show_board(exchange, attempt)


@board_control("pick")
async def pick_from_other_moves(exchange: Exchange, seen: Seen) -> None:
    (value,) = exchange.chosen
    if value.startswith(NEXT_PAGE):
        await show(exchange, seen, page=int(value.removeprefix(NEXT_PAGE)))
    else:
        await move(exchange, seen, value)


@board_control("show")
async def show(exchange: Exchange, seen: Seen, page: int = 0) -> None:
    attempt = await exchange.parlour.ledger.current(exchange.visitor, seen)
    await show_board(exchange, attempt, page=page)


@board_control("home")
async def all_home(exchange: Exchange, seen: Seen) -> None:
    await show_board(exchange, await exchange.parlour.table.send_all_home(exchange.visitor, seen))


@board_control("skip")
async def draw_until_playable(exchange: Exchange, seen: Seen) -> None:
    attempt = await exchange.parlour.table.draw_until_playable(exchange.visitor, seen)
    await show_board(exchange, attempt)


@board_control("undo")
async def undo(exchange: Exchange, seen: Seen) -> None:
    await show_board(exchange, await exchange.parlour.table.undo(exchange.visitor, seen))


@board_control("restart")
async def restart(exchange: Exchange, seen: Seen, sure: str = "") -> None:
    attempt = await exchange.parlour.ledger.current(exchange.visitor, seen)
    if attempt.steps > _STEPS_WORTH_ASKING_ABOUT and not sure:
        words = f"**Restart?** Your {attempt.moves} moves can't be brought back."
        prompt = Prompt(words, Controls(attempt).to_confirm("restart"))
        await show_board(exchange, attempt, prompt=prompt)
    else:
        await show_board(exchange, await exchange.parlour.table.restart(exchange.visitor, seen))


@board_control("hint")
async def hint(exchange: Exchange, seen: Seen) -> None:
    await show_board(exchange, await exchange.parlour.coach.hint(exchange.visitor, seen))


@board_control("check")
async def check(exchange: Exchange, seen: Seen) -> None:
    await show_board(exchange, await exchange.parlour.coach.check(exchange.visitor, seen))


@board_control("rewind")
async def rewind(exchange: Exchange, seen: Seen) -> None:
    await show_board(exchange, await exchange.parlour.coach.rewind(exchange.visitor, seen))


@board_control("resign")
async def resign(exchange: Exchange, seen: Seen, sure: str = "") -> None:
    attempt = await exchange.parlour.ledger.current(exchange.visitor, seen)
    if attempt.counts and not sure:
        prompt = Prompt("**Resign?** It counts as a loss.", Controls(attempt).to_confirm("resign"))
        await show_board(exchange, attempt, prompt=prompt)
    else:
        await show_board(exchange, await exchange.parlour.table.resign(exchange.visitor, seen))


@board_control("new")
async def new_deal(exchange: Exchange, seen: Seen) -> None:
    attempt = await exchange.parlour.lobby.deal_again(exchange.visitor, seen, Wish())
    await show_board(exchange, attempt, is_new_deal=True)


@board_control("replace")
async def replace(
    exchange: Exchange, seen: Seen, number: str, difficulty: str, private: str
) -> None:
    wish = Wish(
        int(number) if number else None, difficulty or None, private == "1" if private else None
    )
    attempt = await exchange.parlour.lobby.deal_again(exchange.visitor, seen, wish, confirmed=True)
    await show_board(exchange, attempt, is_new_deal=True)


@board_control("menu")
async def pick_from_game_menu(exchange: Exchange, seen: Seen) -> None:
    actions = {"restart": restart, "resign": resign, "new": new_deal, "rules": _rules}
    await actions[exchange.chosen[0]](exchange, seen)


async def _rules(exchange: Exchange, seen: Seen) -> None:
    await show_rules(exchange, (await exchange.parlour.ledger.load(seen.attempt_id)).game)
