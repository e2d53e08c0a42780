"""Putting a board's words, picture and controls together."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.board import words
from bot.chat.board.buttons import PlayButtons
from bot.chat.parts.control_ids import Control
from bot.chat.parts.controls import ReplaceDeal, Resign, Restart, ShowBoard
from bot.chat.parts.painter import look_of
from bot.chat.parts.scenes import Scene
from bot.chat.parts.widgets import Item, Message, button, illustrated, row, small, text
from bot.model.attempts import Attempt, Mode
from bot.model.deals import DealRequest
from bot.play.refusals import Risk
from engine.language import _, ngettext
from engine.taps.dead_ends import dead_end
from render import alt_text, text_board


class Prompt(NamedTuple):
    """Words, and perhaps controls, in place of a board's usual ones."""

    words: str
    controls: list[Item] | None = None


def question(attempt: Attempt, action: Risk | DealRequest) -> Prompt:
    def confirm(label: str, control: Control) -> list[Item]:
        keep = button(_("Keep playing"), ShowBoard(*attempt.seen), ButtonStyle.primary)
        return [row(keep, button(label, control, ButtonStyle.danger))]

    if isinstance(action, DealRequest):
        asked = _("**Replace this game?** You have started it, so it would count as a loss.")
        label = _("Take the loss and deal")
        if attempt.mode is Mode.TABLE:
            asked, label = (
                _("**Replace this table?** Its moves can't be brought back."),
                _("New deal"),
            )
        control = ReplaceDeal(*attempt.seen, action.number, action.difficulty, action.private)
        return Prompt(asked, confirm(label, control))
    if action is Risk.RESIGN:
        asked = _("**Resign?** It counts as a loss.")
        if attempt.mode is Mode.TABLE:
            asked = _("**Resign?** It ends the game for everyone at the table.")
        return Prompt(asked, confirm(_("Resign"), Resign(*attempt.seen, confirmed=True)))
    asked = ngettext(
        "**Restart?** The {count} move made can't be brought back.",
        "**Restart?** The {count} moves made can't be brought back.",
        attempt.moves,
    )
    return Prompt(asked, confirm(_("Restart"), Restart(*attempt.seen, confirmed=True)))


def scene_of(attempt: Attempt) -> Scene:
    look = look_of(attempt.preferences)
    hint = attempt.advice.move if attempt.advice else None
    return Scene(attempt.game.id, attempt.position, look, attempt.last_step, hint)


def board_message(
    attempt: Attempt,
    owner: str,
    now: int,
    picture: bytes | None,
    *,
    prompt: Prompt | None = None,
    note: str | None = None,
    page: int = 0,
    is_first: bool = False,
) -> Message:
    """With no picture, the table is given in words. `owner` is Markdown."""
    game, position = attempt.game, attempt.position
    stuck = dead_end(game, position, attempt.unseen) if attempt.is_open else None
    said = prompt.words if prompt else None
    if said is None:
        said = (
            words.first_game(attempt)
            if is_first and not stuck
            else words.commentary(attempt, stuck)
        )
    controls = prompt.controls if prompt else None
    if controls is None:
        controls = PlayButtons(attempt).rows(at_dead_end=stuck is not None, page=page)
    heading = text(words.status_line(attempt, now), words.small_print(attempt, owner))
    below = [text(said, small(note) if note else None), *controls]

    def in_words() -> Message:
        return Message([heading, text(text_board(game, position)), *below])

    if picture is None:
        return in_words()
    message = illustrated(heading, "board.png", picture, alt_text(game, position), below)
    message.without_uploads = in_words
    return message
