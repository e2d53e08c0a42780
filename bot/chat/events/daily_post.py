"""What a server is told unasked: a greeting, each day's post, and each season's winner."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from discord import ButtonStyle

from bot.chat.parts.controls import LeaderboardPage, Play, PlayTodaysDaily, PostDailyHere, ShowDay
from bot.chat.parts.painter import Painter
from bot.chat.parts.phrases import (
    day_name,
    difficulty_name,
    plain,
    role_mention,
    season_name,
    standing_line,
)
from bot.chat.parts.widgets import Item, Message, button, illustrated, row, small, text
from bot.chat.plumbing.channels import Channels, fault_of
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.plumbing.membership import Membership
from bot.chat.plumbing.poster import Poster
from bot.model.attempts import State
from bot.model.deals import FIRST_GAME
from bot.model.events import Event
from bot.model.ranking import Standing, has_earned
from bot.model.seasons import season_of
from bot.model.servers import DailyPost, Fault
from bot.model.stats import Measure, Placing
from bot.model.times import Clock, Period, day_before
from bot.model.todos import Todo
from bot.play.events.daily import Daily, Day
from bot.play.events.entries import Events
from bot.play.events.seasons import Seasons
from bot.play.refusals import RefusedError
from bot.play.servers import Servers
from bot.play.todos import TryLaterError
from bot.workers.worker import NoAnswerError
from engine import Game
from engine.language import _, ngettext, numeral, speaking
from engine.notation.spelling import capitalised
from render.daily_card import DailyCard, Place

_PODIUM = 3
_TRIES_BEFORE_A_FAULT = 3
_CHAMPIONS_NAMED = 10
_SEASON_PAGE = LeaderboardPage(0, None, Measure.SEASON, Period.MONTH, 0)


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
        clock: Clock,
    ) -> None:
        self._poster, self._painter, self._channels = poster, painter, channels
        self._membership, self._servers, self._events = membership, servers, events
        self._daily, self._seasons, self._clock = daily, seasons, clock
        self._languages = languages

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
        self, guild: int, day: str, role: int | None, *, can_attach: bool
    ) -> Message:
        game, today = await self._daily.game_of(guild, day), None
        if day == self._daily.today:
            with suppress(RefusedError):
                today = await self._daily.deal(game, self._clock())
        yesterday = await self._membership.day(guild, day_before(day))
        leaders = (await self._membership.season_page(guild, season_of(day))).placings[:_PODIUM]
        streak = await self._seasons.streak(guild, yesterday.day)
        card = _card(game, day, today, yesterday, leaders, streak)
        heading = text(role_mention(role), f"## {card.title}", card.subtitle)
        below = _in_words(card, yesterday, leaders)
        if can_attach:
            with suppress(NoAnswerError):
                picture = await self._painter.daily_card(card)
                alt = _("Yesterday's podium and the season's leaders. They follow as text.")
                return illustrated(heading, "daily.png", picture, alt, below)
        return Message([heading, *below])

    async def close_season(self, todo: Todo) -> None:
        guild = todo.guild or 0
        await self._events.close_overdue(guild=guild)
        await self._membership.season_page(guild, todo.subject)
        await self._seasons.close(guild, todo.subject)

    async def announce_season(self, todo: Todo) -> None:
        guild = todo.guild or 0
        post, champions = (
            await self._post_of(guild),
            await self._seasons.champions(guild, todo.subject),
        )
        if post.channel and champions:
            page = await self._membership.season_page(guild, todo.subject)
            behind = [each for each in page.placings if each.score < champions[0].score]
            with speaking(await self._languages.of_server(guild, post.language)):
                message = _season_won(todo.subject, champions[:_CHAMPIONS_NAMED], behind)
            async with self._posting(todo, post):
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


def _podium(day: Day) -> list[Standing]:
    return [each for each in day.standings[:_PODIUM] if has_earned(each.attempt)]


def _card(
    game: Game, day: str, today: Event | None, yesterday: Day, leaders: list[Placing], streak: int
) -> DailyCard:
    difficulty = difficulty_name(today.deal.difficulty) if today and today.deal else None
    podium = [
        Place(rank, name, made.score or 0, made.state is State.WON and made.helps > 0)
        for rank, name, made in _podium(yesterday)
        if made.score is not None
    ]
    return DailyCard(
        title=_("{game} daily", game=_(game.name)),
        subtitle=" · ".join(filter(None, (day_name(day), difficulty))),
        podium=podium,
        players=len(yesterday.standings),
        season=season_name(season_of(day)),
        leaders=[Place(each.rank, each.name, each.score) for each in leaders],
        streak=streak,
    )


def _in_words(card: DailyCard, yesterday: Day, leaders: list[Placing]) -> list[Item]:
    lines = [_("Nobody played yesterday.")]
    if card.players:
        played = ngettext(
            "**Yesterday** · {count} player", "**Yesterday** · {count} players", card.players
        )
        lines = [played, *map(standing_line, _podium(yesterday))]
    if leaders:
        each = " · ".join(f"{plain(leader.name)} **{numeral(leader.score)}**" for leader in leaders)
        lines.append(_("**{season}**: {leaders}", season=capitalised(card.season), leaders=each))
    if streak := card.streak:
        lines.append(
            ngettext(
                "🔥 Server streak: **{count} day**", "🔥 Server streak: **{count} days**", streak
            )
        )
    buttons = row(
        button(_("Play"), PlayTodaysDaily(), ButtonStyle.success),
        button(_("Yesterday"), ShowDay(yesterday.day, yesterday.game)),
        button(_("Season"), _SEASON_PAGE),
    )
    return [text(*lines), buttons]


def _season_won(season: str, champions: Sequence[Placing], behind: Sequence[Placing]) -> Message:
    words = text(
        ngettext(
            "## 🏆 {season}'s champion",
            "## 🏆 {season}'s champions",
            len(champions),
            season=season_name(season),
        ),
        *(f"**{plain(each.name)}** · {_points(each.score)}" for each in champions),
        *(f"`#{each.rank}` {plain(each.name)} · {numeral(each.score)}" for each in behind),
        _("A new season has begun, and everyone is back at zero."),
    )
    return Message([words, row(button(_("Play today's"), PlayTodaysDaily(), ButtonStyle.success))])


def _points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def _greeting() -> Message:
    words = text(
        _("## Solitaire has arrived"),
        _("Tap a game below, or type `/solitaire` for all of them. `/help` has the rest."),
        small(_("Managers: one tap gets a daily deal with standings here. `/server` has more.")),
    )
    play = button(_("Play {game}", game=_(FIRST_GAME.name)), Play(FIRST_GAME), ButtonStyle.success)
    return Message([words, row(play, button(_("Post the daily here"), PostDailyHere()))])
