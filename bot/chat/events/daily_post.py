"""Posting in a server unasked: a greeting, each day's post, and each season's winner."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from discord import ButtonStyle

from bot.chat.events.post_messages import DayPost, SeasonPost
from bot.chat.parts.controls import Play, PostDailyHere
from bot.chat.parts.painter import Painter
from bot.chat.parts.widgets import Message, button, row, small, text
from bot.chat.plumbing.channels import Channels, fault_of
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.plumbing.membership import Membership
from bot.chat.plumbing.poster import Poster
from bot.model.deals import FIRST_GAME
from bot.model.players import Player
from bot.model.servers import DailyPost, Fault
from bot.model.times import day_before
from bot.model.todos import Todo, Work
from bot.play.events.daily import PODIUM, Daily
from bot.play.events.entries import Events
from bot.play.events.seasons import Seasons
from bot.play.events.streaks import Streaks
from bot.play.events.weekly import WeeklyRaces
from bot.play.refusals import RefusedError
from bot.play.servers import Servers
from bot.play.todos import TryLaterError
from bot.workers.worker import NoAnswerError
from engine.language import _, speaking
from render.daily_card import render_daily
from render.season_card import render_season

_TRIES_BEFORE_A_FAULT = 3


class DailyPosts:
    def __init__(
        self,
        poster: Poster,
        painter: Painter,
        channels: Channels,
        languages: LanguageChoices,
        membership: Membership,
        servers: Servers,
        events: Events,
        daily: Daily,
        seasons: Seasons,
        streaks: Streaks,
        weekly_races: WeeklyRaces,
    ) -> None:
        self._poster, self._painter, self._channels = poster, painter, channels
        self._membership, self._servers, self._events = membership, servers, events
        self._daily, self._seasons, self._streaks = daily, seasons, streaks
        self._languages, self._weekly_races = languages, weekly_races

    async def greet(self, todo: Todo) -> None:
        assert todo.guild is not None
        for channel in self._channels.postable(todo.guild):
            if await self._servers.is_public(channel, is_reply=False):
                with speaking(await self._languages.of_server(todo.guild)):
                    await self._poster.post(todo, channel.id, _greeting())
                return

    async def announce_day(self, todo: Todo) -> None:
        guild = todo.guild or 0
        post = await self._post_of(guild)
        if post.channel is None:
            return
        async with self._posting(todo, post) as faults:
            role = None if Fault.ROLE_GONE in faults else post.role
            with speaking(await self._languages.of_server(guild, post.language)):
                message = await self._days_post(
                    guild, todo.subject, role, can_attach=Fault.CANNOT_ATTACH not in faults
                )
            await self._poster.post(todo, post.channel, message, role=role)
        await self._servers.note_post(guild, post)

    async def _days_post(
        self, guild: int, date: str, role: int | None, *, can_attach: bool
    ) -> Message:
        server = Player(0, "", guild)
        calendar, deal = await self._daily.calendar(server), None
        day, game = calendar.day(date), calendar.game_on(date)
        if day == await self._daily.today(server):
            with suppress(RefusedError):
                deal = (await self._daily.deal(game, day)).deal
        leaders = (await self._membership.season_page(guild, day.season)).placings[:PODIUM]
        level = (
            await self._seasons.count_down_to(guild, day.season, leaders[-1].rank) if leaders else 0
        )
        race = await self._weekly_races.next_start(guild)
        post = DayPost(
            day=day,
            game=game,
            deal=deal,
            yesterday=await self._membership.day(server, day_before(date)),
            leaders=leaders,
            also_leading=level - len(leaders),
            streak=await self._streaks.of_server(guild, day),
            race=race if race and race < day.end else None,
        )
        picture = None
        if can_attach:
            with suppress(NoAnswerError):
                picture = await self._painter.card(render_daily, post.card())
        return post.message(picture, role)

    async def close_season(self, todo: Todo) -> None:
        guild = todo.guild or 0
        await self._events.close_overdue(guild=guild)
        await self._membership.season_page(guild, todo.subject)
        await self._seasons.close(guild, todo.subject)

    async def announce_season(self, todo: Todo) -> None:
        guild, season = todo.guild or 0, todo.subject
        post, champions = await self._post_of(guild), await self._seasons.champions(guild, season)
        if not (post.channel and champions):
            return
        page = await self._membership.season_page(guild, season)
        behind = [each for each in page.placings if each.score < champions[0].score]
        won, picture = SeasonPost(season, champions, behind, todo.work is Work.CORRECT_SEASON), None
        async with self._posting(todo, post) as faults:
            with speaking(await self._languages.of_server(guild, post.language)):
                if Fault.CANNOT_ATTACH not in faults:
                    with suppress(NoAnswerError):
                        picture = await self._painter.card(render_season, won.card())
                message = won.message(picture)
            await self._poster.post(todo, post.channel, message)

    @asynccontextmanager
    async def _posting(self, todo: Todo, post: DailyPost) -> AsyncIterator[list[Fault]]:
        """Gives the lesser faults of the post's channel, and records one that stops the post."""
        guild = todo.guild or 0
        try:
            faults = await self._channels.faults(guild, post.channel or 0, post.role)
            if stopper := next((fault for fault in faults if fault.stops_posts), None):
                raise TryLaterError(f"channel {post.channel}: {stopper}")
            yield faults
        except UndeliveredError as error:
            if error.is_final or todo.tries >= _TRIES_BEFORE_A_FAULT - 1:
                await self._servers.note_post(guild, post, fault_of(error))
            raise

    async def _post_of(self, guild: int) -> DailyPost:
        """With no channel, if the bot has left the server."""
        is_member = self._channels.is_member_of(guild)
        return await self._servers.daily_post(guild) if is_member else DailyPost()


def _greeting() -> Message:
    words = text(
        _("## Solitaire has arrived"),
        _("Tap a game below, or type `/solitaire` for all of them. `/help` has the rest."),
        small(_("Managers: one tap gets a daily deal with standings here. `/server` has more.")),
    )
    play = button(_("Play {game}", game=_(FIRST_GAME.name)), Play(FIRST_GAME), ButtonStyle.success)
    return Message([words, row(play, button(_("Post the daily here"), PostDailyHere()))])
