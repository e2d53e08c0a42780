"""/leaderboard."""

from collections.abc import Callable
from typing import NamedTuple

from discord import app_commands

from bot.chat.controls import LeaderboardPage
from bot.chat.exchange import Exchange
from bot.chat.feature import GAME_CHOICES, command, on
from bot.chat.membership import Membership
from bot.chat.widgets import Item, Message, button, row, small, text
from bot.chat.wording import clock_time, game_name, moves, plain
from bot.model.stats import (
    GAMES_FOR_PERCENTAGE,
    PAGE_SIZE,
    PERCENT,
    Leaderboard,
    Measure,
    Page,
    Placing,
)
from bot.model.times import SECOND, Period
from bot.play.accounts import Accounts
from bot.play.lobby import Lobby
from bot.play.results import Results
from bot.play.servers import Servers
from engine import GAMES
from engine.language import N_, _, ngettext, numeral

_MEMBER_CHECKS = 3


class _Column(NamedTuple):
    title: str
    covers: str
    show: Callable[[int], str]


_IN_A_CLEAN_WIN = N_("In a clean win, on deals the bot chose.")
_COLUMNS = {
    Measure.CLEAN_WINS: _Column(
        N_("clean wins"), N_("Wins with no assists, on deals the bot chose."), numeral
    ),
    Measure.WINS: _Column(
        N_("wins"), N_("Wins with or without assists, on deals the bot chose."), numeral
    ),
    Measure.PERCENTAGE: _Column(
        N_("win percentage"),
        N_("Clean wins out of at least {games} games, on deals the bot chose."),
        lambda share: f"{share / PERCENT:.1f}%",
    ),
    Measure.STREAK: _Column(
        N_("streak"), N_("Most clean wins in a row, on deals the bot chose."), numeral
    ),
    Measure.MOVES: _Column(N_("fewest moves"), _IN_A_CLEAN_WIN, moves),
    Measure.TIME: _Column(N_("best time"), _IN_A_CLEAN_WIN, lambda s: clock_time(s * SECOND)),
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
        membership: Membership,
    ) -> None:
        self._results, self._lobby, self._accounts = results, lobby, accounts
        self._servers, self._membership = servers, membership

    @command("leaderboard", N_("Who leads in this server."))
    @app_commands.describe(
        game=N_("By default, all games together."),
        by=N_("By default, clean wins."),
        period=N_("By default, all time."),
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
        by: str = Measure.CLEAN_WINS.value,
        period: str = Period.ALL.value,
    ) -> None:
        chosen = GAMES[game] if game else None
        if chosen is None and Measure(by).needs_a_game:
            chosen = await self._lobby.usual_game(exchange.player)
        message = await self._message(exchange, Leaderboard(chosen, Measure(by), Period(period)))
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
        page = await self._results.leaderboard(player, which)
        for _check in range(_MEMBER_CHECKS):
            shown = {placing.player for placing in page.placings} - {player.id}
            if not await self._membership.note_departures(player.guild, shown):
                break
            page = await self._results.leaderboard(player, which)
        if which.page and not page.placings:
            return await self._message(exchange, which._replace(page=0))
        items = [text(*_lines(which, page))]
        if page.own is None and (await self._accounts.preferences(player.id)).hidden:
            how = _("You have hidden your stats. /settings can put you back on it.")
            items.append(text(small(how)))
        if page.entrants > PAGE_SIZE:
            items.append(_page_buttons(player.id, which, page))
        return Message(items)


def _page_buttons(caller: int, which: Leaderboard, page: Page) -> Item:
    def to(index: int) -> LeaderboardPage:
        return LeaderboardPage(caller, *which._replace(page=index))

    is_last = (which.page + 1) * PAGE_SIZE >= page.entrants
    return row(
        button(_("Previous"), to(which.page - 1), disabled=not which.page),
        button(_("Next"), to(which.page + 1), disabled=is_last),
    )


def _lines(which: Leaderboard, page: Page) -> list[str]:
    column = _COLUMNS[which.measure]

    def line(placing: Placing) -> str:
        entry = f"`#{placing.rank}` {plain(placing.name)} · **{column.show(placing.score)}**"
        return _("{entry} ← you", entry=entry) if placing == page.own else entry

    ranked = ngettext("{count} member ranked.", "{count} members ranked.", page.entrants)
    lines = [
        f"## {game_name(which.game)} · {_(column.title)} · {_(_PERIODS[which.period])}",
        small(f"{_(column.covers, games=GAMES_FOR_PERCENTAGE)} {ranked}"),
        *map(line, page.placings),
    ]
    if page.own is None:
        lines.append(_("You aren't on it yet.") if page.placings else _("Nobody is on it yet."))
    elif page.own not in page.placings:
        lines += ["…", line(page.own)]
    return lines
