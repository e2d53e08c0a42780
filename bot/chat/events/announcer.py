"""Keeping the message of each challenge and race true, and saying how a challenge ended."""

import asyncio
import time
from functools import partial

from cachetools import TTLCache

from bot.chat.events.challenge_messages import announcement, event_message
from bot.chat.plumbing.channels import Channels
from bot.chat.plumbing.delivery import UndeliveredError, delivering, if_discord_allows
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.plumbing.locks import Locks
from bot.chat.plumbing.poster import Poster
from bot.model.audience import Voice
from bot.model.events import Event, Outcome
from bot.model.todos import Todo
from bot.play.events.entries import Events
from bot.play.events.races import Races
from bot.play.refusals import Refusal, RefusedError
from bot.play.servers import Servers
from bot.play.todos import TryLaterError
from engine.language import speaking

EDIT_GAP_SECONDS = 2.5
"""Discord allows a channel about five edits in five seconds."""
_HOUR_SECONDS = 3600


class Announcer:
    def __init__(
        self,
        poster: Poster,
        channels: Channels,
        languages: LanguageChoices,
        events: Events,
        races: Races,
        servers: Servers,
    ) -> None:
        self._poster, self._channels, self._languages = poster, channels, languages
        self._events, self._races, self._servers = events, races, servers
        self._turns = Locks()
        self._edits: TTLCache[str, tuple[float, str]] = TTLCache(10_000, _HOUR_SECONDS)
        """When each event's message was last edited, and to what."""

    async def post_offer(self, exchange: Exchange, event: Event) -> None:
        with speaking(exchange.server_language):
            offer = event_message(Outcome(event, ()), exchange.channel.voice)
        try:
            sent = await exchange.post(offer, private=False)
            if sent.is_private:
                raise RefusedError(Refusal.REPLIES_ARE_PRIVATE)
        except Exception:
            await self._events.withdraw(event)
            raise
        await self._events.note_posted(event, sent.id)

    async def announce_event(self, todo: Todo) -> None:
        """Where that cannot be done, each player hears of it at their next command."""
        outcome = await self._events.outcome(todo.subject)
        if not (outcome and outcome.event.channel and outcome.event.must_be_told):
            return
        event = outcome.event
        channel = self._channels.get(event.guild, outcome.event.channel)
        if await self._servers.is_public(channel, is_reply=False):
            with speaking(await self._languages.of_server(event.guild)):
                message = announcement(outcome)
            if await self._poster.post(todo, channel.id, message):
                await self._events.mark_told(event, *event.must_be_told)

    async def update_offer(self, todo: Todo) -> None:
        try:
            await self._update(todo.subject)
        except UndeliveredError as error:
            # If it is refused, the message or our right to it has gone for good.
            if error.may_have_arrived or not error.code:
                raise TryLaterError(str(error)) from error

    async def update_races(self) -> None:
        """Show how each race in our servers stands. No move waits for this, or adds to it."""
        for race in await self._races.under_way():
            if self._channels.get(race.guild, 0).voice is Voice.FULL and not self._rest(race.id):
                with if_discord_allows():
                    await self._update(race.id)

    async def refresh_offer(self, exchange: Exchange, event_id: str) -> None:
        """Bring the event's message that was tapped up to date."""
        async with self._turns[event_id]:
            outcome, tapped = await self._events.current(event_id), exchange.tapped
            worded = partial(event_message, outcome, exchange.channel.voice)
            if tapped and tapped.is_private:
                await exchange.replace(worded())
            elif tapped and await self._servers.is_public(exchange.channel):
                with speaking(exchange.server_language):
                    await exchange.replace(worded())
            else:
                await exchange.aside(worded())

    async def catch_up(self, exchange: Exchange) -> None:
        """Tell a player of a challenge accepted, or of an ending that could not be posted."""
        for outcome in await self._events.news_for(exchange.player.id):
            await exchange.aside(event_message(outcome, exchange.channel.voice))
            await self._events.mark_told(outcome.event, exchange.player.id)

    def _rest(self, event_id: str) -> float:
        """The seconds until its message may be edited again."""
        last = self._edits.get(event_id)
        return max(last[0] + EDIT_GAP_SECONDS - time.perf_counter(), 0) if last else 0

    async def _update(self, event_id: str) -> None:
        async with self._turns[event_id]:
            await asyncio.sleep(self._rest(event_id))
            outcome = await self._events.outcome(event_id)
            if not (outcome and outcome.event.channel and outcome.event.message):
                return
            channel = self._channels.get(outcome.event.guild, outcome.event.channel)
            if channel.voice is not Voice.FULL:
                return
            offer = self._channels.messages(channel.id).get_partial_message(outcome.event.message)
            with speaking(await self._languages.of_server(channel.guild)), delivering():
                if not await self._servers.is_public(channel, is_reply=False):
                    if not outcome.event.is_live:
                        await offer.delete()
                    return
                message = event_message(outcome, channel.voice)
                content = repr([item.to_component_dict() for item in message.items])
                if event_id not in self._edits or content != self._edits[event_id][1]:
                    # Standings that fail are not sent again until they change.
                    self._edits[event_id] = time.perf_counter(), content * outcome.event.is_live
                    await offer.edit(view=message.view())
