"""One interaction, and the ways of answering it."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

import aiohttp
import discord
from discord.utils import MISSING

from bot.chat.widgets import Message, text
from bot.chat.wording import plain
from bot.play.ledger import Visitor
from bot.store.players import Preferences
from render import Layout, Look, Theme

if TYPE_CHECKING:
    from bot.chat.client import BisleyClient

Interaction: TypeAlias = discord.Interaction["BisleyClient"]
T = TypeVar("T")

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, TimeoutError)
# Missing permissions, file too large, uploads limited in this server, invalid form body.
_UPLOAD_REFUSALS = {50013, 40005, 400001, 50035}


def look_of(preferences: Preferences) -> Look:
    return Look(Theme(preferences.theme), Layout(preferences.layout), preferences.four_colour)


class Exchange:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.client = interaction.client
        self.parlour = interaction.client.parlour
        self.visitor = self.as_visitor(interaction.user)
        self.is_on_board = False
        """Whether the message tapped is a board, which the next board may then replace."""
        self._data = cast("dict[str, Any]", interaction.data or {})

    def as_visitor(self, user: discord.User | discord.Member) -> Visitor:
        return Visitor(user.id, user.display_name, self.interaction.guild_id)

    @property
    def custom_id(self) -> str:
        return str(self._data.get("custom_id", ""))

    @property
    def chosen(self) -> list[str]:
        """The values picked in a menu."""
        return list(self._data.get("values", ()))

    @property
    def typed(self) -> str:
        """The text in a modal's one input."""
        holder = self._data["components"][0]
        return str((holder.get("component") or holder["components"][0]).get("value") or "")

    @property
    def is_on_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def joined_guild(self) -> discord.Guild | None:
        """This server, if the bot is a member of it rather than installed on the user alone."""
        return self.client.get_guild(self.visitor.guild or 0)

    @property
    def can_upload(self) -> bool:
        return self.visitor.guild is None or self.interaction.app_permissions.attach_files

    async def preferences(self) -> Preferences:
        return await self.parlour.accounts.preferences(self.visitor.id)

    async def is_public_here(self) -> bool:
        """Whether this server lets boards and look-ups be seen in this channel."""
        parent = getattr(self.interaction.channel, "parent_id", None)
        channels = (self.interaction.channel_id, parent)
        return await self.parlour.venues.is_public(self.visitor.guild, channels)

    async def tell(self, sentence: str) -> None:
        """Say something privately, as plain text."""
        await self.aside(Message([text(plain(sentence))]))

    async def aside(self, message: Message) -> None:
        """A private message, whether or not the interaction has been answered."""
        if self.interaction.response.is_done():
            await self._deliver(
                message,
                lambda chosen: self.interaction.followup.send(
                    view=chosen.view(), files=chosen.files() or MISSING, ephemeral=True
                ),
            )
        else:
            await self.post(message, private=True)

    async def post(
        self, message: Message, *, private: bool, ping: int | None = None
    ) -> discord.InteractionCallbackResponse[Any]:
        # This adds to the client's default, which allows no mention at all.
        mentions = discord.AllowedMentions(users=[discord.Object(ping)]) if ping else MISSING
        return await self._deliver(
            message,
            lambda chosen: self.interaction.response.send_message(
                view=chosen.view(),
                files=chosen.files() or MISSING,
                ephemeral=private,
                allowed_mentions=mentions,
            ),
        )

    async def post_look_up(self, message: Message, *, private: bool = False) -> None:
        await self.post(message, private=private or not await self.is_public_here())

    async def replace(self, message: Message) -> None:
        """Swap the message that was tapped for this one, in a single request."""
        await self._deliver(
            message,
            lambda chosen: self.interaction.response.edit_message(
                view=chosen.view(), attachments=chosen.files()
            ),
        )

    async def _deliver(self, message: Message, send: Callable[[Message], Awaitable[T]]) -> T:
        fallback = message.without_uploads
        if fallback and not self.can_upload:
            return await send(fallback())
        try:
            return await send(message)
        except discord.HTTPException as error:
            if fallback is None or error.code not in _UPLOAD_REFUSALS:
                raise
            return await send(fallback())
