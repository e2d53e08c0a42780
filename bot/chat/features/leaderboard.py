"""/leaderboard."""

from collections.abc import Callable
from typing import NamedTuple

from discord import app_commands

from bot.chat.exchange import Exchange
from bot.chat.feature import GAME_CHOICES, Feature
from bot.chat.widgets import Message, button, control_id, row, text
from bot.chat.wording import clock_time, count, game_name, plain
from bot.play.results import Ranking
from bot.play.times import SECOND, Period
from bot.store.leaderboards import GAMES_FOR_PERCENTAGE, PAGE_SIZE, PERCENT, Measure, Page, Placing
from engine import GAMES

feature = Feature()
_MEMBER_CHECKS = 3


class _Column(NamedTuple):
    title: str
    covers: str
    show: Callable[[int], str]


_COLUMNS = {
    Measure.CLEAN_WINS: _Column("clean wins", "Wins with no assists", "{:,}".format),
    Measure.WINS: _Column("wins", "Wins with or without assists", "{:,}".format),
    Measure.PERCENTAGE: _Column(
        "win percentage",
        f"Clean wins out of at least {GAMES_FOR_PERCENTAGE} games",
        lambda share: f"{share / PERCENT:.1f}%",
    ),
    Measure.STREAK: _Column("streak", "Most clean wins in a row", "{:,}".format),
    Measure.MOVES: _Column("fewest moves", "In a clean win", lambda moves: count(moves, "move")),
    Measure.TIME: _Column("best time", "In a clean win", lambda s: clock_time(s * SECOND)),
}
_PERIODS = {Period.WEEK: "this week", Period.MONTH: "this month", Period.ALL: "all time"}


@feature.command("leaderboard", "Who leads in this server.")
@app_commands.describe(
    game="By default, all games together.",
    by="By default, clean wins.",
    period="By default, all time.",
)
@app_commands.choices(
    game=GAME_CHOICES,
    by=[app_commands.Choice(name=c.title, value=m.value) for m, c in _COLUMNS.items()],
    period=[app_commands.Choice(name=name, value=p.value) for p, name in _PERIODS.items()],
)
async def leaderboard(
    exchange: Exchange,
    game: str | None = None,
    by: str = Measure.CLEAN_WINS.value,
    period: str = Period.ALL.value,
) -> None:
    chosen = GAMES[game] if game else None
    if chosen is None and by in (Measure.MOVES, Measure.TIME):
        # A record across games would only find the shortest game.
        chosen = await exchange.parlour.lobby.usual_game(exchange.visitor)
    message = await _message(exchange, Ranking(chosen, Measure(by), Period(period)))
    await exchange.post_look_up(message)


@feature.control("ranks")
async def turn_page(
    exchange: Exchange, caller: str, game: str, by: str, period: str, index: str
) -> None:
    message = await _message(
        exchange, Ranking(GAMES.get(game), Measure(by), Period(period), int(index))
    )
    if int(caller) == exchange.visitor.id:
        await exchange.replace(message)
    else:
        await exchange.aside(message)


async def _message(exchange: Exchange, ranking: Ranking) -> Message:
    results = exchange.parlour.results
    page = await results.leaderboard(exchange.visitor, ranking)
    for _ in range(_MEMBER_CHECKS):
        shown = {placing.player for placing in page.placings} - {exchange.visitor.id}
        if not await exchange.client.membership.note_departures(exchange.visitor.guild, shown):
            break
        page = await results.leaderboard(exchange.visitor, ranking)
    if ranking.page and not page.placings:
        return await _message(exchange, ranking._replace(page=0))
    items = [text(*_lines(ranking, page))]
    if page.own is None and (await exchange.preferences()).hidden:
        items.append(text("-# You have hidden your figures. /settings can put you back on it."))
    if page.entrants > PAGE_SIZE:
        game = ranking.game.id if ranking.game else None
        which = (exchange.visitor.id, game, ranking.measure, ranking.period)
        is_last = (ranking.page + 1) * PAGE_SIZE >= page.entrants
        previous, following = (control_id("ranks", *which, ranking.page + by) for by in (-1, 1))
        items.append(
            row(
                button("Previous", previous, disabled=not ranking.page),
                button("Next", following, disabled=is_last),
            )
        )
    return Message(items)


def _lines(ranking: Ranking, page: Page) -> list[str]:
    column = _COLUMNS[ranking.measure]

    def line(placing: Placing) -> str:
        you = " ← you" if placing == page.own else ""
        return f"`#{placing.rank}` {plain(placing.name)} · **{column.show(placing.score)}**{you}"

    lines = [
        f"## {game_name(ranking.game)} · {column.title} · {_PERIODS[ranking.period]}",
        f"-# {column.covers}, on deals the bot chose. {count(page.entrants, 'member')} ranked.",
        *map(line, page.placings),
    ]
    if page.own is None:
        lines.append("You aren't on it yet." if page.placings else "Nobody is on it yet.")
    elif page.own not in page.placings:
        lines += ["…", line(page.own)]
    return lines
