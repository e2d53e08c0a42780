"""The parts that messages are made of. No view outlives its message, so none piles up in memory."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from itertools import islice
from math import ceil
from typing import Any, TypeAlias

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.chat.parts.control_ids import Control
from bot.chat.parts.controls import Play
from engine import Game
from engine.language import _
from render.text import ALT_TEXT_LIMIT

Item: TypeAlias = ui.Item[Any]
Button: TypeAlias = ui.Button[Any]
_MOST_ABREAST = 4
# Each row counts towards the 40 components that a message may have.
_MOST_ROWS = 7
# In pixels, on a phone that is 390 wide. A little is kept in hand, since letters vary.
_LINE, _GAP, _PADDING, _LETTER, _SUIT, _EMOJI = 288, 8, 24, 7, 15, 28
MENU_LENGTH = 25
# Phones may draw suits as emoji, and the black ones vanish on a dark theme. This asks for text.
_BLACK_SUITS_AS_TEXT = str.maketrans({suit: suit + "\ufe0e" for suit in "♠♣"})


class _SentAndForgotten(ui.LayoutView):
    def is_finished(self) -> bool:
        """discord.py keeps every view that is not finished."""
        return True


@dataclass
class Message:
    items: list[Item]
    uploads: Mapping[str, bytes] = field(default_factory=dict)
    without_uploads: "Callable[[], Message] | None" = None
    """Makes what to send instead where files cannot be attached."""
    pings: Sequence[int] = ()

    @property
    def content(self) -> object:
        """Equal for two messages with the same words and controls."""
        return [item.to_component_dict() for item in self.items]

    def view(self) -> ui.LayoutView:
        view = _SentAndForgotten(timeout=None)
        for item in self.items:
            view.add_item(item)
        return view

    def mentions(self, role: int | None = None) -> discord.AllowedMentions:
        users = [discord.Object(player) for player in self.pings]
        return discord.AllowedMentions(
            everyone=False,
            roles=[discord.Object(role)] if role else False,
            replied_user=False,
            users=users or False,
        )

    def files(self) -> list[discord.File]:
        """Made anew for each send, because a `File` can be read only once."""
        return [discord.File(BytesIO(data), name) for name, data in self.uploads.items()]


def small(words: str) -> str:
    return f"-# {words}"


def legible(words: str) -> str:
    return words.translate(_BLACK_SUITS_AS_TEXT)


def text(*lines: str | None) -> Item:
    return ui.TextDisplay(legible("\n".join(line for line in lines if line is not None)))


def as_alt_text(*lines: str) -> str:
    """The bot's own lines, without their styles."""
    bare = (line.removeprefix(small("")).replace("**", "") for line in lines)
    return "\n".join(bare)[:ALT_TEXT_LIMIT]


def illustrated(
    above: Item, name: str, data: bytes, alt: str, below: Iterable[Item] = ()
) -> Message:
    """A message around one picture, which still makes sense if the picture cannot be sent."""
    gallery: Item = ui.MediaGallery(
        discord.MediaGalleryItem(f"attachment://{name}", description=alt)
    )
    rest = list(below)
    return Message([above, gallery, *rest], {name: data}, lambda: Message([above, *rest]))


def button(
    label: str,
    control: Control,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    disabled: bool = False,
    emoji: str | None = None,
) -> Button:
    return ui.Button(
        label=legible(label), custom_id=control.id, style=style, disabled=disabled, emoji=emoji
    )


def play_button(game: Game) -> Button:
    return button(_("Play {game}", game=_(game.name)), Play(game), ButtonStyle.success)


def row(*items: Item) -> Item:
    return ui.ActionRow(*items)


def rows(buttons: Sequence[Button]) -> list[Item]:
    """As few even rows as a phone shows without wrapping, or else pairs, long labels apart."""
    counts = range(ceil(len(buttons) / _MOST_ABREAST), ceil(len(buttons) / 2) + 1)
    layouts = [_shared_out(buttons, count) for count in counts]
    fitting = (layout for layout in layouts if all(map(_fits_a_phone, layout)))
    pairs = _paired(buttons)
    return [
        row(*each) for each in next(fitting, pairs if len(pairs) <= _MOST_ROWS else layouts[-1])
    ]


def _paired(buttons: Sequence[Button]) -> list[list[Button]]:
    layout: list[list[Button]] = []
    for each in buttons:
        if layout and len(layout[-1]) == 1 and _fits_a_phone([*layout[-1], each]):
            layout[-1].append(each)
        else:
            layout.append([each])
    return layout


def _shared_out(buttons: Sequence[Button], count: int) -> list[list[Button]]:
    rest = iter(buttons)
    return [list(islice(rest, len(buttons[index::count]))) for index in range(count)]


def _fits_a_phone(buttons: list[Button]) -> bool:
    letters = "".join(each.label or "" for each in buttons).replace("\ufe0e", "")
    width = sum(_SUIT if letter in "♠♥♦♣" else _LETTER for letter in letters)
    return width + sum(_PADDING + _GAP + _EMOJI * bool(b.emoji) for b in buttons) <= _LINE + _GAP


def divider() -> Item:
    return ui.Separator()


def menu(placeholder: str, control: Control, options: Iterable[SelectOption]) -> Item:
    return row(ui.Select(placeholder=placeholder, custom_id=control.id, options=list(options)))
