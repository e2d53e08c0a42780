"""Keeping the message of each challenge and race true, and saying how a challenge ended."""

import asyncio
import logging
from functools import partial

from cachetools import TTLCache

from bot.chat.events.challenge_messages import announcement, event_message
from bot.chat.parts.widgets import Message
from bot.chat.plumbing.channels import Channels
from bot.chat.plumbing.delivery import UndeliveredError, until_refused
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.plumbing.locks import Locks
from bot.chat.plumbing.outbox import Outbox
from bot.chat.plumbing.poster import Poster
from bot.model.audience import Voice
from bot.model.clocks import Stopwatch
from bot.model.events.events import Event, Outcome
from bot.model.games.attempts import Mode
from bot.model.times import SECOND, Clock
from bot.model.todos import Todo
from bot.play.events.entries import Events
from bot.play.events.races import Races
from bot.play.refusals import Refusal, RefusedError
from bot.play.servers import Servers
from bot.play.todos import side_by_side
from engine.language import speaking

log = logging.getLogger(__name__)

_HOUR_SECONDS = 3600
_REST = 15 * SECOND


class Announcer:
    def __init__(
        self,
        poster: Poster,
        outbox: Outbox,
        channels: Channels,
        languages: LanguageChoices,
        events: Events,
        races: Races,
        servers: Servers,
        clock: Clock,
    ) -> None:
        self._poster, self._outbox, self._channels = poster, outbox, channels
        self._languages, self._events, self._races = languages, events, races
        self._servers, self._turns = servers, Locks()
        self._shown: TTLCache[str, object] = TTLCache(10_000, _HOUR_SECONDS)
        """What each event's message was last edited to."""
        self._updating: set[str] = set()
        self._reading = asyncio.Lock()
        self._resting: TTLCache[str, bool, int] = TTLCache(10_000, _REST, Stopwatch(clock))
        """Races whose message could not be updated just now."""

    async def post_offer(self, exchange: Exchange, event: Event) -> None:
        with speaking(exchange.shared_language(event.language)):
            offer = event_message(Outcome(event, ()), exchange.channel.voice)
        try:
            sent = await exchange.post(offer, private=False)
            if sent.is_private:
                raise RefusedError(Refusal.REPLIES_ARE_PRIVATE)
        except Exception:
            await self._events.withdraw(event)
            raise
        await self._events.note_posted(event, sent.id)
        if event.mode is Mode.RACE:
            self._shown.setdefault(event.id, offer.content)

    async def note_tapped(self, exchange: Exchange, event_id: str) -> None:
        """The bot may have stopped between posting an offer and hearing that it had."""
        event, tapped = (await self._events.current(event_id)).event, exchange.tapped
        if tapped and not tapped.is_private and not event.message:
            await self._events.note_posted(event, tapped.id)

    async def announce_event(self, todo: Todo) -> None:
        """Where that cannot be done, each player hears of it at their next command."""
        outcome = await self._events.outcome(todo.subject)
        if not (outcome and outcome.event.channel and outcome.event.can_be_pinged):
            return
        event = outcome.event
        channel = await self._channels.find(event.guild, outcome.event.channel)
        is_public = await self._servers.is_public(channel, is_reply=False)
        if is_public and await self._channels.takes_posts(channel):
            with speaking(await self._languages.of_server(event.guild, event.language)):
                message = announcement(outcome)
            if (
                await self._poster.post(todo, channel.id, message)
                and not event.has_a_private_result
            ):
                await self._events.mark_told(event, *event.can_be_pinged)

    async def update_offer(self, todo: Todo) -> None:
        if outcome := await self._events.outcome(todo.subject):
            await self._update(outcome)

    async def update_races(self) -> None:
        """Show how each race in our servers stands. No move waits for this, or adds to it."""
        # Or else, on a machine that has fallen behind, each second would add another reading.
        if self._reading.locked():
            return
        async with self._reading:
            races = await self._races.under_way()
        ours = (each for each in races if self._channels.is_member_of(each.event.guild))
        await side_by_side(map(self._update_race, ours))

    async def refresh_offer(self, exchange: Exchange, event_id: str) -> None:
        """Bring the event's message that was tapped up to date."""
        async with self._turns[event_id]:
            outcome, tapped = await self._events.current(event_id), exchange.tapped
            worded = partial(event_message, outcome, exchange.channel.voice)
            if tapped and tapped.is_private:
                await exchange.replace(worded(exchange.player.id))
            elif tapped and await self._servers.is_public(exchange.channel):
                with speaking(exchange.shared_language(outcome.event.language)):
                    await exchange.replace(worded())
            else:
                await exchange.aside(worded(exchange.player.id))

    async def catch_up(self, exchange: Exchange) -> None:
        """Tell a player of a challenge accepted, or of an ending that could not be posted."""
        reader = exchange.player.id
        for outcome in await self._events.news_for(reader):
            await exchange.aside(event_message(outcome, exchange.channel.voice, reader))
            await self._events.mark_told(outcome.event, reader)

    async def _update_race(self, outcome: Outcome) -> None:
        race = outcome.event
        if race.id in self._updating or race.id in self._resting:
            return
        self._updating.add(race.id)
        try:
            await self._update(outcome)
        except UndeliveredError as error:
            log.warning("Could not update the race in channel %s: %s", race.channel, error)
            self._resting[race.id] = True
        except Exception:
            self._resting[race.id] = True
            raise
        finally:
            self._updating.discard(race.id)

    async def _update(self, outcome: Outcome) -> None:
        event = outcome.event
        if not (event.channel and event.message and await self._news(outcome)):
            return
        channel = await self._channels.find(event.guild, event.channel)
        if not await self._servers.is_public(channel, is_reply=False):
            if channel.voice is Voice.FULL and not event.is_live:
                if event.mode is Mode.RACE:  # its racers look to this message for the result
                    await self._events.owe_news(event)
                with until_refused():
                    await self._outbox.delete(channel.id, event.message)
            self._resting[event.id] = True
            return
        async with self._outbox.editing(channel.id, event.message) as edit, self._turns[event.id]:
            latest = await self._events.outcome(event.id)
            if latest and (message := await self._news(latest)):
                with until_refused():
                    await edit(message)
                self._shown[event.id] = message.content

    async def _news(self, outcome: Outcome) -> Message | None:
        """Its message, unless that is what the channel has already."""
        message = await self._worded(outcome)
        return None if message.content == self._shown.get(outcome.event.id) else message

    async def _worded(self, outcome: Outcome) -> Message:
        event = outcome.event
        with speaking(await self._languages.of_server(event.guild, event.language)):
            return event_message(outcome)
