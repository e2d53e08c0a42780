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
from bot.model.days import season_before
from bot.model.deals import FIRST_GAME
from bot.model.events.seasons import DAYS_COUNTED
from bot.model.players import Player
from bot.model.puzzles import PUZZLES_FOR_RANKING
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
from bot.model.times import SECOND, Period
from bot.play.accounts.account import Accounts
from bot.play.accounts.results import Results
from bot.play.events.daily import Daily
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
        N_("season"), N_("Each member's best {days} daily scores of the month."), numeral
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
        daily: Daily,
        membership: Membership,
    ) -> None:
        self._results, self._lobby, self._accounts = results, lobby, accounts
        self._servers, self._seasons, self._membership = servers, seasons, membership
        self._daily = daily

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
        if notes := await self._notes(exchange.player, which, has_period=period is not None):
            await exchange.tell(*notes)

    @on(LeaderboardPage)
    async def turn_page(self, exchange: Exchange, tap: LeaderboardPage) -> None:
        which = Leaderboard(tap.game, tap.measure, tap.period, tap.page, tap.season)
        message, tapped = await self._message(exchange, which), exchange.tapped
        fits = (tapped and tapped.is_private) or await self._servers.is_public(exchange.channel)
        if fits and tap.caller == exchange.player.id:
            await exchange.replace(message)
        else:
            await exchange.aside(message)

    async def _message(self, exchange: Exchange, which: Leaderboard) -> Message:
        player = exchange.player
        is_past = False
        if which.measure is Measure.SEASON:
            current = await self._seasons.current(player.guild)
            which = which._replace(season=which.season or current)
            is_past = which.season != current
        page = await self._membership.of_those_present(
            player.guild,
            lambda: self._results.leaderboard(player, which),
            lambda found: set(found.players) - {player.id},
        )
        if which.page and not page.placings:
            return await self._message(exchange, which._replace(page=0))
        items = [text(*_lines(which, page, is_past=is_past))]
        if which.measure is Measure.SEASON and player.guild:
            items += await self._season_footer(player, player.guild, which.season, is_past=is_past)
        if which.measure.is_of_puzzles:
            items.append(row(button(_("Play a puzzle"), PlayPuzzle(), ButtonStyle.success)))
        elif not (page.entrants or which.measure is Measure.SEASON):
            puzzles = LeaderboardPage(player.id, *Leaderboard(measure=Measure.PUZZLE_RATING))
            game = which.game or FIRST_GAME
            items.append(row(play_button(game), button(_("Puzzle rating"), puzzles)))
        if page.entrants > PAGE_SIZE:
            items.append(_page_buttons(player.id, which, page))
        return Message(items)

    async def _notes(self, player: Player, which: Leaderboard, *, has_period: bool) -> list[str]:
        """For the asker alone: options that could not apply, and why they are not on it."""
        notes = []
        if which.measure is Measure.SEASON:
            ours = await self._daily.game_today(player)
            if which.game not in (None, ours) or (has_period and which.period is not Period.MONTH):
                notes.append(
                    _(
                        "A season is one month of this server's daily, {game}. "
                        "For another game or period, pick another `by`.",
                        game=_(ours.name),
                    )
                )
        elif which.measure.is_of_puzzles and (which.game or which.period is not Period.ALL):
            notes.append(_("Puzzles are ranked over all games and all time."))
        if await self._daily.is_excluded(player):
            notes.append(_("A manager has taken you out of this server's rankings."))
        elif (await self._accounts.preferences(player.id)).hidden:
            notes.append(_("You have hidden your stats. /settings can put you back on it."))
        return notes

    async def _season_footer(
        self, player: Player, guild: int, season: str, *, is_past: bool
    ) -> list[Item]:
        won, items = season if is_past else season_before(season), []
        if champions := await self._seasons.champions(guild, won):
            names = [plain(each.name) for each in champions[:PAGE_SIZE]]
            if rest := len(champions[PAGE_SIZE:]):
                names.append(ngettext("{count} more", "{count} more", rest))
            went = _("🏆 {month} went to {names}.", month=season_name(won), names=", ".join(names))
            items.append(text(small(went)))
        buttons = [button(_("Play today's"), PlayTodaysDaily(), ButtonStyle.success)]
        for other, arrow in zip(await self._seasons.around(guild, season), "◀▶", strict=True):
            if other:
                page = LeaderboardPage(
                    player.id, *Leaderboard(measure=Measure.SEASON, season=other)
                )
                buttons.append(
                    button(capitalised(season_name(other)), page, emoji=arrow + "\ufe0f")
                )
        return [*items, row(*buttons)]


def _title(which: Leaderboard) -> str:
    if which.measure is Measure.SEASON:
        month = f"{season_name(which.season)} {which.season[:4]}"
        return _("Season · {month}", month=month)
    if which.measure.is_of_puzzles:
        return capitalised(_(_COLUMNS[which.measure].title))
    names = game_name(which.game), _(_COLUMNS[which.measure].title), _(_PERIODS[which.period])
    return " · ".join(names)


def _page_buttons(caller: int, which: Leaderboard, page: Page) -> Item:
    def to(index: int) -> LeaderboardPage:
        return LeaderboardPage(caller, *which._replace(page=index))

    is_last = (which.page + 1) * PAGE_SIZE >= page.entrants
    return row(
        button(_("Previous"), to(which.page - 1), disabled=not which.page),
        button(_("Next"), to(which.page + 1), disabled=is_last),
    )


def _lines(which: Leaderboard, page: Page, *, is_past: bool) -> list[str]:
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
        f"## {_title(which)}",
        small(f"{covers} {ranked}"),
        *map(line, page.placings),
    ]
    if page.own is None and not is_past:
        lines.append(_("You aren't on it yet.") if page.placings else _("Nobody is on it yet."))
        if which.measure is Measure.SEASON:
            lines.append(_("To get on it, score in the daily."))
    elif page.own and page.own not in page.placings:
        lines += ["…", line(page.own)]
    return lines
