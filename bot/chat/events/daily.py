"""/daily: today's deal, sharing a result, and the days that are over."""

from datetime import date

from discord import ButtonStyle, app_commands

from bot.chat.coach.replays import Replays
from bot.chat.events.entering import Entering
from bot.chat.events.news import NewsBearer
from bot.chat.events.sharing import shared_result
from bot.chat.events.typed_days import days_meant, days_suggested
from bot.chat.games.starting import Starting
from bot.chat.parts import controls
from bot.chat.parts.phrases import (
    daily_title,
    date_in_full,
    day_name,
    deal_name,
    hidden_name,
    how_scores_work,
    one_line,
    plain,
    standing_line,
    timestamp,
)
from bot.chat.parts.widgets import MENU_LENGTH, Message, button, row, rows, small, text
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import GAME_CHOICES, command, on, suggests
from bot.chat.plumbing.membership import STANDINGS_SHOWN, Membership
from bot.model.deals import DealRequest
from bot.model.players import Player
from bot.model.times import day_before
from bot.play.events.daily import Caveat, Daily, DayResults
from bot.play.events.streaks import Streaks
from bot.play.games.saves import Saves
from bot.play.refusals import Refusal, RefusedError
from bot.play.servers import Servers
from engine import GAMES, Game
from engine.language import N_, _, ngettext
from engine.notation.grammar import excerpt

_CAVEATS = {
    Caveat.YESTERDAYS: N_("This is yesterday's. Once it is over, `/daily` opens today's."),
    Caveat.OTHER_GAME: N_("This server's season counts only {game}: `/daily` opens it."),
    Caveat.HIDDEN: N_(
        "You hide your stats, so you can't win this season. `/settings` changes that."
    ),
    Caveat.EXCLUDED: N_("A manager has taken you out of this server's rankings."),
}
_NAME_ON_A_BUTTON = 16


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
        streaks: Streaks,
        news: NewsBearer,
    ) -> None:
        self._daily, self._saves, self._servers = daily, saves, servers
        self._membership, self._entering = membership, entering
        self._starting, self._replays = starting, replays
        self._streaks, self._news = streaks, news

    @command("daily", N_("Today's deal: the same for everyone, one attempt."))
    @app_commands.describe(
        game=N_("By default, this server's daily game."),
        day=N_("A day, to see its standings. A past one has replays, and can be practised."),
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def daily(
        self, exchange: Exchange, game: str | None = None, day: str | None = None
    ) -> None:
        player, chosen = exchange.player, GAMES.get(game or "")
        if day is None:
            await self._play(exchange, chosen)
            return
        today = await self._today(exchange)
        meant = days_meant(day, today)
        if len(meant) == 1:
            found = await self._membership.day(player, meant[0].isoformat(), chosen)
            await exchange.aside(_page(exchange.player, found))
        elif meant:
            await exchange.aside(_which_day(meant, chosen))
        else:
            said, example = plain(excerpt(day)), day_before(today.isoformat())
            await exchange.tell(
                _(
                    "“{day}” isn't a day. Pick one from the list, or type it like {example}.",
                    day=said,
                    example=example,
                )
            )

    @suggests("daily", "day")
    async def suggest_days(self, exchange: Exchange, typed: str) -> list[app_commands.Choice[str]]:
        today = await self._today(exchange)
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
        streak = await self._streaks.up_to(attempt.player, attempt.day)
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
        found = await self._membership.day(exchange.player, attempt.day.date, attempt.game)
        await exchange.aside(_page(exchange.player, found))

    @on(controls.ShowDay)
    async def show_day(self, exchange: Exchange, tap: controls.ShowDay) -> None:
        found = await self._membership.day(exchange.player, tap.day, tap.game)
        is_own_page = exchange.tapped and exchange.tapped.is_private
        await (exchange.replace if is_own_page else exchange.aside)(_page(exchange.player, found))

    @on(controls.PractiseDay)
    async def practise(self, exchange: Exchange, tap: controls.PractiseDay) -> None:
        number = await self._daily.past_deal(exchange.player, tap.day, tap.game)
        await self._starting.deal(exchange, tap.game, DealRequest(number, is_practice=True))

    @on(controls.ShowDaysBestLine)
    async def best_line(self, exchange: Exchange, tap: controls.ShowDaysBestLine) -> None:
        await exchange.acknowledge(thinking=True)
        number = await self._daily.past_deal(exchange.player, tap.day, tap.game)
        again = controls.PractiseDay(tap.day, tap.game)
        await self._replays.show_best_known(exchange, tap.game, number, again)

    @on(controls.WatchPodium)
    async def watch(self, exchange: Exchange, tap: controls.WatchPodium) -> None:
        await exchange.acknowledge(thinking=True)
        place = await self._daily.on_the_podium(exchange.player, tap.day, tap.game, tap.player)
        title = f"**{daily_title(tap.game, tap.day)}**\n{standing_line(place)}"
        again = controls.PractiseDay(tap.day, tap.game)
        await self._replays.show_game(exchange, place.attempt, title, again)

    async def _today(self, exchange: Exchange) -> date:
        return date.fromisoformat((await self._daily.today(exchange.player)).date)

    async def _play(self, exchange: Exchange, game: Game | None) -> None:
        player, note = exchange.player, None
        attempt = await self._daily.play(player, game)
        if caveat := await self._daily.caveat(player, attempt):
            note = _(_CAVEATS[caveat], game=_((await self._daily.game_today(player)).name))
        await self._entering.show(exchange, attempt, note)
        # Some members only ever tap Play.
        await self._news.give_news(exchange)


def _day_label(day: date, today: date) -> str:
    return day_name(day.isoformat()) if day.year == today.year else date_in_full(day)


def _which_day(days: list[date], game: Game | None) -> Message:
    buttons = [button(date_in_full(day), controls.ShowDay(day.isoformat(), game)) for day in days]
    return Message([text(_("Which day do you mean?")), *rows(buttons)])


def _page(reader: Player, found: DayResults) -> Message:
    day, game, ranked, event = found.day.date, found.game, found.standings, found.event
    lines, buttons, replays = [f"## {daily_title(game, day)}"], [], []
    if found.is_today:
        buttons.append(button(_("Play"), controls.PlayDaily(game), ButtonStyle.success))
    if not found.is_over:
        lines.append(_("So far. It closes {when}.", when=timestamp((event or found.day).deadline)))
    elif event and event.deal:
        lines.append(_("Final standings, {deal}.", deal=deal_name(event.deal.number)))
        buttons.append(button(_("Practise"), controls.PractiseDay(day, game), ButtonStyle.success))
        buttons.append(button(_("Best line"), controls.ShowDaysBestLine(day, game)))
        played = [each.attempt.id for each in ranked if each.attempt.player == reader.id]
        buttons += [button(_("Review"), controls.Review(each)) for each in played]
        for _rank, name, made in found.podium:
            label = one_line(name)[:_NAME_ON_A_BUTTON] or hidden_name()
            replays.append(button(label, controls.WatchPodium(day, game, made.player), emoji="▶️"))
    else:
        lines.append(_("Nobody asked for that day's deal, so there was none."))
    own = [each for each in ranked[STANDINGS_SHOWN:] if each.attempt.player == reader.id]
    lines += map(standing_line, ranked[:STANDINGS_SHOWN] + own)
    if event and reader.guild:
        finished = ngettext("{count} member finished.", "{count} members finished.", len(ranked))
        scoring = how_scores_work(event.is_scored, allows_slips=event.allows_slips)
        lines.append(small(f"{finished} {scoring}"))
    buttons.append(button(_("Day before"), controls.ShowDay(day_before(day), game)))
    return Message([text(*lines), *rows(replays), row(*buttons)])
