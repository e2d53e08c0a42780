"""/leaderboard."""

from collections.abc import Callable
from typing import NamedTuple

from discord import ButtonStyle, app_commands

from bot.chat.parts.controls import LeaderboardPage, PlayPuzzle, PlayTodaysDaily
from bot.chat.parts.phrases import clock_time, game_name, moves, plain, season_name
from bot.chat.parts.widgets import Item, Message, button, play_button, row, small, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import GAME_CHOICES, command, on
from bot.chat.plumbing.membership import Membership
from bot.model.deals import FIRST_GAME
from bot.model.puzzles import PUZZLES_FOR_RANKING
from bot.model.seasons import DAYS_COUNTED, season_of
from bot.model.stats import (
    GAMES_FOR_PERCENTAGE,
    PAGE_SIZE,
    PERCENT,
    WINS_FOR_PAR,
    Leaderboard,
    Measure,
    Page,
    Placing,
)
from bot.model.times import SECOND, Period, day_before
from bot.play.accounts.account import Accounts
from bot.play.accounts.results import Results
from bot.play.events.seasons import Seasons
from bot.play.games.lobby import Lobby
from bot.play.servers import Servers
from engine import GAMES
from engine.language import N_, _, ngettext, numeral, percentage, signed
from engine.notation.spelling import capitalised


class _Column(NamedTuple):
    title: str
    covers: str
    show: Callable[[int], str]


_IN_A_CLEAN_WIN = N_("In a clean win, on deals the bot chose.")
_COLUMNS = {
    Measure.SEASON: _Column(
        N_("season"), N_("Each member's best {days} daily scores this month."), numeral
    ),
    Measure.CLEAN_WINS: _Column(
        N_("clean wins"), N_("Wins with no assists, on deals the bot chose."), numeral
    ),
    Measure.WINS: _Column(
        N_("wins"), N_("Wins with or without assists, on deals the bot chose."), numeral
    ),
    Measure.PERCENTAGE: _Column(
        N_("clean win percentage"),
        N_("Clean wins out of at least {games} games, on deals the bot chose."),
        lambda share: percentage(share / PERCENT, 1),
    ),
    Measure.STREAK: _Column(
        N_("clean streak"), N_("Most clean wins in a row, on deals the bot chose."), numeral
    ),
    Measure.MOVES: _Column(N_("fewest moves, clean"), _IN_A_CLEAN_WIN, moves),
    Measure.TIME: _Column(
        N_("best time, clean"), _IN_A_CLEAN_WIN, lambda s: clock_time(s * SECOND)
    ),
    Measure.PAR: _Column(
        N_("against par, clean"),
        N_("Moves over par, on average, in at least {wins} clean wins."),
        lambda tenths: signed(tenths / 10, 1),
    ),
    Measure.PUZZLE_RATING: _Column(
        N_("puzzle rating"), N_("After at least {puzzles} rated puzzles."), numeral
    ),
    Measure.PUZZLE_RUN: _Column(
        N_("puzzle run"), N_("Most rated puzzles solved in a row, each at the first try."), numeral
    ),
}
_PERIODS = {
    Period.WEEK: N_("this week"),
    Period.MONTH: N_("this month"),
    Period.ALL: N_("all time"),
}


class Leaderboards:
    def __init__(
        self,
        results: Results,
        lobby: Lobby,
        accounts: Accounts,
        servers: Servers,
        seasons: Seasons,
        membership: Membership,
    ) -> None:
        self._results, self._lobby, self._accounts = results, lobby, accounts
        self._servers, self._seasons, self._membership = servers, seasons, membership

    @command("leaderboard", N_("Who leads in this server."))
    @app_commands.describe(
        game=N_("By default, all games together. A season is of the daily game."),
        by=N_("By default, the season once anyone has scored in it, or else clean wins."),
        period=N_("By default, all time. A season is this month."),
    )
    @app_commands.choices(
        game=GAME_CHOICES,
        by=[app_commands.Choice(name=c.title, value=m.value) for m, c in _COLUMNS.items()],
        period=[app_commands.Choice(name=name, value=p.value) for p, name in _PERIODS.items()],
    )
    async def leaderboard(
        self,
        exchange: Exchange,
        game: str | None = None,
        by: str | None = None,
        period: str | None = None,
    ) -> None:
        chosen, measure = GAMES.get(game or ""), Measure(by or Measure.CLEAN_WINS)
        if not (game or by or period) and await self._seasons.has_begun(exchange.player.guild):
            measure = Measure.SEASON
        if chosen is None and measure.needs_a_game:
            chosen = await self._lobby.usual_game(exchange.player)
        which = Leaderboard(chosen, measure, Period(period or Period.ALL))
        message = await self._message(exchange, which)
        await exchange.post(message, private=not await self._servers.is_public(exchange.channel))

    @on(LeaderboardPage)
    async def turn_page(self, exchange: Exchange, tap: LeaderboardPage) -> None:
        which = Leaderboard(tap.game, tap.measure, tap.period, tap.page)
        message, tapped = await self._message(exchange, which), exchange.tapped
        fits = (tapped and tapped.is_private) or await self._servers.is_public(exchange.channel)
        if fits and tap.caller == exchange.player.id:
            await exchange.replace(message)
        else:
            await exchange.aside(message)

    async def _message(self, exchange: Exchange, which: Leaderboard) -> Message:
        player = exchange.player
        page = await self._membership.of_those_present(
            player.guild,
            lambda: self._results.leaderboard(player, which),
            lambda found: set(found.players) - {player.id},
        )
        if which.page and not page.placings:
            return await self._message(exchange, which._replace(page=0))
        items = [text(*_lines(self._title(which), which, page))]
        if which.measure is Measure.SEASON and player.guild:
            items += await self._season_footer(player.guild)
        if which.measure.is_of_puzzles:
            items.append(row(button(_("Play a puzzle"), PlayPuzzle(), ButtonStyle.success)))
        elif not (page.entrants or which.measure is Measure.SEASON):
            puzzles = LeaderboardPage(player.id, *Leaderboard(measure=Measure.PUZZLE_RATING))
            game = which.game or FIRST_GAME
            items.append(row(play_button(game), button(_("Puzzle rating"), puzzles)))
        if page.own is None and (await self._accounts.preferences(player.id)).hidden:
            how = _("You have hidden your stats. /settings can put you back on it.")
            items.append(text(small(how)))
        if page.entrants > PAGE_SIZE:
            items.append(_page_buttons(player.id, which, page))
        return Message(items)

    def _title(self, which: Leaderboard) -> str:
        if which.measure is Measure.SEASON:
            return _("Season · {month}", month=season_name(self._seasons.current))
        if which.measure.is_of_puzzles:
            return capitalised(_(_COLUMNS[which.measure].title))
        names = game_name(which.game), _(_COLUMNS[which.measure].title), _(_PERIODS[which.period])
        return " · ".join(names)

    async def _season_footer(self, guild: int) -> list[Item]:
        last, items = season_of(day_before(f"{self._seasons.current}-01")), []
        if champions := (await self._seasons.champions(guild, last))[:PAGE_SIZE]:
            names = ", ".join(plain(each.name) for each in champions)
            items.append(
                text(small(_("🏆 {month} went to {names}.", month=season_name(last), names=names)))
            )
        return [*items, row(button(_("Play today's"), PlayTodaysDaily(), ButtonStyle.success))]


def _page_buttons(caller: int, which: Leaderboard, page: Page) -> Item:
    def to(index: int) -> LeaderboardPage:
        return LeaderboardPage(caller, *which._replace(page=index))

    is_last = (which.page + 1) * PAGE_SIZE >= page.entrants
    return row(
        button(_("Previous"), to(which.page - 1), disabled=not which.page),
        button(_("Next"), to(which.page + 1), disabled=is_last),
    )


def _lines(title: str, which: Leaderboard, page: Page) -> list[str]:
    column = _COLUMNS[which.measure]

    def line(placing: Placing) -> str:
        entry = f"`#{placing.rank}` {plain(placing.name)} · **{column.show(placing.score)}**"
        return _("{entry} ← you", entry=entry) if placing == page.own else entry

    ranked = ngettext("{count} member ranked.", "{count} members ranked.", page.entrants)
    covers = _(
        column.covers,
        games=GAMES_FOR_PERCENTAGE,
        wins=WINS_FOR_PAR,
        days=DAYS_COUNTED,
        puzzles=PUZZLES_FOR_RANKING,
    )
    lines = [
        f"## {title}",
        small(f"{covers} {ranked}"),
        *map(line, page.placings),
    ]
    if page.own is None:
        lines.append(_("You aren't on it yet.") if page.placings else _("Nobody is on it yet."))
        if which.measure is Measure.SEASON:
            lines.append(_("To get on it, score in the daily."))
    elif page.own not in page.placings:
        lines += ["…", line(page.own)]
    return lines
