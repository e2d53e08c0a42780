"""/server."""

import asyncio
from datetime import date

from discord import ButtonStyle, ChannelType, SelectOption, app_commands, ui

from bot.chat.parts import controls
from bot.chat.parts.phrases import channel_link, day_name, plain, timestamp
from bot.chat.parts.widgets import MENU_LENGTH, Item, button, menu, row, small, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import command, on, suggests
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.servers.check import Checker
from bot.chat.servers.faults import Faults, cure, warnings
from bot.chat.servers.managing import for_managers, hour_menu, managed_guild, picker, show_page
from bot.chat.servers.zones import is_zone, zone_label, zone_name, zones_meant, zones_suggested
from bot.model.servers import Fault, ServerSettings
from bot.model.times import Clock
from bot.play.servers import Servers
from engine import GAMES
from engine.language import N_, _, pgettext
from engine.notation.grammar import excerpt

_CHATS = [ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.stage_voice]
_THREADS = [ChannelType.public_thread, ChannelType.news_thread, ChannelType.private_thread]


_WELL_KNOWN = [
    *("UTC", "America/Los_Angeles", "America/Chicago", "America/New_York", "America/Mexico_City"),
    *("America/Sao_Paulo", "Europe/London", "Europe/Madrid", "Europe/Paris", "Europe/Berlin"),
    *("Europe/Istanbul", "Europe/Moscow", "Asia/Kolkata", "Asia/Tokyo", "Australia/Sydney"),
]


class ServerPanel:
    def __init__(
        self,
        servers: Servers,
        faults: Faults,
        checker: Checker,
        languages: LanguageChoices,
        clock: Clock,
    ) -> None:
        self._servers, self._faults, self._checker = servers, faults, checker
        self._languages, self._clock = languages, clock

    @command("server", N_("Set up the daily, the time zone, the champion's role and more."))
    @app_commands.describe(timezone=N_("Where the server's day ends at midnight. Type a city."))
    @for_managers
    async def server(self, exchange: Exchange, timezone: str | None = None) -> None:
        guild, now = managed_guild(exchange), self._clock()
        if timezone is None:
            await self._show(exchange)
            return
        zones = await asyncio.to_thread(zones_meant, timezone, now)
        if len(zones) == 1:
            await self._servers.set_zone(guild, zones[0])
            await self._show(exchange)
        elif 0 < len(zones) <= MENU_LENGTH:
            options = (SelectOption(label=zone_label(zone, now), value=zone) for zone in zones)
            which = _("Which time zone do you mean?")
            await show_page(exchange, [text(which), menu(which, controls.PickZone(), options)])
        else:
            await exchange.tell(
                _(
                    "I can't tell which time zone “{typed}” is. "
                    "Type a big city near you, and pick it from the list.",
                    typed=plain(excerpt(timezone)),
                )
            )

    @suggests("server", "timezone")
    async def suggest_zones(
        self, _exchange: Exchange, typed: str
    ) -> list[app_commands.Choice[str]]:
        now = self._clock()
        zones = (
            await asyncio.to_thread(zones_suggested, typed, now) if typed.strip() else _WELL_KNOWN
        )
        return [app_commands.Choice(name=zone_label(z, now), value=z) for z in zones[:MENU_LENGTH]]

    @on(controls.PickZone)
    async def pick_zone(self, exchange: Exchange, _pick: controls.PickZone) -> None:
        for zone in filter(is_zone, exchange.chosen):
            await self._servers.set_zone(managed_guild(exchange), zone)
        await self._show(exchange)

    @on(controls.ShowServer)
    async def show(self, exchange: Exchange, _tap: controls.ShowServer) -> None:
        await self._show(exchange)

    @on(controls.CheckChannel)
    async def check(self, exchange: Exchange, _tap: controls.CheckChannel) -> None:
        guild = managed_guild(exchange)
        await exchange.acknowledge()
        post = await self._servers.daily_post(guild)
        checked = await self._checker.check(guild, post.channel or exchange.channel.id)
        if post.channel:
            await self._servers.change_daily_post(guild, fault=checked.unseen)
        if checked.has_posted:
            await self._servers.retry_posts(guild)
        shown = await self._faults.of(guild, post._replace(fault=checked.unseen))
        await self._show(exchange, checked.report(shown))

    @on(controls.PickPublicChannels)
    async def pick_public(self, exchange: Exchange, _pick: controls.PickPublicChannels) -> None:
        await self._servers.set_public_channels(managed_guild(exchange), map(int, exchange.chosen))
        await self._show(exchange)

    @on(controls.PostDailyHere)
    async def post_here(self, exchange: Exchange, _tap: controls.PostDailyHere) -> None:
        await self._post_in(exchange, exchange.channel.id)

    @on(controls.PickDailyChannel)
    async def pick_channel(self, exchange: Exchange, _pick: controls.PickDailyChannel) -> None:
        await self._post_in(exchange, next(map(int, exchange.chosen), None))

    @on(controls.StopDailyPost)
    async def stop(self, exchange: Exchange, _tap: controls.StopDailyPost) -> None:
        await self._change(exchange, channel=None)

    @on(controls.PickDailyHour)
    async def pick_hour(self, exchange: Exchange, _pick: controls.PickDailyHour) -> None:
        await self._change(exchange, hour=int(exchange.chosen[0]))

    @on(controls.PickDailyRole)
    async def pick_role(self, exchange: Exchange, _pick: controls.PickDailyRole) -> None:
        await self._change(exchange, role=next(map(int, exchange.chosen), None))

    @on(controls.PickDailyGame)
    async def pick_game(self, exchange: Exchange, _pick: controls.PickDailyGame) -> None:
        await self._servers.set_daily_game(managed_guild(exchange), GAMES[exchange.chosen[0]])
        await self._show(exchange)

    @on(controls.PickServerLanguage)
    async def pick_language(self, exchange: Exchange, _pick: controls.PickServerLanguage) -> None:
        await self._servers.set_language(managed_guild(exchange), self._languages.picked(exchange))
        await self._show(exchange)

    async def _post_in(self, exchange: Exchange, channel: int | None) -> None:
        guild = managed_guild(exchange)
        faults = await self._faults.in_channel(guild, channel) if channel else []
        if channel and faults and faults[0].stops_posts:
            unchanged = _("⚠️ **Nothing changed.**")
            await self._show(exchange, f"{unchanged} {cure(faults[0], channel)}")
        else:
            language = exchange.player.language
            await self._change(exchange, channel=channel, language=language, fault=None)

    async def _change(self, exchange: Exchange, **changes: object) -> None:
        await self._servers.change_daily_post(managed_guild(exchange), **changes)
        await self._show(exchange)

    async def _show(self, exchange: Exchange, news: str | None = None) -> None:
        guild = managed_guild(exchange)
        settings = await self._servers.settings(guild)
        faults = await self._faults.of(guild, settings.daily_post)
        items = [
            *_daily_post(settings, faults, news),
            *_season(settings),
            *_public_channels(settings.public_channels),
        ]
        items += self._language(settings.language)
        await show_page(exchange, items)
        await self._faults.note_told(guild, settings.daily_post, faults)
        if Fault.ROLE_GONE in faults:  # there is nothing in the menu left to take out
            await self._servers.change_daily_post(guild, role=None)

    def _language(self, current: str) -> list[Item]:
        about = _(
            "For what the whole channel shares, such as the daily post, races and tables. "
            "Each member picks their own in /settings."
        )
        options = self._languages.options(current)
        return [
            text("## " + _("Language"), about),
            menu(_("Language"), controls.PickServerLanguage(), options),
        ]


def _daily_post(settings: ServerSettings, faults: list[Fault], news: str | None) -> list[Item]:
    post, calendar = settings.daily_post, settings.calendar
    game = calendar.game_on(date.max.isoformat())
    switch = button(_("Post the daily here"), controls.PostDailyHere(), ButtonStyle.success)
    if post.channel:
        switch = button(_("Stop posting it"), controls.StopDailyPost())
    notes = []
    if game is not calendar.game_on(settings.today.date):
        notes.append(_("Today's has begun, so {game} starts tomorrow.", game=_(game.name)))
    if game.hides_cards:
        notes.append(
            _("🎲 {game} has hidden cards, so luck will count in the season.", game=_(game.name))
        )
    games = (
        SelectOption(label=_("Game: {game}", game=_(g.name)), value=g.id, default=g is game)
        for g in GAMES.values()
    )
    # A menu cannot show as chosen what it would not offer.
    channel = None if {Fault.CHANNEL_GONE, Fault.NOT_A_CHAT} & set(faults) else post.channel
    role = None if Fault.ROLE_GONE in faults else post.role
    style = ButtonStyle.primary if faults else ButtonStyle.secondary
    # Translators: a button that tries posting in the channel.
    check = button(pgettext("server", "Check"), controls.CheckChannel(), style)
    apart = news and f"\n{news}"
    return [
        text(_("## The daily post"), *_state(settings, faults), *map(small, notes), apart),
        row(switch, check),
        picker(
            ui.ChannelSelect,
            controls.PickDailyChannel(),
            _("Channel"),
            [channel],
            channel_types=_CHATS + _THREADS,
        ),
        menu(_("Game"), controls.PickDailyGame(), games),
        hour_menu(controls.PickDailyHour(), post.hour),
        picker(ui.RoleSelect, controls.PickDailyRole(), _("A role to ping, if any"), [role]),
    ]


def _season(settings: ServerSettings) -> list[Item]:
    calendar, today = settings.calendar, settings.today
    ends = _(
        "🌍 Days end at midnight in **{zone}**, next {when}.",
        zone=zone_name(today.zone),
        when=timestamp(today.end),
    )
    change = _("To change that, use `/server timezone:` and type a city.")
    if coming := [(day, zone) for day, zone in sorted(calendar.zones.items()) if day > today.date]:
        first, zone = coming[-1]
        if zone != today.zone:
            change = _("**{zone}** takes over on {day}.", zone=zone_name(zone), day=day_name(first))
    rulings = _("`/moderate` voids a result, or takes a member out of the rankings.")
    pages = row(
        button(_("Champion's role"), controls.ShowChampionRole()),
        button(_("Weekly race"), controls.ShowWeeklyRace()),
    )
    return [text("## " + _("Season"), ends, small(change), small(rulings)), pages]


def _state(settings: ServerSettings, faults: list[Fault]) -> list[str]:
    post = settings.daily_post
    if post.channel is None:
        return [_("The daily is not posted. It would bring a Play button and yesterday's podium.")]
    lines = warnings(faults, post.channel)
    if not any(fault.stops_posts for fault in faults):
        where = channel_link(post.channel)
        lines.insert(0, _("✅ The daily is posted in {channel}.", channel=where))
    else:
        lines.append(_("Then tap **Check**."))
    times = [_("Next post: {when}", when=timestamp(settings.next_post, "f"))]
    if post.posted_at:
        times.insert(0, _("Last post: {when}", when=timestamp(post.posted_at, "f")))
    return lines + list(map(small, times))


def _public_channels(public: list[int]) -> list[Item]:
    state = _("Boards and look-ups are public in every channel. Pick some to limit them.")
    if public:
        state = _(
            "Boards and look-ups are public in {channels}, and private elsewhere.",
            channels=", ".join(map(channel_link, public)),
        )
    types, control = [*_CHATS, ChannelType.forum], controls.PickPublicChannels()
    channels = picker(
        ui.ChannelSelect,
        control,
        _("Channels"),
        [*public],
        channel_types=types,
        max_values=MENU_LENGTH,
    )
    return [text(_("## Public channels"), state), channels]
