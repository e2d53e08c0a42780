"""/daily, and the Share and Standings buttons of a finished one."""

from discord import ButtonStyle, app_commands

from bot.chat.controls import PlayDaily, Share, ShowStandings
from bot.chat.delivery import UndeliveredError
from bot.chat.exchange import Exchange
from bot.chat.feature import GAME_CHOICES, command, on
from bot.chat.features.entering import Entering
from bot.chat.membership import STANDINGS_SHOWN, Membership
from bot.chat.widgets import Message, button, row, small, text
from bot.chat.wording import plain, score, standing_line
from bot.model.attempts import Attempt
from bot.play.daily import Daily
from bot.play.saves import Saves
from bot.play.servers import Servers
from engine import GAMES
from engine.language import N_, _, ngettext

_PROGRESS_SQUARES = 10


class Dailies:
    def __init__(
        self,
        daily: Daily,
        saves: Saves,
        servers: Servers,
        entering: Entering,
        membership: Membership,
    ) -> None:
        self._daily, self._saves, self._servers = daily, saves, servers
        self._entering, self._membership = entering, membership

    @command("daily", N_("Today's deal: the same for everyone, one attempt."))
    @app_commands.describe(game=N_("By default, Bisley."))
    @app_commands.choices(game=GAME_CHOICES)
    async def daily(self, exchange: Exchange, game: str = "bisley") -> None:
        await self.play(exchange, PlayDaily(GAMES[game]))

    @on(PlayDaily)
    async def play(self, exchange: Exchange, tap: PlayDaily) -> None:
        await self._entering.show(exchange, await self._daily.play(exchange.player, tap.game))

    @on(Share)
    async def share(self, exchange: Exchange, tap: Share) -> None:
        attempt = await self._saves.own(exchange.player, tap.attempt_id)
        await self._servers.require_public(exchange.channel)
        streak = await self._daily.streak(attempt.player, attempt.event)
        await self._daily.claim_share(attempt, exchange.channel)
        try:
            await exchange.post(_shared(attempt, exchange.player.name, streak), private=False)
        except UndeliveredError as error:
            if not error.may_have_arrived:
                await self._daily.release_share(attempt, exchange.channel)
            raise

    @on(ShowStandings)
    async def standings(self, exchange: Exchange, tap: ShowStandings) -> None:
        attempt = await self._saves.own(exchange.player, tap.attempt_id)
        by_game = await self._membership.daily_standings(exchange.player.guild, attempt.event)
        ranked = by_game.get(attempt.game, [])
        top, rest = ranked[:STANDINGS_SHOWN], ranked[STANDINGS_SHOWN:]
        own = [standing for standing in rest if standing.attempt.player == attempt.player]
        how = ngettext(
            "{count} member finished. A win, then fewest assists, moves, time.",
            "{count} members finished. A win, then fewest assists, moves, time.",
            len(ranked),
        )
        await exchange.tell(f"## {_title(attempt)}", small(how), *map(standing_line, top + own))


def _title(attempt: Attempt) -> str:
    return _("{game} daily {day}", game=_(attempt.game.name), day=attempt.event)


def _shared(attempt: Attempt, name: str, streak: int) -> Message:
    game = attempt.game
    filled = game.cards_home(attempt.position) * _PROGRESS_SQUARES // game.pack.size
    words = text(
        f"**{_title(attempt)}**",
        "🟩" * filled + "⬜" * (_PROGRESS_SQUARES - filled),
        ngettext(
            "{name} {score}. Streak: {count} day.",
            "{name} {score}. Streak: {count} days.",
            streak,
            name=plain(name),
            score=score(attempt),
        ),
    )
    return Message([words, row(button(_("Play today's"), PlayDaily(game), ButtonStyle.success))])
