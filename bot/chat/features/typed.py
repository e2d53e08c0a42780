"""Typed moves: /move, its autocomplete, and the board's Type button."""

from typing import Any

from discord import TextStyle, app_commands, ui

from bot.chat.board import Prompt, show_board
from bot.chat.exchange import Exchange, Interaction
from bot.chat.feature import Feature
from bot.chat.features.taps import board_control
from bot.chat.widgets import MENU_LENGTH, control_id
from bot.play.errors import RefusedError, StaleError
from bot.play.ledger import Seen
from bot.store.database import StoreError
from engine import MoveError
from engine.notation.splitting import MAX_CHARACTERS
from engine.notation.suggesting import suggestions

feature = Feature()
_CHOICE_LENGTH = 100


class _MovesForm(ui.Modal):
    def __init__(self, seen: Seen) -> None:
        super().__init__(title="Type your moves", custom_id=control_id("typed", *seen))
        entry: ui.TextInput[Any] = ui.TextInput(
            custom_id="moves",
            style=TextStyle.paragraph,
            placeholder="7d 8d, 2h home, 3 7",
            max_length=MAX_CHARACTERS,
        )
        hint = "A card or column, then where it goes. Part several moves with commas."
        self.add_item(ui.Label(text="Moves", description=hint, component=entry))
        # The router takes the submission, so discord.py need not keep the form.
        self.stop()


@board_control("type")
async def open_form(exchange: Exchange, seen: Seen) -> None:
    await exchange.parlour.ledger.current(exchange.visitor, seen)
    await exchange.interaction.response.send_modal(_MovesForm(seen))


@board_control("typed")
async def submit_form(exchange: Exchange, seen: Seen) -> None:
    await _play(exchange, seen, exchange.typed)


@feature.command("move", "Type moves in the game you last touched.")
@app_commands.describe(moves="Such as 7d 8d, or 2h home, or 3 7. Part several with commas.")
async def move(exchange: Exchange, moves: str) -> None:
    attempt = await exchange.parlour.table.last_touched(exchange.visitor)
    await _play(exchange, Seen(attempt.id, attempt.revision), moves)


@move.autocomplete("moves")
async def suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    exchange = Exchange(interaction)
    try:
        attempt = await exchange.parlour.table.last_touched(exchange.visitor)
    except (RefusedError, StoreError):
        return []
    lines = suggestions(attempt.game, attempt.position, typed[: _CHOICE_LENGTH + 1])
    fitting = [line for line in lines if len(line) <= _CHOICE_LENGTH >= len(typed)]
    return [app_commands.Choice(name=line, value=line) for line in fitting[:MENU_LENGTH]]


async def _play(exchange: Exchange, seen: Seen, typed: str) -> None:
    try:
        attempt, fault = await exchange.parlour.table.type_moves(exchange.visitor, seen, typed)
    except StaleError as error:
        words = "The game had moved on, so those moves were not made. This is how it stands."
        prompt = Prompt(words) if error.attempt.is_open else None
        await show_board(exchange, error.attempt, prompt=prompt)
        await exchange.tell(_to_copy(typed))
        return
    except MoveError as error:
        is_list = any(mark in typed.strip() for mark in ",;\n")
        await exchange.tell(f"{error} Nothing was moved. {_to_copy(typed) if is_list else ''}")
        return
    await show_board(exchange, attempt)
    if fault:
        await exchange.tell(f"{fault} The moves up to the last card revealed stand.")


def _to_copy(typed: str) -> str:
    """So that one slip does not cost a long list. Escaping may double its length."""
    return "You typed: " + ", ".join(typed.splitlines())[:1500]
