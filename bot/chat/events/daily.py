"""/daily: today's deal, sharing a result, and the days that are over."""

from datetime import date

from discord import ButtonStyle, app_commands

from bot.chat.coach.replays import Replays
from bot.chat.events.entering import Entering
from bot.chat.events.sharing import shared_result
from bot.chat.events.typed_days import days_meant, days_suggested
from bot.chat.games.starting import Starting
from bot.chat.parts import controls
from bot.chat.parts.phrases import (
    daily_title,
    date_in_full,
    day_name,
    deal_name,
    how_scores_work,
    plain,
    standing_line,
)
from bot.chat.parts.widgets import MENU_LENGTH, Message, button, row, rows, small, text
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import GAME_CHOICES, command, on, suggests
from bot.chat.plumbing.membership import STANDINGS_SHOWN, Membership
from bot.model.deals import DealRequest
from bot.model.times import day_before
from bot.play.events.daily import Daily, Day
from bot.play.games.saves import Saves
from bot.play.refusals import Refusal, RefusedError
from bot.play.servers import Servers
from engine import GAMES, Game
from engine.language import N_, _, ngettext
from engine.notation.grammar import excerpt


class Dailies:
    def __init__(
        self,
        daily: Daily,
        saves: Saves,
        servers: Servers,
        membership: Membership,
        entering: Entering,
        starting: Starting,
        replays: Replays,
    ) -> None:
        self._daily, self._saves, self._servers = daily, saves, servers
        self._membership, self._entering = membership, entering
        self._starting, self._replays = starting, replays

    @command("daily", N_("Today's deal: the same for everyone, one attempt."))
    @app_commands.describe(
        game=N_("By default, this server's daily game."),
        day=N_("A past day, to see its standings and best line or to practise it."),
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def daily(
        self, exchange: Exchange, game: str | None = None, day: str | None = None
    ) -> None:
        player, chosen = exchange.player, GAMES.get(game or "")
        today = date.fromisoformat(self._daily.today)
        meant = [today] if day is None else days_meant(day, today)
        if meant == [today]:
            await self._play(exchange, chosen)
        elif len(meant) == 1:
            found = await self._membership.day(player.guild, meant[0].isoformat(), chosen)
            await exchange.aside(self._page(exchange, found))
        elif meant:
            await exchange.aside(_which_day(meant, today, chosen))
        else:
            said, example = plain(excerpt(day or "")), day_before(self._daily.today)
            await exchange.tell(
                _(
                    "“{day}” isn't a day. Pick one from the list, or type it like {example}.",
                    day=said,
                    example=example,
                )
            )

    @suggests("daily", "day")
    async def suggest_days(self, _exchange: Exchange, typed: str) -> list[app_commands.Choice[str]]:
        today = date.fromisoformat(self._daily.today)
        return [
            app_commands.Choice(name=_day_label(day, today), value=day.isoformat())
            for day in days_suggested(typed, today)[:MENU_LENGTH]
        ]

    @on(controls.PlayDaily)
    async def play(self, exchange: Exchange, tap: controls.PlayDaily) -> None:
        await self._play(exchange, tap.game)

    @on(controls.PlayTodaysDaily)
    async def play_the_servers(self, exchange: Exchange, _tap: controls.PlayTodaysDaily) -> None:
        await self._play(exchange, None)

    @on(controls.Share)
    async def share(self, exchange: Exchange, tap: controls.Share) -> None:
        attempt = await self._saves.own(exchange.player, tap.attempt_id)
        await self._servers.require_public(exchange.channel)
        streak = await self._daily.streak(attempt.player, attempt.event)
        steps = await self._saves.history(attempt)
        message = shared_result(attempt, steps, exchange.player.name, streak)
        await self._daily.claim_share(attempt, exchange.channel)
        try:
            await exchange.post(message, private=False)
        except UndeliveredError as error:
            if not error.may_have_arrived:
                await self._daily.release_share(attempt, exchange.channel)
            raise

    @on(controls.ShowStandings)
    async def standings(self, exchange: Exchange, tap: controls.ShowStandings) -> None:
        attempt = await self._saves.own(exchange.player, tap.attempt_id)
        if exchange.player.guild is None:
            raise RefusedError(Refusal.STANDINGS_NEED_A_SERVER)
        found = await self._membership.day(exchange.player.guild, attempt.event, attempt.game)
        await exchange.aside(self._page(exchange, found))

    @on(controls.ShowDay)
    async def show_day(self, exchange: Exchange, tap: controls.ShowDay) -> None:
        found = await self._membership.day(exchange.player.guild, tap.day, tap.game)
        is_own_page = exchange.tapped and exchange.tapped.is_private
        await (exchange.replace if is_own_page else exchange.aside)(self._page(exchange, found))

    @on(controls.PractiseDay)
    async def practise(self, exchange: Exchange, tap: controls.PractiseDay) -> None:
        number = await self._daily.past_deal(tap.day, tap.game)
        await self._starting.deal(exchange, tap.game, DealRequest(number, is_practice=True))

    @on(controls.ShowDaysBestLine)
    async def best_line(self, exchange: Exchange, tap: controls.ShowDaysBestLine) -> None:
        await exchange.acknowledge(thinking=True)
        number = await self._daily.past_deal(tap.day, tap.game)
        again = controls.PractiseDay(tap.day, tap.game)
        await self._replays.show_best_known(exchange, tap.game, number, again)

    async def _play(self, exchange: Exchange, game: Game | None) -> None:
        player, note = exchange.player, None
        if game and player.guild and game is not (ours := await self._daily.game_of(player.guild)):
            note = _(
                "This server's season counts only {game}: `/daily` opens it.", game=_(ours.name)
            )
        await self._entering.show(exchange, await self._daily.play(player, game), note)

    def _page(self, exchange: Exchange, found: Day) -> Message:
        day, game, ranked, is_over, event = found
        lines, buttons = [f"## {daily_title(game, day)}"], []
        if is_over and event and event.deal:
            lines.append(_("Final standings, {deal}.", deal=deal_name(event.deal.number)))
            practise = controls.PractiseDay(day, game)
            buttons.append(button(_("Practise"), practise, ButtonStyle.success))
            buttons.append(button(_("Best line"), controls.ShowDaysBestLine(day, game)))
        elif is_over:
            lines.append(_("Nobody asked for that day's deal, so there was none."))
        own = [
            each for each in ranked[STANDINGS_SHOWN:] if each.attempt.player == exchange.player.id
        ]
        lines += map(standing_line, ranked[:STANDINGS_SHOWN] + own)
        if event and exchange.player.guild:
            finished = ngettext(
                "{count} member finished.", "{count} members finished.", len(ranked)
            )
            scoring = how_scores_work(event.is_scored, allows_slips=event.allows_slips)
            lines.append(small(f"{finished} {scoring}"))
        buttons.append(button(_("Day before"), controls.ShowDay(day_before(day), None)))
        return Message([text(*lines), row(*buttons)])


def _day_label(day: date, today: date) -> str:
    return day_name(day.isoformat()) if day.year == today.year else date_in_full(day)


def _which_day(days: list[date], today: date, game: Game | None) -> Message:
    play = controls.PlayDaily(game) if game else controls.PlayTodaysDaily()
    buttons = (
        button(date_in_full(day), play if day == today else controls.ShowDay(day.isoformat(), game))
        for day in days
    )
    return Message([text(_("Which day do you mean?")), *rows(list(buttons))])
