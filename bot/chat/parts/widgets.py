"""The parts that messages are made of. No view outlives its message, so none piles up in memory."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, TypeAlias

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.chat.parts.control_ids import Control
from bot.chat.parts.controls import Play
from engine import Game
from engine.language import _

Item: TypeAlias = ui.Item[Any]
ROW_WIDTH = 4
"""A phone wraps a row of five moves as two, two and one."""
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
) -> Item:
    return ui.Button(
        label=legible(label), custom_id=control.id, style=style, disabled=disabled, emoji=emoji
    )


def play_button(game: Game) -> Item:
    return button(_("Play {game}", game=_(game.name)), Play(game), ButtonStyle.success)


def row(*items: Item) -> Item:
    return ui.ActionRow(*items)


def rows(buttons: list[Item]) -> Iterator[Item]:
    for start in range(0, len(buttons), ROW_WIDTH):
        yield row(*buttons[start : start + ROW_WIDTH])


def menu(placeholder: str, control: Control, options: Iterable[SelectOption]) -> Item:
    return row(ui.Select(placeholder=placeholder, custom_id=control.id, options=list(options)))
