"""The picture that explains a game: an early position, with its parts lettered and a key."""

from string import ascii_uppercase

from engine import Game
from engine.language import _
from render.art.cloth import WIDTH
from render.art.inks import Ink
from render.art.key import KeyItem, draw_key
from render.board.arrangement import FOOTER, TALLEST
from render.board.hints import draw_hint
from render.board.marks import badge, swatch
from render.families import view_of
from render.look import Look
from render.picture import draw_board, widened
from render.png import to_png

_LETTER = 38
_CROPPED = FOOTER - 2
"""The progress bar goes, but not the tab of a ring just above it."""


def render_guide(game: Game, look: Look) -> bytes:
    view = view_of(game)
    lesson = view.lesson(look.layout)
    position = lesson.last.after
    callouts = lesson.callouts(view.arrange(position, look.layout))
    lettered = [
        KeyItem(badge((letter,), Ink.PAPER, _LETTER), callout.text)
        for letter, callout in zip(ascii_uppercase, callouts, strict=False)
    ]
    ringed = KeyItem(swatch(Ink.PAPER, ringed=True), _("Ringed: it can move."))
    blue = KeyItem(swatch(Ink.TINT), _("Blue: it has just moved."))
    key = draw_key(lettered, [ringed, blue, *lesson.legend])
    # The board closes up if the key would make the picture too tall.
    height = min(lesson.height, TALLEST + _CROPPED - key.height)
    arrangement = view.arrange(position, look.layout, height)
    table = draw_board(view, position, arrangement, lesson.rings, lesson.last)
    if lesson.move:
        draw_hint(table, view.pointer(position, table.arrangement, lesson.move))
    top = arrangement.height - _CROPPED
    canvas = table.canvas.crop((0, 0, WIDTH, top + key.height))
    canvas.paste(key, (0, top))
    for entry, (subject, _text) in zip(lettered, lesson.callouts(table.arrangement), strict=True):
        entry.mark.stamp(canvas, subject.left - 6, subject.bottom - _LETTER + 8)
    return to_png(widened(canvas), look)
