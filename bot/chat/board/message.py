"""Putting a board's words, picture and controls together."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.board import words
from bot.chat.board.buttons import PlayButtons
from bot.chat.board.ending import ending_rows, ending_words
from bot.chat.parts.control_ids import Control
from bot.chat.parts.controls import (
    Assist,
    Check,
    Hint,
    ReplaceDeal,
    Resign,
    Restart,
    Rewind,
    ShowBoard,
    Undo,
)
from bot.chat.parts.painter import look_of
from bot.chat.parts.phrases import plain
from bot.chat.parts.scenes import Scene
from bot.chat.parts.widgets import Item, Message, button, illustrated, row, small, text
from bot.model.boards import Board
from bot.model.deals import DealRequest
from bot.model.games.advice import AdviceKind
from bot.model.games.attempts import Attempt, Mode
from bot.play.refusals import Risk
from engine.language import N_, _, ngettext
from render import alt_text, text_board


class _GivingUp(NamedTuple):
    """The questions before a game is resigned or replaced, and the button that replaces it."""

    resign: str
    replace: str
    deal: str = N_("New deal")


_TAKING_A_LOSS = _GivingUp(
    N_("**Resign?** It counts as a loss."),
    N_("**Replace this game?** You have started it, so it would count as a loss."),
    N_("Take the loss and deal"),
)
_LEAVE_PRACTICE = N_("**End this practice?** It costs no loss, but you can't carry on with it.")
_GIVING_UP = {
    Mode.PRACTICE: _GivingUp(_LEAVE_PRACTICE, _LEAVE_PRACTICE),
    Mode.TABLE: _GivingUp(
        N_("**Resign?** It ends the game for everyone at the table."),
        N_("**Replace this table?** Its moves can't be brought back."),
    ),
}
_HELPS: dict[Risk, tuple[str, str, type[Assist]]] = {
    Risk.UNDO: (N_("**Take that tap back?**"), N_("Undo"), Undo),
    Risk.HINT: (N_("**Take a hint?**"), N_("Hint"), Hint),
    Risk.CHECK: (N_("**Ask if you can still win?**"), N_("Check"), Check),
    Risk.REWIND: (N_("**Rewind?**"), N_("Rewind to where I can win"), Rewind),
}


class Prompt(NamedTuple):
    """Words, and perhaps controls, in place of a board's usual ones."""

    words: str
    controls: list[Item] | None = None


def question(attempt: Attempt, action: Risk | DealRequest) -> Prompt:
    def confirm(label: str, control: Control) -> list[Item]:
        keep = button(_("Keep playing"), ShowBoard(*attempt.seen), ButtonStyle.primary)
        return [row(keep, button(label, control, ButtonStyle.danger))]

    giving_up = _GIVING_UP.get(attempt.mode, _TAKING_A_LOSS)
    if isinstance(action, DealRequest):
        control = ReplaceDeal(*attempt.seen, action.number, action.difficulty, action.private)
        return Prompt(_(giving_up.replace), confirm(_(giving_up.deal), control))
    if action is Risk.RESIGN:
        resign = Resign(*attempt.seen, confirmed=True)
        return Prompt(_(giving_up.resign), confirm(_("Resign"), resign))
    stops = _(
        "This stops your score at **{points}**. Without help you could still reach {most}.",
        points=attempt.score,
        most=attempt.most_points,
    )
    if action is not Risk.RESTART:
        asked, label, kind = _HELPS[action]
        return Prompt(f"{_(asked)} {stops}", confirm(_(label), kind(*attempt.seen, confirmed=True)))
    asked = ngettext(
        "**Restart?** The {count} move made can't be brought back.",
        "**Restart?** The {count} moves made can't be brought back.",
        attempt.moves,
    )
    if attempt.has_points_at_stake:
        asked += f" {stops}"
    return Prompt(asked, confirm(_("Restart"), Restart(*attempt.seen, confirmed=True)))


def scene_of(attempt: Attempt) -> Scene:
    look = look_of(attempt.preferences)
    advice = attempt.advice
    hint = advice.move if advice else None
    # Rewind has gone back to before the knot was tied.
    knot = advice.knot if advice and advice.kind is not AdviceKind.REWOUND else ()
    return Scene(attempt.game.id, attempt.position, look, attempt.last_step, hint, knot)


def board_message(
    board: Board,
    reader: str,
    picture: bytes | None,
    *,
    prompt: Prompt | None = None,
    note: str | None = None,
    page: int = 0,
) -> Message:
    """With no picture, the table is given in words. An ending takes the place of any prompt."""
    attempt, company = board.attempt, board.company
    game, position = attempt.game, attempt.position
    if ending := board.ending:
        prompt = Prompt(ending_words(attempt, ending, company), ending_rows(attempt, ending))
    elif prompt is None:
        is_lesson = board.is_first_game and not board.dead_end
        prompt = Prompt(words.first_game(attempt) if is_lesson else words.commentary(board))
    said, controls = prompt
    if controls is None:
        controls = PlayButtons(board).rows(page)
    owner = words.at_the_table(company, is_open=attempt.is_open) if company else plain(reader)
    heading = text(words.status_line(attempt), words.small_print(attempt, owner))
    below = [text(said, small(note) if note else None), *controls]

    def in_words() -> Message:
        return Message([heading, text(text_board(game, position)), *below])

    if picture is None:
        return in_words()
    message = illustrated(heading, "board.png", picture, alt_text(game, position), below)
    message.without_uploads = in_words
    return message
