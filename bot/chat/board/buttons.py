"""The buttons and menus of a board."""

from enum import StrEnum

from discord import ButtonStyle, SelectOption

from bot.chat import controls
from bot.chat.control_ids import Control
from bot.chat.widgets import MENU_LENGTH, Item, button, legible, menu, play_button, row, rows
from bot.model.attempts import Attempt, Mode, State
from engine import Move
from engine.autoplay import all_home
from engine.choices import choices, representative
from engine.language import _, ngettext
from engine.moves import Transfer, Turn
from engine.notation.labels import label
from engine.referee import refusal

MOVE_BUTTONS = 10
NEXT_PAGE = "page "


class MenuChoice(StrEnum):
    RESTART = "restart"
    RESIGN = "resign"
    NEW_DEAL = "new"
    RULES = "rules"


class Buttons:
    def __init__(self, attempt: Attempt) -> None:
        self._attempt, self._seen = attempt, attempt.seen
        self._game, self._position = attempt.game, attempt.position
        self._hint = attempt.hint

    def for_play(self, *, at_dead_end: bool, page: int = 0) -> list[Item]:
        likely, rare = self._offered()
        if at_dead_end:
            buttons, others = self._ways_out(), likely + rare
        else:
            buttons = self._rewind_offer() + self._shortcuts()
            room = MOVE_BUTTONS - len(buttons)
            if self._hint in likely[room:]:
                likely.insert(room - 1, likely.pop(likely.index(self._hint)))
            buttons += [self._move_button(move) for move in likely[:room]]
            others = likely[room:] + rare
        more = [self._move_menu(others, page)] if others else []
        return [self._fixed_row(), *rows(buttons), *more, self._game_menu()]

    def to_confirm(self, action: str, control: Control) -> list[Item]:
        keep = button(_("Keep playing"), controls.ShowBoard(*self._seen), ButtonStyle.primary)
        return [row(keep, button(action, control, ButtonStyle.danger))]

    def for_ending(self, now: int) -> list[Item]:
        attempt, buttons = self._attempt, []
        is_embargoed, is_won = attempt.is_embargoed(now), attempt.state is State.WON
        if attempt.mode is Mode.DAILY:
            buttons.append(button(_("Share"), controls.Share(attempt.id), ButtonStyle.primary))
            buttons.append(button(_("Standings"), controls.ShowStandings(attempt.id)))
        elif attempt.mode is Mode.CHALLENGE and is_embargoed:
            buttons.append(button(_("Result"), controls.ShowResult(attempt.event)))
        if attempt.event:
            buttons.append(play_button(attempt.game))
        else:
            next_deal = _("Next deal") if is_won else _("New deal")
            buttons.append(button(next_deal, controls.NewDeal(*self._seen), ButtonStyle.success))
        if attempt.state is State.LOST and not is_embargoed:
            buttons.append(button(_("Review"), controls.Review(attempt.id)))
            buttons.append(button(_("Practise this deal"), controls.Practise(attempt.id)))
        if is_won and not is_embargoed:
            buttons.append(button(_("Replay"), controls.Replay(attempt.id)))
        return [row(*buttons)]

    def _label(self, move: Move) -> str:
        return label(self._game, self._position, move)

    def _offered(self) -> tuple[list[Transfer], list[Transfer]]:
        likely, rare = choices(self._game, self._position)
        if isinstance(self._hint, Transfer):
            # The hint takes its stand-in's place: an equivalent move would leave the known line.
            stand_in = representative(self._game, self._position, self._hint)
            if stand_in in rare:
                rare.remove(stand_in)
                likely.append(stand_in)
            likely[likely.index(stand_in)] = self._hint
        return likely, rare

    def _move_button(self, move: Move) -> Item:
        is_progress = move is Turn.DRAW or (isinstance(move, Transfer) and move.goes_home)
        style = ButtonStyle.primary if is_progress else ButtonStyle.secondary
        hinted = move == self._hint
        return button(
            self._label(move),
            controls.MakeMove(*self._seen, move),
            ButtonStyle.success if hinted else style,
            disabled=isinstance(move, Turn) and bool(refusal(self._game, self._position, move)),
            emoji="💡" if hinted else None,
        )

    def _fixed_row(self) -> Item:
        turn = []
        if self._game.redeal and not self._position.stock:
            turn = [self._move_button(Turn.REDEAL)]
        elif self._game.stock:
            turn = [self._move_button(Turn.DRAW)]
        return row(
            *turn,
            button(_("Undo"), controls.Undo(*self._seen), disabled=not self._attempt.steps),
            button(_("Hint"), controls.Hint(*self._seen)),
            button(_("Check"), controls.Check(*self._seen)),
            button(_("Type"), controls.OpenMovesForm(*self._seen)),
        )

    def _shortcuts(self) -> list[Item]:
        shortcuts, seen = [], self._seen
        if len(all_home(self._game, self._position)) > 1:
            shortcuts.append(button(_("All home"), controls.AllHome(*seen), ButtonStyle.primary))
        if self._game.stock and len(self._position.stock) > self._game.stock.draw:
            shortcuts.append(button(_("Draw until playable"), controls.DrawUntilPlayable(*seen)))
        return shortcuts

    def _rewind_offer(self) -> list[Item]:
        advice = self._attempt.advice
        if advice is None or advice.rewind_to is None:
            return []
        number = advice.moves_kept
        to = _("Rewind to move {number}", number=number) if number else _("Rewind to the deal")
        return [self._rewind(to)]

    def _rewind(self, words: str) -> Item:
        return button(words, controls.Rewind(*self._seen), ButtonStyle.success)

    def _ways_out(self) -> list[Item]:
        ways = self._rewind_offer()
        if self._attempt.steps:
            ways = ways or [self._rewind(_("Rewind to where I can win"))]
            ways.append(button(_("Restart"), controls.Restart(*self._seen)))
        if self._attempt.event:
            return [*ways, button(_("Resign"), controls.Resign(*self._seen), ButtonStyle.danger)]
        return [*ways, button(_("New deal"), controls.NewDeal(*self._seen))]

    def _move_menu(self, moves: list[Transfer], page: int) -> Item:
        placeholder = ngettext("{count} other move", "{count} other moves", len(moves))
        more = []
        if len(moves) > MENU_LENGTH:
            size = MENU_LENGTH - 1
            pages = -(-len(moves) // size)
            page %= pages
            moves = moves[page * size : (page + 1) * size]
            placeholder += " " + _("(page {page} of {pages})", page=page + 1, pages=pages)
            more = [SelectOption(label=_("More moves…"), value=f"{NEXT_PAGE}{page + 1}")]
        options = [SelectOption(label=legible(self._label(m)), value=str(m)) for m in moves]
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
