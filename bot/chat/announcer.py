"""Messages that answer no command: how each challenge and each day ended."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.chat.challenge_text import announcement, challenge_message
from bot.chat.delivery import UndeliveredError, delivering
from bot.chat.exchange import Exchange
from bot.chat.locks import Locks
from bot.chat.membership import STANDINGS_SHOWN, Membership
from bot.chat.poster import Poster
from bot.chat.widgets import Message, text
from bot.chat.wording import deal_name, standing_line
from bot.locales import Languages
from bot.model.audience import Channel, Voice
from bot.model.ranking import Standing
from bot.model.todos import Todo
from bot.play.events import Events
from bot.play.servers import Servers
from bot.play.todos import TryLaterError
from engine import Game
from engine.language import _, ngettext, speaking

# Shared among the games played that day, to stay within a message's 4,000 characters.
_LINES_PER_DAY = 22


class Announcer:
    def __init__(
        self,
        client: discord.Client,
        poster: Poster,
        events: Events,
        servers: Servers,
        membership: Membership,
        languages: Languages,
    ) -> None:
        self._client, self._poster, self._events = client, poster, events
        self._servers, self._membership, self._languages = servers, membership, languages
        self._offers = Locks()

    async def announce_day(self, todo: Todo) -> None:
        assert todo.guild is not None
        chosen = (await self._servers.settings(todo.guild)).results_channel
        if chosen and await self._servers.takes_daily_results(self._channel(todo.guild, chosen)):
            by_game = await self._membership.daily_standings(todo.guild, todo.subject)
            if by_game:
                with self._speaking_to(todo.guild):
                    message = _day_results(todo.subject, by_game)
                await self._poster.post(todo, chosen, message)

    async def announce_event(self, todo: Todo) -> None:
        """Where that cannot be done, each player hears of it at their next command."""
        outcome = await self._events.outcome(todo.subject)
        if not (outcome and outcome.event.channel and outcome.event.must_be_told):
            return
        event = outcome.event
        channel = self._channel(event.guild, outcome.event.channel)
        if await self._servers.is_public(channel, is_reply=False):
            with self._speaking_to(event.guild):
                message = announcement(outcome)
            if await self._poster.post(todo, channel.id, message):
                await self._events.mark_told(event, *event.must_be_told)

    async def update_offer(self, todo: Todo) -> None:
        async with self._offers[todo.subject]:
            outcome = await self._events.outcome(todo.subject)
            if not (outcome and outcome.event.channel and outcome.event.message):
                return
            channel = self._channel(todo.guild, outcome.event.channel)
            if channel.voice is not Voice.FULL:
                return
            messages = self._client.get_partial_messageable(channel.id)
            offer = messages.get_partial_message(outcome.event.message)
            try:
                with self._speaking_to(todo.guild), delivering():
                    if await self._servers.is_public(channel, is_reply=False):
                        await offer.edit(view=challenge_message(outcome).view())
                    elif not outcome.event.is_live:
                        await offer.delete()
            except UndeliveredError as error:
                # If it is refused, the message or our right to it has gone for good.
                if error.may_have_arrived or not error.code:
                    raise TryLaterError(str(error)) from error

    async def refresh_offer(self, exchange: Exchange, challenge_id: str) -> None:
        """Bring the challenge's message that was tapped up to date."""
        async with self._offers[challenge_id]:
            outcome, tapped = await self._events.outcome(challenge_id), exchange.tapped
            assert outcome is not None, "the caller has just read it"
            if tapped and (tapped.is_private or await self._servers.is_public(exchange.channel)):
                await exchange.replace(challenge_message(outcome))
            else:
                await exchange.aside(challenge_message(outcome))

    async def catch_up(self, exchange: Exchange) -> None:
        """Tell a player of a challenge accepted, or of an ending that could not be posted."""
        for outcome in await self._events.news_for(exchange.player.id):
            await exchange.aside(challenge_message(outcome))
            await self._events.mark_told(outcome.event, exchange.player.id)

    def _channel(self, guild: int | None, channel: int) -> Channel:
        voice = Voice.FULL if self._client.get_guild(guild or 0) else Voice.REPLIES
        parent = getattr(self._client.get_channel(channel), "parent_id", None)
        return Channel(channel, guild, parent, voice)

    @contextmanager
    def _speaking_to(self, guild_id: int | None) -> Iterator[None]:
        guild = self._client.get_guild(guild_id or 0)
        with speaking(self._languages.matching(guild.preferred_locale.value if guild else "")):
            yield


def _day_results(day: str, by_game: dict[Game, list[Standing]]) -> Message:
    lines = ["## " + _("Daily results for {day}", day=day)]
    shown = min(STANDINGS_SHOWN, _LINES_PER_DAY // len(by_game))
    for game, standings in by_game.items():
        deal = deal_name(standings[0].attempt.number)
        players = ngettext("{count} player", "{count} players", len(standings))
        lines += [
            f"**{_(game.name)}** · {deal} · {players}",
            *map(standing_line, standings[:shown]),
        ]
    return Message([text(*lines)])
