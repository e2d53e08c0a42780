"""The buttons and menus of a board."""

from enum import StrEnum

from discord import ButtonStyle, SelectOption

from bot.chat.board.offers import offer_button
from bot.chat.parts import controls
from bot.chat.parts.control_ids import Control
from bot.chat.parts.widgets import (
    MENU_LENGTH,
    Button,
    Item,
    button,
    divider,
    legible,
    menu,
    row,
    rows,
)
from bot.model.boards import Board
from engine.language import _, ngettext
from engine.moves import Turn
from engine.notation.labels import tap_label
from engine.offers import in_table_order
from engine.taps.finding import Tap, TapKind, move_tap

MOVE_BUTTONS = 10
NEXT_PAGE = "page "


class MenuChoice(StrEnum):
    RESTART = "restart"
    RESIGN = "resign"
    NEW_DEAL = "new"
    RULES = "rules"


class PlayButtons:
    """The fixed row, a gap, the shortcuts that keep their places, and then the moves."""

    def __init__(self, board: Board) -> None:
        self._board, self._hint, self._taps = board, board.hint, board.taps
        self._attempt = attempt = board.attempt
        self._game, self._position, self._seen = attempt.game, attempt.position, attempt.seen

    def rows(self, page: int = 0) -> list[Item]:
        likely, rare = self._offered()
        ways_out = [offer_button(way, self._attempt) for way in self._board.ways_out]
        room = 0 if self._board.dead_end else MOVE_BUTTONS - len(ways_out)
        if self._hint in likely[room:]:
            room = max(room, 1)
            likely.insert(room - 1, likely.pop(likely.index(self._hint)))
        moves = list(map(self._tap_button, in_table_order(likely[:room])))
        others = in_table_order(likely[room:]) + in_table_order(rare)
        more = [self._move_menu(others, page)] if others else []
        buttons = [*rows(self._steady()), *rows(ways_out), *rows(moves)]
        if lost := self._board.just_lost:
            buttons.append(row(button(_("Review last game"), controls.Review(lost))))
        return [self._fixed_row(), divider(), *buttons, *more, self._game_menu()]

    def _offered(self) -> tuple[list[Tap], list[Tap]]:
        hint, (fixed, likely, rare) = self._hint, self._taps
        if hint is None or hint in fixed:
            return likely, rare
        # The hint takes its stand-in's place: an equivalent move would leave the known line.
        stand_in = hint
        if hint.kind is TapKind.MOVE:
            stand_in = move_tap(self._position, self._game.stand_in(self._position, hint.moves[0]))
        # A chain that would run on past it gives up its button, and goes to the menu.
        longer = [tap for tap in likely if hint in rare and _runs_past(tap, hint)]
        likely = [hint if tap in (stand_in, *longer[:1]) else tap for tap in likely]
        rare = [*longer[:1], *(tap for tap in rare if tap != stand_in)]
        return likely + [hint] * (hint not in likely), rare

    def _fixed_row(self) -> Item:
        """Four is as many as fit on one line of a phone."""
        return row(
            # Translators: Undo, Hint, Check and Type share one line of a phone: about 20 letters.
            button(_("Undo"), controls.Undo(*self._seen), disabled=not self._attempt.steps),
            button(_("Hint"), controls.Hint(*self._seen)),
            button(_("Check"), controls.Check(*self._seen)),
            button(_("Type"), controls.OpenMovesForm(*self._seen)),
        )

    def _steady(self) -> list[Button]:
        """One that does not apply is greyed out, so that a habitual tap never hits another."""
        game, fixed, places = self._game, self._taps.fixed, []
        if game.redeal or game.stock:
            turn = Turn.REDEAL if game.redeal and not self._position.stock else Turn.DRAW
            places.append(move_tap(self._position, turn))
        places += game.steady_shortcuts(fixed, auto=self._attempt.preferences.autoplay)
        on_offer = {tap.code for tap in fixed}
        return [self._tap_button(tap, disabled=tap.code not in on_offer) for tap in places]

    def _tap_button(self, tap: Tap, *, disabled: bool = False) -> Button:
        style = ButtonStyle.secondary
        if tap == self._hint:
            style = ButtonStyle.success
        elif self._game.is_headway(tap) and not (tap.is_risky or disabled):
            style = ButtonStyle.primary
        emoji = "💡" if tap == self._hint else None
        return button(self._label(tap), self._control(tap), style, disabled=disabled, emoji=emoji)

    def _label(self, tap: Tap) -> str:
        return tap_label(self._game, self._position, tap)

    def _control(self, tap: Tap) -> Control:
        if tap.kind is TapKind.MOVE:
            return controls.MakeMove(*self._seen, tap.moves[0])
        return controls.Shortcut(*self._seen, tap.code)

    def _move_menu(self, others: list[Tap], page: int) -> Item:
        placeholder = ngettext("{count} other move", "{count} other moves", len(others))
        more = []
        if len(others) > MENU_LENGTH:
            size = MENU_LENGTH - 1
            pages = -(-len(others) // size)
            page %= pages
            others = others[page * size : (page + 1) * size]
            placeholder += " " + _("(page {page} of {pages})", page=page + 1, pages=pages)
            more = [SelectOption(label=_("More moves…"), value=f"{NEXT_PAGE}{page + 1}")]
        options = [SelectOption(label=legible(self._label(t)), value=t.code) for t in others]
        return menu(placeholder, controls.PickMove(*self._seen), more + options)

    def _game_menu(self) -> Item:
        name = _(self._game.name)
        entries = {
            MenuChoice.RESTART: (
                _("Restart"),
                _("Back to this deal's opening position. An assist."),
            ),
            MenuChoice.RESIGN: (_("Resign"), _("Give up this deal.")),
            MenuChoice.NEW_DEAL: (_("New deal"), _("Give up this deal and start another.")),
            MenuChoice.RULES: (_("Rules"), _("How to play {game}.", game=name)),
        }
        if self._attempt.event:
            del entries[MenuChoice.NEW_DEAL]
        options = (
            SelectOption(label=title, value=choice.value, description=description)
            for choice, (title, description) in entries.items()
        )
        return menu(_("Restart, resign, rules…"), controls.GameMenu(*self._seen), options)


def _runs_past(tap: Tap, other: Tap) -> bool:
    return tap.kind is TapKind.CHAIN and tap.moves[: len(other.moves)] == other.moves
