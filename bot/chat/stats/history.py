"""/history."""

from bot.chat.parts.controls import HistoryPage, OfPastGame, Practise, Replay, Review
from bot.chat.parts.phrases import deal_name, how_it_went, mode_name, timestamp
from bot.chat.parts.widgets import Item, Message, button, row, small, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import command, on
from bot.model.games.attempts import Summary
from bot.model.times import Clock
from bot.play.accounts.results import Results
from engine.language import N_, _
from engine.notation.spelling import capitalised


class History:
    def __init__(self, results: Results, clock: Clock) -> None:
        self._results, self._clock = results, clock

    @command("history", N_("Your past games, to replay or try again."))
    async def history(self, exchange: Exchange) -> None:
        await exchange.aside(await self._page(exchange, 0))

    @on(HistoryPage)
    async def turn_page(self, exchange: Exchange, tap: HistoryPage) -> None:
        await exchange.replace(await self._page(exchange, tap.page))

    async def _page(self, exchange: Exchange, index: int) -> Message:
        games, has_older = await self._results.history(exchange.player.id, index)
        if not games and index:
            return await self._page(exchange, 0)
        if not games:
            return Message([text(_("No finished games yet. Start one with /bisley."))])
        items = [text(_("## Your past games"))]
        for game in games:
            items += _entry(game, self._clock())
        if index or has_older:
            newer = button(_("Newer"), HistoryPage(index - 1), disabled=not index)
            older = button(_("Older"), HistoryPage(index + 1), disabled=not has_older)
            items.append(row(newer, older))
        return Message(items)


def _entry(game: Summary, now: int) -> list[Item]:
    number = game.public_number(now)
    parts = (
        f"**{_(game.game.name)}**",
        mode_name(game.mode),
        deal_name(number)
        if number
        else _("secret until {when}", when=timestamp(game.deadline or now, "f")),
        timestamp(game.ended_at or now),
    )
    offers: dict[str, type[OfPastGame]] = {
        _("Replay"): Replay,
        _("Try this deal"): Practise,
        _("Review"): Review,
    }
    buttons = (button(name, kind(game.id), disabled=not number) for name, kind in offers.items())
    how = small(capitalised(how_it_went(game)))
    return [text(" · ".join(filter(None, parts)), how), row(*buttons)]
