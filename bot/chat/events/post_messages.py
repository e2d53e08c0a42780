"""What the daily post and a season's last post say and show."""

from collections.abc import Iterator
from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.parts.controls import LeaderboardPage, PlayTodaysDaily, ShowDay
from bot.chat.parts.phrases import (
    day_name,
    difficulty_name,
    plain,
    role_mention,
    season_name,
    standing_line,
    timestamp,
)
from bot.chat.parts.widgets import Message, button, illustrated, row, small, text
from bot.model.days import Day
from bot.model.deals import Deal
from bot.model.games.attempts import State
from bot.model.stats import Leaderboard, Measure, Placing
from bot.play.events.daily import DayResults
from engine import Game
from engine.language import _, ngettext, numeral
from engine.notation.spelling import capitalised
from render.daily_card import DailyCard
from render.leaders import Place
from render.season_card import SeasonCard

_CHAMPIONS_NAMED = 10


class DayPost(NamedTuple):
    day: Day
    game: Game
    deal: Deal | None
    yesterday: DayResults
    leaders: list[Placing]
    also_leading: int
    """How many more are level with the last of them."""
    streak: int
    race: int | None
    """When the weekly race starts, if that is today."""

    def card(self) -> DailyCard:
        difficulty = difficulty_name(self.deal.difficulty) if self.deal else None
        podium = [
            Place(rank, name, made.score, made.state is State.WON and made.helps > 0)
            for rank, name, made in self.yesterday.podium
            if made.score is not None
        ]
        return DailyCard(
            title=_("{game} daily", game=_(self.game.name)),
            subtitle=" · ".join(filter(None, (day_name(self.day.date), difficulty))),
            podium=podium,
            players=len(self.yesterday.standings),
            season=season_name(self.day.season),
            leaders=_places(self.leaders),
            streak=self.streak,
        )

    def message(self, picture: bytes | None, role: int | None) -> Message:
        card, yesterday = self.card(), self.yesterday
        heading = text(role_mention(role), f"## {card.title}", card.subtitle)
        buttons = row(
            button(_("Play"), PlayTodaysDaily(), ButtonStyle.success),
            button(_("Yesterday"), ShowDay(yesterday.day.date, yesterday.game)),
            button(_("Season"), _season_page(self.day.season)),
        )
        below = [text(*self._yesterday(), *self._season()), buttons]
        if picture is None:
            return Message([heading, *below])
        alt = _("Yesterday's podium and the season's leaders. They follow as text.")
        return illustrated(heading, "daily.png", picture, alt, below)

    def _yesterday(self) -> Iterator[str]:
        ranked, podium = self.yesterday.standings, self.yesterday.podium
        if not ranked:
            yield _("Nobody played yesterday.")
            return
        yield ngettext(
            "**Yesterday** · {count} player", "**Yesterday** · {count} players", len(ranked)
        )
        yield from map(standing_line, podium)
        if podium and (level := sum(each.rank <= podium[-1].rank for each in ranked) - len(podium)):
            yield small(_also_level(level))

    def _season(self) -> Iterator[str]:
        if self.leaders:
            each = " · ".join(f"{plain(one.name)} **{numeral(one.score)}**" for one in self.leaders)
            season = capitalised(season_name(self.day.season))
            yield _("**{season}**: {leaders}", season=season, leaders=each)
        if self.also_leading:
            yield small(_also_level(self.also_leading))
        if streak := self.streak:
            yield ngettext(
                "🔥 Server streak: **{count} day**", "🔥 Server streak: **{count} days**", streak
            )
        if self.race:
            yield _("🏁 The weekly race is today at {time}.", time=timestamp(self.race, "t"))


class SeasonPost(NamedTuple):
    season: str
    champions: list[Placing]
    behind: list[Placing]
    is_correction: bool

    def card(self) -> SeasonCard:
        return SeasonCard(
            title=self._title(),
            champions=[each.name for each in self.champions],
            points=_points(self.champions[0].score),
            behind=_places(self.behind),
        )

    def message(self, picture: bytes | None) -> Message:
        named, rest = self.champions[:_CHAMPIONS_NAMED], len(self.champions[_CHAMPIONS_NAMED:])
        last = _("A new season has begun, and everyone is back at zero.")
        if self.is_correction:
            last = _("A manager has corrected this season's results.")
        words = text(
            *(f"**{plain(each.name)}** · {_points(each.score)}" for each in named),
            small(_also_level(rest)) if rest else None,
            *(f"`#{each.rank}` {plain(each.name)} · {numeral(each.score)}" for each in self.behind),
            last,
        )
        play = button(_("Play today's"), PlayTodaysDaily(), ButtonStyle.success)
        below = [words, row(play, button(_("Standings"), _season_page(self.season)))]
        heading = text(f"## 🏆 {self._title()}")
        if picture is None:
            return Message([heading, *below])
        alt = _("The season's champion and runners-up. They follow as text.")
        return illustrated(heading, "season.png", picture, alt, below)

    def _title(self) -> str:
        count, season = len(self.champions), season_name(self.season)
        return capitalised(
            ngettext("{season}'s champion", "{season}'s champions", count, season=season)
        )


def _season_page(season: str) -> LeaderboardPage:
    return LeaderboardPage(0, *Leaderboard(measure=Measure.SEASON, season=season))


def _places(placings: list[Placing]) -> list[Place]:
    return [Place(each.rank, each.name, each.score) for each in placings]


def _also_level(count: int) -> str:
    return ngettext("And {count} more is level.", "And {count} more are level.", count)


def _points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)
