"""The page of /stats that shows whether a player is getting better at one game."""

import asyncio

from discord import ButtonStyle

from bot.chat.parts.controls import PlayFromHere, Review, ShowProgress
from bot.chat.parts.painter import look_of
from bot.chat.parts.phrases import short_date
from bot.chat.parts.widgets import (
    Item,
    Message,
    as_alt_text,
    button,
    illustrated,
    play_button,
    row,
    small,
    text,
)
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import on
from bot.model.progress import Progress, Week
from bot.model.stats import Stats
from bot.play.accounts.account import Accounts
from bot.play.accounts.progress import Trends
from engine import Game
from engine.coach.habits import Habit
from engine.language import N_, _, ngettext, numeral, signed
from engine.solver import has_proven_par
from render.trend_card import TrendCard, TrendWeek, render_trend

_HABITS = {
    Habit.DREW_TOO_SOON: (
        N_("drawing too soon"),
        N_("Before you draw, look for a move that the draw would take away."),
    ),
    Habit.PLAYED_TOO_SOON: (
        N_("playing a card that was better left"),
        N_("Before you play a card, ask which other cards will need it."),
    ),
    Habit.WRONG_CARD: (
        N_("clearing the wrong card"),
        N_("When you have a choice, count what each card frees and what could follow it."),
    ),
    Habit.HOME_TOO_SOON: (
        N_("sending a card home too soon"),
        N_("Keep a card on the table while another still needs to be built on it."),
    ),
    Habit.USED_UP_ROOM: (
        N_("using up a space or a cell"),
        N_("Fill a space or a cell only when you can see what that gains."),
    ),
    Habit.LEFT_FACE_DOWN: (
        N_("leaving cards face down"),
        N_("Prefer the move that turns a card up, in the deepest pile first."),
    ),
    Habit.BURIED: (
        N_("burying a card that was needed"),
        N_("Before you build on a column, ask how the cards under it will get out."),
    ),
    Habit.DETOUR: (
        N_("taking the long way round"),
        N_("Move a card only when you know which card that frees."),
    ),
}


def progress_row(stats: Stats, chosen: Game | None) -> list[Item]:
    """For the game chosen, or else the one most played."""
    played = stats.by_game
    if not (game := chosen or max(played, key=lambda each: played[each].played, default=None)):
        return []
    return [row(button(_("My progress in {game}", game=_(game.name)), ShowProgress(game)))]


class ProgressPages:
    def __init__(self, trends: Trends, accounts: Accounts) -> None:
        self._trends, self._accounts = trends, accounts

    @on(ShowProgress)
    async def show(self, exchange: Exchange, tap: ShowProgress) -> None:
        """Always that of whoever tapped, and for their eyes only."""
        progress = await self._trends.progress(exchange.player.id, tap.game)
        preferences = await self._accounts.preferences(exchange.player.id)
        heading = text("## " + _("My progress in {game}", game=_(tap.game.name)))
        over = _("Moves over par") if has_proven_par(tap.game) else _("Moves over the best known")
        weeks = [_week_in_words(week, over) for week in progress.weeks if week.tally.played]
        weeks = weeks or [_("No finished games in these weeks.")]
        below = [text(*_lesson(progress)), row(*_buttons(progress))]
        message = in_words = Message([heading, text(*weeks), *below])
        if not preferences.text_board:
            card = TrendCard(_("Clean wins, week by week"), over, list(map(_bar, progress.weeks)))
            picture = await asyncio.to_thread(render_trend, card, look_of(preferences))
            message = illustrated(heading, "progress.png", picture, as_alt_text(*weeks), below)
            message.without_uploads = lambda: in_words
        await exchange.aside(message)


def _bar(week: Week) -> TrendWeek:
    return TrendWeek(
        short_date(week.monday), week.tally.played, week.tally.clean_wins, week.over_par
    )


def _week_in_words(week: Week, over: str) -> str:
    wins = _(
        "Week of {day}: clean wins **{wins}** of {played}",
        day=short_date(week.monday),
        wins=numeral(week.tally.clean_wins),
        played=numeral(week.tally.played),
    )
    return wins if week.over_par is None else f"{wins} · {over} **{signed(week.over_par, 1)}**"


def _lesson(progress: Progress) -> list[str]:
    mistakes, reviewed = progress.commonest_mistakes, len(progress.reviewed)
    if not reviewed:
        return [_("Review a few games, and your commonest mistake will show here.")]
    if not (mistakes and (habit := mistakes[0].habit)):
        return [_("The coach found no mistake in the games that you reviewed lately.")]
    name, tip = map(_, _HABITS[habit])
    how_often = ngettext(
        "In {found} of {count} game that you reviewed lately.",
        "In {found} of {count} games that you reviewed lately.",
        reviewed,
        found=numeral(len(mistakes)),
    )
    return [_("Your commonest mistake: **{kind}**.", kind=name), small(how_often), f"💡 {tip}"]


def _buttons(progress: Progress) -> list[Item]:
    buttons: list[Item] = []
    if mistakes := progress.commonest_mistakes:
        again = PlayFromHere(mistakes[0].attempt_id, mistakes[0].page)
        buttons.append(button(_("Try that position again"), again, ButtonStyle.success))
    if progress.unreviewed:
        buttons.append(button(_("Review a game"), Review(progress.unreviewed), ButtonStyle.primary))
    return buttons or [play_button(progress.game)]
