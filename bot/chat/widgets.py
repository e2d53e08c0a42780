"""The parts that messages are made of.

No view outlives its message. Each control's id says all that a tap on it means, and one router
reads it, so controls keep working through restarts and nothing piles up in memory.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, TypeAlias

import discord
from discord import ButtonStyle, SelectOption, ui

from engine import Game

Item: TypeAlias = ui.Item[Any]
ROW_WIDTH = 5
MENU_LENGTH = 25
ID_SEPARATOR = "|"
# Phones may draw suits as emoji, and the black ones vanish on a dark theme. This asks for text.
_BLACK_SUITS_AS_TEXT = str.maketrans({suit: suit + "\ufe0e" for suit in "♠♣"})


def control_id(verb: str, *arguments: object) -> str:
    """Posted controls live on, so a verb and its arguments must keep their meaning for good."""
    return ID_SEPARATOR.join(("" if part is None else str(part)) for part in (verb, *arguments))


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

    def view(self) -> ui.LayoutView:
        view = _SentAndForgotten(timeout=None)
        for item in self.items:
            view.add_item(item)
        return view

    def files(self) -> list[discord.File]:
        """Made anew for each send, because a `File` can be read only once."""
        return [discord.File(BytesIO(data), name) for name, data in self.uploads.items()]


def legible(words: str) -> str:
    return words.translate(_BLACK_SUITS_AS_TEXT)


def text(*lines: str | None) -> Item:
    return ui.TextDisplay(legible("\n".join(line for line in lines if line is not None)))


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
    custom_id: str,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    disabled: bool = False,
    emoji: str | None = None,
) -> Item:
    return ui.Button(
        label=legible(label), custom_id=custom_id, style=style, disabled=disabled, emoji=emoji
    )


def play_button(game: Game) -> Item:
    return button(f"Play {game.name}", control_id("start", game.id), ButtonStyle.success)


def row(*items: Item) -> Item:
    return ui.ActionRow(*items)


def rows(buttons: list[Item]) -> Iterator[Item]:
    for start in range(0, len(buttons), ROW_WIDTH):
        yield row(*buttons[start : start + ROW_WIDTH])


def menu(placeholder: str, custom_id: str, options: Iterable[SelectOption]) -> Item:
    return row(ui.Select(placeholder=placeholder, custom_id=custom_id, options=list(options)))
