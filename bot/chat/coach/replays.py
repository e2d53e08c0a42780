"""Replay and the best line. Each takes a while, so it is acknowledged first."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.parts.control_ids import Control
from bot.chat.parts.controls import Practise, Replay, ShowBestLine
from bot.chat.parts.painter import Painter, look_of
from bot.chat.parts.phrases import deal_name, how_it_went, moves
from bot.chat.parts.scenes import Scene
from bot.chat.parts.widgets import Message, button, illustrated, row, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import on
from bot.model.games.attempts import Summary
from bot.play.accounts.account import Accounts
from bot.play.games.reviews import Reviews
from bot.play.games.saves import Saves
from engine import Game, Move, Position
from engine.language import _, ngettext
from engine.solver import Solution


class _Film(NamedTuple):
    title: str
    game: Game
    start: Position
    steps: Sequence[Sequence[Move]]
    again: Control


class Replays:
    def __init__(
        self, saves: Saves, reviews: Reviews, accounts: Accounts, painter: Painter
    ) -> None:
        self._saves, self._reviews, self._accounts, self._painter = (
            saves,
            reviews,
            accounts,
            painter,
        )

    @on(Replay)
    async def replay(self, exchange: Exchange, tap: Replay) -> None:
        await exchange.acknowledge(thinking=True)
        attempt = await self._saves.past(exchange.player, tap.attempt_id)
        title = f"{_title(attempt.game, attempt.number)} · {how_it_went(attempt)}"
        await self.show_game(exchange, attempt, title, Practise(attempt.id))

    async def show_game(
        self, exchange: Exchange, past: Summary, title: str, again: Control
    ) -> None:
        steps = [step.moves for step in await self._saves.history(past)]
        await self._show(
            exchange, _Film(title, past.game, past.game.deal(past.number), steps, again)
        )

    @on(ShowBestLine)
    async def best_line(self, exchange: Exchange, tap: ShowBestLine) -> None:
        await exchange.acknowledge(thinking=True)
        again = Practise(tap.attempt_id)
        if tap.page is None:
            attempt, best = await self._reviews.best_line(exchange.player, tap.attempt_id)
            await self._show(exchange, _best(attempt.game, attempt.number, best, again))
            return
        page = await self._reviews.page(exchange.player, tap.attempt_id, tap.page)
        title, steps = _("The winning line, played out:"), [t.moves for t in page.moment.line]
        await self._show(exchange, _Film(title, page.attempt.game, page.position, steps, again))

    async def show_best_known(
        self, exchange: Exchange, game: Game, number: int, again: Control
    ) -> None:
        best = await self._reviews.best_known(game, number)
        await self._show(exchange, _best(game, number, best, again))

    async def _show(self, exchange: Exchange, film: _Film) -> None:
        cannot = text(_("I can't attach pictures in this channel. Try again in a DM with me."))
        if not exchange.can_upload:
            await exchange.aside(Message([cannot]))
            return
        look = look_of(await self._accounts.preferences(exchange.player.id))
        animation = await self._painter.animate(Scene(film.game.id, film.start, look), film.steps)
        alt = ngettext(
            "An animation of {count} move in {game}.",
            "An animation of {count} moves in {game}.",
            sum(map(len, film.steps)),
            game=_(film.game.name),
        )
        again = row(button(_("Try this deal"), film.again))
        message = illustrated(text(film.title), "replay.gif", animation, alt, [again])
        message.without_uploads = lambda: Message([cannot])
        await exchange.aside(message)


def _best(game: Game, number: int, best: Solution, again: Control) -> _Film:
    which = _("the best line") if best.is_shortest else _("the best line known")
    title = " · ".join((_title(game, number), which, moves(len(best.line))))
    return _Film(title, game, game.deal(number), [[move] for move in best.line], again)


def _title(game: Game, number: int) -> str:
    return f"**{_(game.name)}** · {deal_name(number)}"
