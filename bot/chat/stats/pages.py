"""/stats and /compare."""

import asyncio
import unicodedata
from datetime import date

import discord
from discord import app_commands

from bot.chat.parts.painter import look_of
from bot.chat.parts.phrases import (
    NOT_YET,
    clock_time,
    game_name,
    in_a_line,
    isolated,
    one_line,
    plain,
    season_name,
    standard_stats,
    weekday_names,
)
from bot.chat.parts.widgets import Message, as_alt_text, illustrated, small, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import GAME_CHOICES, command
from bot.chat.puzzles.words import puzzle_stats
from bot.chat.stats.progress import progress_row
from bot.model.days import Day
from bot.model.stats import HeadToHead, Stats, Tally
from bot.play.accounts.account import Accounts
from bot.play.accounts.results import Results
from bot.play.events.seasons import DailyStats, Seasons
from bot.play.servers import Servers
from engine import GAMES
from engine.language import N_, _, ngettext, numeral, pgettext
from render.stats_card import Calendar, Section, StatsCard, render_stats

_EVERY_GAME = N_("Every finished game, except practice")
_CLEAN = N_("Clean wins: no assists, on deals the bot chose")
_PUZZLES = N_("Rated puzzles, at the first try")
_ALL_TOGETHER = N_("By default, all games together.")
_CELL_WIDTH = 6
_NO_BREAK_SPACE = "\u00a0"

_Lines = list[tuple[str, str]]


class StatsPages:
    def __init__(
        self, results: Results, seasons: Seasons, accounts: Accounts, servers: Servers
    ) -> None:
        self._results, self._seasons = results, seasons
        self._accounts, self._servers = accounts, servers

    @command("stats", N_("Games played, wins, streaks and records."))
    @app_commands.describe(member=N_("By default, you."), game=_ALL_TOGETHER)
    @app_commands.choices(game=GAME_CHOICES)
    async def stats(
        self, exchange: Exchange, member: discord.User | None = None, game: str | None = None
    ) -> None:
        asker = exchange.player
        subject, chosen = exchange.as_player(member) if member else asker, GAMES.get(game or "")
        stats = await self._results.stats(asker, subject, chosen)
        standard, clean = standard_stats(stats.tally), _clean_stats(stats.tally)
        if asker.guild is not None:
            clean.append((_("Server rank"), _rank(stats)))
        dailies = await self._seasons.stats(subject)
        daily = [
            (_("Daily streak"), numeral(dailies.streak.days)),
            (_("Best daily streak"), numeral(dailies.streak.best)),
            (_("Seasons won"), numeral(dailies.seasons_won)),
        ]
        puzzles = puzzle_stats(stats.puzzles) if stats.puzzles.played else []
        heading = text(f"## {plain(subject.name)} · {game_name(chosen)}")
        by_game = _by_game(stats) if chosen is None else []
        in_words = text(
            *(small(_(_EVERY_GAME)), in_a_line(standard), small(_(_CLEAN)), in_a_line(clean)),
            *(in_a_line(daily), in_a_line(puzzles) or None, *_recent(stats, dailies), *by_game),
        )
        preferences = await self._accounts.preferences(asker.id)
        onward = progress_row(stats, chosen) if subject.id == asker.id else []
        message = in_full = Message([heading, in_words, *onward])
        if not preferences.text_board:
            sections = [Section(_(_EVERY_GAME), standard), Section(_(_CLEAN), clean)]
            if puzzles:
                sections.append(Section(_(_PUZZLES), puzzles))
            card = StatsCard(game_name(chosen), sections, stats.recent, _calendar(dailies), daily)
            picture = await asyncio.to_thread(render_stats, card, look_of(preferences))
            figures = standard + clean + puzzles + daily
            alt = as_alt_text(in_a_line(figures), *_recent(stats, dailies))
            in_brief = text(small(in_a_line(standard)), *by_game[1:])
            message = illustrated(heading, "stats.png", picture, alt, [in_brief, *onward])
            message.without_uploads = lambda: in_full
        await self._post(exchange, message, private=subject.id == asker.id and preferences.hidden)

    @command("compare", N_("Your stats beside another member's, and head to head."))
    @app_commands.describe(member=N_("Who to compare with."), game=_ALL_TOGETHER)
    @app_commands.choices(game=GAME_CHOICES)
    async def compare(
        self, exchange: Exchange, member: discord.User, game: str | None = None
    ) -> None:
        me, them, chosen = exchange.player, exchange.as_player(member), GAMES.get(game or "")
        mine, theirs, record = await self._results.compare(me, them, chosen)
        names = me.name, them.name
        clean = [_clean_stats(each.tally) for each in (mine, theirs)]
        if me.guild is not None:
            for lines, each in zip(clean, (mine, theirs), strict=True):
                lines.append(
                    (_("Server rank"), f"#{numeral(each.rank[0])}" if each.rank else NOT_YET)
                )
        puzzles = []
        if mine.puzzles.played or theirs.puzzles.played:
            both = puzzle_stats(mine.puzzles), puzzle_stats(theirs.puzzles)
            puzzles = [text(small(_(_PUZZLES)), _side_by_side(names, *both))]
        title = _("{one} and {other}", one=plain(me.name), other=plain(them.name))
        standard = standard_stats(mine.tally), standard_stats(theirs.tally)
        how = _("Head to head: by score, or else a win, fewest assists, moves")
        sections = [
            text(f"## {title} · {game_name(chosen)}"),
            text(small(_(_EVERY_GAME)), _side_by_side(names, *standard)),
            text(small(_(_CLEAN)), _side_by_side(names, *clean)),
            *puzzles,
            text(small(how), _head_to_head(names, record)),
        ]
        is_hidden = (await self._accounts.preferences(me.id)).hidden
        await self._post(exchange, Message(sections), private=is_hidden)

    async def _post(self, exchange: Exchange, message: Message, *, private: bool) -> None:
        is_public = await self._servers.is_public(exchange.channel, private=private)
        await exchange.post(message, private=not is_public)


def _calendar(dailies: DailyStats) -> Calendar:
    today = dailies.today
    return Calendar(
        title=_("Daily scores in {month}", month=season_name(today.season)),
        weekdays=weekday_names(),
        first_weekday=Day(f"{today.season}-01").weekday,
        scores=_scores(dailies),
        today=date.fromisoformat(today.date).day,
        won=[day for day, result in enumerate(dailies.month, 1) if result and result.is_won],
    )


def _scores(dailies: DailyStats) -> list[int | None]:
    return [result.score if result else None for result in dailies.month]


def _clean_stats(tally: Tally) -> _Lines:
    fewest, quickest = tally.fewest_moves, tally.best_time
    return [
        (_("Clean wins"), numeral(tally.clean_wins)),
        (_("Perfect games"), numeral(tally.perfect)),
        (_("Fewest moves"), NOT_YET if fewest is None else numeral(fewest)),
        (_("Best time"), clock_time(quickest)),
    ]


def _rank(stats: Stats) -> str:
    if stats.rank is None:
        return NOT_YET
    return _("#{place} of {members}", place=numeral(stats.rank[0]), members=numeral(stats.rank[1]))


def _recent(stats: Stats, dailies: DailyStats) -> list[str]:
    lines = []
    if stats.recent:
        win, loss = pgettext("short for a win", "W"), pgettext("short for a loss", "L")
        results = " ".join(win if won else loss for won in stats.recent)
        lines += [small(_("Recent results, oldest first")), results]
    if scores := [f"{day}: **{n}**" for day, n in enumerate(_scores(dailies), 1) if n is not None]:
        lines += [small(_("Daily scores this month, by day")), " · ".join(scores)]
    return lines


def _by_game(stats: Stats) -> list[str]:
    each = (
        _(
            "{game}: **{wins}** of {played}",
            game=_(game.name),
            wins=numeral(t.wins),
            played=numeral(t.played),
        )
        for game, t in stats.by_game.items()
    )
    return [small(_("Wins in each game")), small(" · ".join(each))] if stats.by_game else []


def _head_to_head(names: tuple[str, str], record: HeadToHead) -> str:
    if not sum(record):
        return _("You have no finished deal in common yet. Try /daily or /challenge.")
    return ngettext(
        "On {count} deal that you both played: {one} **{ahead}**, {other} **{behind}**, "
        "level **{level}**.",
        "On {count} deals that you both played: {one} **{ahead}**, {other} **{behind}**, "
        "level **{level}**.",
        sum(record),
        one=plain(names[0]),
        other=plain(names[1]),
        **{name: numeral(count) for name, count in record._asdict().items()},
    )


def _side_by_side(names: tuple[str, str], left: _Lines, right: _Lines) -> str:
    """Each label follows its two figures, where it is free to wrap. A code block is cut off."""
    rows = [(a, b, label) for (label, a), (_label, b) in zip(left, right, strict=True)]
    width = max(_CELL_WIDTH, *(len(figure) for row in rows for figure in row[:2]))
    heading = " ".join(_cell(one_line(name).replace("`", "'"), width) for name in names)
    lines = (f"{_cell(a, width)} {_cell(b, width)} {label}" for a, b, label in rows)
    return "\n".join((heading, *lines))


def _cell(words: str, width: int) -> str:
    """Cut or padded to `width` fixed-width letters, with spaces that Discord does not trim."""
    while _letters_wide(words) > width:
        words = words.removesuffix("…")[:-1] + "…"
    return f"`{_NO_BREAK_SPACE * (width - _letters_wide(words))}{isolated(words)}`"


def _letters_wide(words: str) -> int:
    visible = (each for each in words if unicodedata.category(each) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in visible)
