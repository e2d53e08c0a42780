"""A puzzle's board, and the post that shares it. Nothing on either tells the right move."""

from discord import ButtonStyle

from bot.chat.parts import controls
from bot.chat.parts.phrases import hidden_name, plain
from bot.chat.parts.widgets import (
    Button,
    Item,
    Message,
    button,
    divider,
    illustrated,
    row,
    rows,
    small,
    text,
)
from bot.chat.puzzles import words
from bot.chat.puzzles.scene import PuzzleScene
from bot.model.audience import Voice
from bot.model.puzzles import Post, Stage, Visit
from engine import Move
from engine.language import _, ngettext, numeral, pgettext
from engine.notation.labels import label
from engine.notation.spelling import spelling_out
from engine.puzzles import builds
from render import alt_text, text_board


def board_message(
    visit: Visit, scene: PuzzleScene, picture: bytes | None, note: str | None, *, has_company: bool
) -> Message:
    """Once the answer is asked for, the picture is its animation."""
    with spelling_out(visit.preferences.text_board):
        heading = text(words.title(visit.puzzle), words.small_print(visit))
        said = text(*words.commentary(visit), small(note) if note else None)
        below = _in_play(visit) if visit.stage is Stage.OPEN else [_onward(visit, has_company)]
    name = "answer.gif" if visit.stage is Stage.ANSWERED else "puzzle.png"
    return _around(heading, scene, name, picture, [said, *below])


def post_message(post: Post, scene: PuzzleScene, picture: bytes | None, voice: Voice) -> Message:
    puzzle = post.stored.puzzle
    sharer = _("{name} shared a puzzle.", name=plain(post.name or hidden_name()))
    count = _("Nobody has tried it yet. Only you will see your moves.")
    if post.tried:
        count = ngettext(
            "**{solved}** of {count} solved it at the first try.",
            "**{solved}** of {count} solved it at the first try.",
            post.tried,
            solved=numeral(post.solved),
        )
    names = [plain(name) for _player, name in post.solvers]
    if names and (rest := post.solved - len(names)):
        names.append(ngettext("{count} more", "{count} more", rest))
    lines = [count, "✅ " + ", ".join(names) if names else None, words.rules(puzzle)]
    buttons = [button(_("Try it"), controls.TryPuzzle(post.id), ButtonStyle.success)]
    if voice is not Voice.FULL:
        lines.append(small(_("I can't update this by myself here: tap **Standings**.")))
        buttons.append(button(_("Standings"), controls.TryPuzzle(post.id, only_refresh=True)))
    below = [text(*lines), row(*buttons)]
    return _around(text(words.title(puzzle), small(sharer)), scene, "puzzle.png", picture, below)


def _around(
    heading: Item, scene: PuzzleScene, name: str, picture: bytes | None, below: list[Item]
) -> Message:
    def in_words() -> Message:
        return Message([heading, text(text_board(scene.game, scene.position)), *below])

    if picture is None:
        return in_words()
    message = illustrated(heading, name, picture, alt_text(scene.game, scene.position), below)
    message.without_uploads = in_words
    return message


def _in_play(visit: Visit) -> list[Item]:
    game, seen, hint = visit.puzzle.game, visit.seen, visit.hint

    def move_button(move: Move) -> Button:
        style, emoji = (
            (ButtonStyle.success, "💡") if move == hint else (ButtonStyle.secondary, None)
        )
        control = controls.PuzzleMove(*seen, move)
        return button(label(game, visit.position, move), control, style, emoji=emoji)

    fixed = row(
        button(_("Hint"), controls.PuzzleHint(*seen), disabled=not visit.can_hint),
        _answer_button(visit),
        *([] if visit.is_rated else [_skip_button(visit)]),
    )
    return [fixed, divider(), *rows(list(map(move_button, builds(game, visit.position))))]


def _skip_button(visit: Visit) -> Item:
    if visit.stored.lesson is not None:
        return button(_("Skip lessons"), controls.SkipLessons(*visit.seen))
    is_too_late = visit.counts and visit.is_started
    # Translators: a button that leaves an unrated puzzle for the next, at no cost.
    return button(
        pgettext("puzzle", "Skip"), controls.NextPuzzle(*visit.seen), disabled=is_too_late
    )


def _answer_button(visit: Visit) -> Button:
    # Translators: buttons that show a puzzle's solution. Giving up costs rating.
    words = pgettext("puzzle", "Give up") if visit.counts else pgettext("puzzle", "Answer")
    return button(words, controls.PuzzleAnswer(*visit.seen))


def _onward(visit: Visit, has_company: bool) -> Item:
    is_wrong, seen = visit.stage is Stage.WRONG, visit.seen
    again = ButtonStyle.primary if is_wrong else ButtonStyle.secondary
    onward = ButtonStyle.secondary if is_wrong else ButtonStyle.success
    buttons = [button(_("Next puzzle"), controls.NextPuzzle(*seen), onward)]
    if visit.stage is not Stage.SOLVED:
        buttons.insert(0, button(_("Try again"), controls.RetryPuzzle(*seen), again))
    if is_wrong:
        buttons.insert(1, _answer_button(visit))
    if visit.can_share and has_company:
        buttons.append(button(_("Share"), controls.SharePuzzle(visit.id)))
    return row(*buttons)
