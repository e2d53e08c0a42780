"""The weekly race: its page in /server, its notice, and its start."""

import hashlib

from discord import ButtonStyle, SelectOption

from bot.chat.events.challenge_messages import event_message
from bot.chat.parts import controls
from bot.chat.parts.phrases import channel_link, timestamp, weekday_names
from bot.chat.parts.widgets import Message, button, menu, play_button, row, small, text
from bot.chat.plumbing.channels import Channels
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import on
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.plumbing.poster import Poster
from bot.chat.servers.faults import Faults, cure
from bot.chat.servers.managing import back_button, hour_menu, managed_guild, show_page
from bot.chat.servers.zones import zone_name
from bot.model.audience import Channel
from bot.model.events.events import Outcome
from bot.model.events.news import MANAGERS, News, NewsKind
from bot.model.players import Player
from bot.model.times import MINUTE, Clock
from bot.model.todos import Todo
from bot.play.events.entries import Events
from bot.play.events.races import Races
from bot.play.events.weekly import WEEKLY_RACE_MINUTES, WeeklyRaces
from bot.play.news import Newsdesk
from bot.play.refusals import RefusedError, UnderWayError
from bot.play.servers import Servers
from bot.play.todos import TryLaterError
from engine import Game
from engine.language import _, speaking
from engine.notation.spelling import capitalised

_LATEST_START = 15 * MINUTE
"""After its time. Later than that, those who came for it have gone."""


class Weekly:
    def __init__(
        self,
        weekly: WeeklyRaces,
        races: Races,
        events: Events,
        servers: Servers,
        news: Newsdesk,
        faults: Faults,
        channels: Channels,
        poster: Poster,
        languages: LanguageChoices,
        clock: Clock,
    ) -> None:
        self._weekly, self._races, self._events, self._servers = weekly, races, events, servers
        self._news, self._faults, self._channels, self._poster = news, faults, channels, poster
        self._languages, self._clock = languages, clock

    @on(controls.ShowWeeklyRace)
    async def show(self, exchange: Exchange, _tap: controls.ShowWeeklyRace) -> None:
        await self._show(exchange)

    @on(controls.SwitchWeeklyRace)
    async def switch(self, exchange: Exchange, tap: controls.SwitchWeeklyRace) -> None:
        channel = exchange.channel.id if tap.to else None
        if channel and (problem := await self._problem(managed_guild(exchange), channel)):
            unchanged = _("⚠️ **Nothing changed.**")
            await self._show(exchange, f"{unchanged} {problem}")
        else:
            await self._change(exchange, channel=channel, language=exchange.player.language)

    @on(controls.PickWeeklyDay)
    async def pick_day(self, exchange: Exchange, _pick: controls.PickWeeklyDay) -> None:
        await self._change(exchange, weekday=int(exchange.chosen[0]))

    @on(controls.PickWeeklyHour)
    async def pick_hour(self, exchange: Exchange, _pick: controls.PickWeeklyHour) -> None:
        await self._change(exchange, hour=int(exchange.chosen[0]))

    async def announce(self, todo: Todo) -> None:
        guild, start = todo.guild or 0, int(todo.subject)
        race = await self._weekly.of(guild)
        if race.channel and self._clock() < start and await self._can_hold(guild, race.channel):
            game = await self._weekly.game_at(guild, start)
            with speaking(await self._languages.of_server(guild, race.language)):
                await self._poster.post(todo, race.channel, _notice(game, start))

    async def start(self, todo: Todo) -> None:
        guild, start = todo.guild or 0, int(todo.subject)
        await self._weekly.schedule_next(guild)
        weekly = await self._weekly.of(guild)
        is_in_time = self._clock() < start + _LATEST_START
        if not (weekly.channel and is_in_time and await self._can_hold(guild, weekly.channel)):
            return
        # The same at every try, so that a post whose answer was lost still has a race to join.
        race_id = hashlib.sha256(todo.id.encode()).hexdigest()[:16]
        if outcome := await self._events.outcome(race_id):
            race = outcome.event
        else:
            host, game = (
                Player(0, "", guild, language=weekly.language),
                await self._weekly.game_at(guild, start),
            )
            try:
                channel = Channel(weekly.channel, guild)
                race = await self._races.open(host, game, WEEKLY_RACE_MINUTES, channel, race_id)
            except (UnderWayError, RefusedError) as error:
                raise TryLaterError(f"no race can start in channel {weekly.channel} yet") from error
        with speaking(await self._languages.of_server(guild, race.language)):
            message = event_message(Outcome(race, ()))
        if not race.message and (posted := await self._poster.post(todo, weekly.channel, message)):
            await self._events.note_posted(race, posted)

    async def _can_hold(self, guild: int, channel: int) -> bool:
        """If not, a manager is told. Raises `UndeliveredError` if Discord cannot say."""
        faults = await self._channels.faults(guild, channel)
        if not any(fault.stops_posts for fault in faults) and await self._is_public(guild, channel):
            return True
        await self._news.add(News(MANAGERS, guild, NewsKind.RACE_FAILED))
        return False

    async def _is_public(self, guild: int, channel: int) -> bool:
        return await self._servers.is_public(await self._channels.find(guild, channel))

    async def _problem(self, guild: int, channel: int) -> str | None:
        for fault in await self._faults.in_channel(guild, channel):
            if fault.stops_posts:
                return cure(fault, channel)
        if await self._is_public(guild, channel):
            return None
        where = channel_link(channel)
        return _("{channel} is not one of the public channels. Add it to them.", channel=where)

    async def _change(self, exchange: Exchange, **changes: object) -> None:
        await self._weekly.change(managed_guild(exchange), **changes)
        await self._show(exchange)

    async def _show(self, exchange: Exchange, said: str | None = None) -> None:
        guild = managed_guild(exchange)
        race, start = await self._weekly.of(guild), await self._weekly.next_start(guild)
        state = _("There is none. Pick a day and an hour, and switch it on.")
        switch = button(_("Hold it here"), controls.SwitchWeeklyRace(to=True), ButtonStyle.success)
        if race.channel and start:
            where, when = channel_link(race.channel), timestamp(start, "F")
            state = _("✅ The next is in {channel}: {when}.", channel=where, when=when)
            if problem := await self._problem(guild, race.channel):
                state = f"⚠️ {problem}"
            switch = button(_("Stop holding it"), controls.SwitchWeeklyRace(to=False))
        terms = _(
            "{minutes} minutes of the daily game, announced an hour ahead. Times are in {zone}.",
            minutes=WEEKLY_RACE_MINUTES,
            zone=zone_name((await self._servers.settings(guild)).today.zone),
        )
        days = (
            SelectOption(label=capitalised(name), value=str(day), default=day == race.weekday)
            for day, name in enumerate(weekday_names("wide"))
        )
        await show_page(
            exchange,
            [
                text("## " + _("Weekly race"), state, said, small(terms)),
                menu(_("Day"), controls.PickWeeklyDay(), days),
                hour_menu(controls.PickWeeklyHour(), race.hour),
                row(switch, back_button()),
            ],
        )


def _notice(game: Game, start: int) -> Message:
    words = _(
        "🏁 **The weekly {game} race starts {when}**, here. Warm up while you wait.",
        game=_(game.name),
        when=timestamp(start),
    )
    return Message([text(words), row(play_button(game))])
