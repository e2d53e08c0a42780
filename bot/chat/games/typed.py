"""Typed moves: /move, its suggestions, and the board's Type button."""

from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from discord import TextStyle, app_commands, ui

from bot.chat.board.message import Prompt
from bot.chat.board.showing import Boards
from bot.chat.parts.controls import MovesForm, OpenMovesForm
from bot.chat.parts.phrases import plain
from bot.chat.parts.widgets import MENU_LENGTH
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import command, on, suggests
from bot.chat.puzzles.showing import PuzzleBoards
from bot.model.games.attempts import Attempt, Seen
from bot.model.players import Preferences
from bot.model.puzzles import Visit
from bot.play.accounts.account import Accounts
from bot.play.games.moves import Moves
from bot.play.games.saves import Saves
from bot.play.games.tables import Tables
from bot.play.puzzles.visits import PuzzleVisits
from bot.play.refusals import Refusal, RefusedError, StaleError
from bot.play.servers import Servers
from engine import MoveError
from engine.language import N_, _, speaking
from engine.notation.spelling import spelling_out
from engine.notation.splitting import MAX_CHARACTERS, split_off_last
from engine.notation.suggesting import suggestions
from engine.puzzles.suggesting import puzzle_suggestions
from engine.rules.briefing import Briefing

_CHOICE_LENGTH = 100
_NOT_IN_THE_PUZZLE = N_(
    "Nothing was moved in your puzzle. To move in a game instead, tap **Type** on its board."
)


class _Form(ui.Modal):
    def __init__(self, seen: Seen, briefing: Briefing) -> None:
        super().__init__(title=_("Type your moves"), custom_id=MovesForm(*seen).id)
        entry: ui.TextInput[Any] = ui.TextInput(
            custom_id="moves",
            style=TextStyle.paragraph,
            placeholder=_(briefing.example),
            max_length=MAX_CHARACTERS,
        )
        self.add_item(ui.Label(text=_("Moves"), description=_(briefing.typing), component=entry))
        # The router takes the submission, so discord.py need not keep the form.
        self.stop()


class Typing:
    def __init__(
        self,
        moves: Moves,
        saves: Saves,
        tables: Tables,
        servers: Servers,
        accounts: Accounts,
        boards: Boards,
        puzzles: PuzzleVisits,
        puzzle_boards: PuzzleBoards,
    ) -> None:
        self._moves, self._saves, self._accounts, self._boards = moves, saves, accounts, boards
        self._puzzles, self._puzzle_boards = puzzles, puzzle_boards
        self._tables, self._servers = tables, servers

    @on(OpenMovesForm)
    async def open_form(self, exchange: Exchange, tap: OpenMovesForm) -> None:
        attempt = await self._saves.current(exchange.player, tap.seen)
        if not await exchange.open_form(_Form(tap.seen, attempt.game.briefing())):
            await exchange.tell(_("I was too slow to open the form. Tap **Type** again."))

    @on(MovesForm)
    async def submit_form(self, exchange: Exchange, form: MovesForm) -> None:
        with _understanding(exchange, await self._saves.load(form.attempt_id)):
            await self._play(exchange, form.seen, exchange.typed)

    @command("move", N_("Type moves in the game, puzzle or table you last touched."))
    @app_commands.describe(
        moves=N_("Such as 7d 8d, or 2h home, or 3 7. Separate several with commas.")
    )
    async def move(self, exchange: Exchange, moves: str) -> None:
        target = await self._in_view(exchange)
        if isinstance(target, Visit):
            try:
                typed = partial(self._puzzles.type_moves, exchange.player, target.seen, moves)
                await self._puzzle_boards.show(exchange, typed)
            except MoveError as error:
                await self._refuse(exchange, error, moves, _(_NOT_IN_THE_PUZZLE))
        else:
            with _understanding(exchange, target):
                await self._play(exchange, target.seen, moves)

    @suggests("move", "moves")
    async def suggest(self, exchange: Exchange, typed: str) -> list[app_commands.Choice[str]]:
        try:
            target = await self._in_view(exchange)
        except RefusedError:
            return []
        if isinstance(target, Visit):
            suggest = partial(
                puzzle_suggestions, target.puzzle.game, target.ready_to_move().position
            )
        elif target.is_scoring and split_off_last(typed)[0]:
            return []  # they would show where a line leads, at no cost
        else:
            suggest = partial(suggestions, target.game, target.position, unseen=target.unseen)
        with spelling_out(target.preferences.text_board):
            lines = suggest(typed[: _CHOICE_LENGTH + 1])
        fitting = [line for line in lines if len(line) <= _CHOICE_LENGTH >= len(typed)]
        return [app_commands.Choice(name=line, value=line) for line in fitting[:MENU_LENGTH]]

    async def _in_view(self, exchange: Exchange) -> Attempt | Visit:
        player, channel = exchange.player, exchange.channel
        target = (
            await self._tables.in_view(player, channel.id)
            or await self._puzzles.in_view(player)
            or await self._moves.last_touched(player, channel.id)
        )
        if isinstance(target, Attempt) and target.is_shared:
            await self._servers.require_public(channel, Refusal.TABLE_ON_HOLD)
        return target

    async def _play(self, exchange: Exchange, seen: Seen, typed: str) -> None:
        try:
            attempt, fault = await self._moves.type_moves(exchange.player, seen, typed)
        except StaleError as error:
            await self._too_late(exchange, error.attempt, typed)
            return
        except MoveError as error:
            await self._refuse(exchange, error, typed, _("Nothing was moved."))
            return
        await self._boards.show(exchange, attempt)
        if fault:
            stands = _("The moves up to the last card revealed stand.")
            if attempt.is_scoring:
                stands = _("This game is scored, so the moves before it stand.")
            await self._refuse(exchange, fault, typed, stands)

    async def _too_late(self, exchange: Exchange, attempt: Attempt, typed: str) -> None:
        if attempt.is_shared:
            await self._boards.show(exchange, attempt)
            why = _("The table had just changed, so those moves were not made.")
            await exchange.tell(why, _to_copy(typed))
        else:
            await self._boards.show(exchange, attempt, prompt=_moved_on)
            await exchange.tell(_to_copy(typed))

    async def _refuse(self, exchange: Exchange, error: MoveError, typed: str, outcome: str) -> None:
        preferences = await self._accounts.preferences(exchange.player.id)
        lines = [_explained(error, preferences, outcome)]
        if any(mark in typed.strip() for mark in ",;\n"):
            lines.append(_to_copy(typed))
        await exchange.tell(*lines)


def _understanding(exchange: Exchange, attempt: Attempt) -> AbstractContextManager[None]:
    """A shared table's labels may be in another language, and can be typed back."""
    return speaking(exchange.language, understanding=exchange.shared_language(attempt.language))


def _moved_on() -> Prompt:
    return Prompt(_("The game had moved on, so those moves were not made. This is how it stands."))


def _explained(error: MoveError, preferences: Preferences, outcome: str) -> str:
    with spelling_out(preferences.text_board):
        return f"{plain(error.reason.sentence())} {outcome}"


def _to_copy(typed: str) -> str:
    """So that one slip does not cost a long list. Escaping may double its length."""
    return _("You typed: {moves}", moves=plain(", ".join(typed.splitlines())[:1500]))
