"""What is wrong with a server's daily post, and how a manager can put it right."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.parts import controls
from bot.chat.parts.phrases import channel_link
from bot.chat.parts.widgets import Message, button, row, text
from bot.chat.plumbing.channels import Channels
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.locks import Locks
from bot.model.servers import DailyPost, Fault
from bot.play.servers import Servers
from engine.language import N_, _

_CURES = {
    Fault.NOT_A_MEMBER: N_(
        "This server has my commands, but not me. Add me again with my host's invite link."
    ),
    Fault.CHANNEL_GONE: N_("That channel has been deleted. Pick another."),
    Fault.NOT_A_CHAT: N_("{channel} takes no messages. Pick one of its posts, or another channel."),
    Fault.CANNOT_SEE: N_(
        "I can't see {channel}. Give me View Channel there or, in a private thread, add me."
    ),
    Fault.CANNOT_SEND: N_("I can't write in {channel}. Give me Send Messages there."),
    Fault.CANNOT_SEND_IN_THREAD: N_(
        "I can't write in {channel}. Give me Send Messages in Threads there."
    ),
    Fault.THREAD_LOCKED: N_("{channel} is locked. Unlock it, or pick another channel."),
    Fault.REFUSED: N_(
        "Discord refused my post in {channel}. Look at its AutoMod rules and slowmode."
    ),
    Fault.NO_ANSWER: N_(
        "Discord is not answering me in {channel}, or is slowing me down. Try again later."
    ),
    Fault.CANNOT_ATTACH: N_("I can't show pictures in {channel}. Give me Attach Files there."),
    Fault.UPLOADS_REFUSED: N_(
        "Discord is limiting uploads in this server, so posts have no picture until that ends."
    ),
    Fault.CANNOT_CONNECT: N_("{channel} is a voice channel's chat. Give me Connect there."),
    Fault.CANNOT_READ: N_(
        "A post that fails may be lost. Give me Read Message History in {channel}."
    ),
    Fault.ROLE_GONE: N_("The role to ping has been deleted. Pick another role."),
    Fault.CANNOT_PING: N_("I can't ping that role. In its settings, allow anyone to mention it."),
}


def cure(fault: Fault, channel: int) -> str:
    return _(_CURES[fault], channel=channel_link(channel))


def warnings(faults: Sequence[Fault], channel: int) -> list[str]:
    lines = [f"⚠️ {cure(fault, channel)}" for fault in faults]
    if any(fault.stops_posts for fault in faults):
        lines.insert(0, _("❌ **The daily is not being posted.**"))
    return lines


class Faults:
    def __init__(self, servers: Servers, channels: Channels) -> None:
        self._servers, self._channels, self._turns = servers, channels, Locks()

    async def in_channel(self, guild: int, channel: int, role: int | None = None) -> list[Fault]:
        try:
            return await self._channels.faults(guild, channel, role)
        except UndeliveredError:
            return [Fault.NO_ANSWER]

    async def of(self, guild: int, post: DailyPost) -> list[Fault]:
        """Those that can be seen now, or else the one that the last try met."""
        if post.channel is None:
            return []
        faults = await self.in_channel(guild, post.channel, post.role)
        is_explained = post.fault in faults or any(fault.stops_posts for fault in faults)
        return faults if is_explained or not post.fault else [post.fault, *faults]

    async def note_told(self, guild: int, post: DailyPost, faults: Sequence[Fault]) -> None:
        """One that has gone is forgotten, so that it is news if it comes back."""
        if set(faults) != post.told:
            await self._servers.change_daily_post(guild, told=frozenset(faults))

    async def tell_manager(self, exchange: Exchange) -> None:
        guild = exchange.player.guild
        if not (guild and exchange.is_manager):
            return
        async with self._turns[guild]:
            post = await self._servers.daily_post(guild)
            faults = await self.of(guild, post)
            if Fault.NO_ANSWER in faults and post.fault is not Fault.NO_ANSWER:
                return  # one look-up has failed, which says nothing of the posts
            if post.channel and set(faults) - post.told:
                is_stopped = any(fault.stops_posts for fault in faults)
                title = None if is_stopped else _("## The daily post")
                words = text(title, *warnings(faults, post.channel))
                fix = button(_("Fix it"), controls.ShowServer(), ButtonStyle.primary)
                await exchange.aside(Message([words, row(fix)]))
            await self.note_told(guild, post, faults)
