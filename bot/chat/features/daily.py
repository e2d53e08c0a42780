"""/daily, and the Share and Standings buttons of a finished one."""

from discord import ButtonStyle, app_commands

from bot.chat.announcer import standing_line
from bot.chat.board import show_board
from bot.chat.exchange import Exchange
from bot.chat.feature import GAME_CHOICES, Feature
from bot.chat.membership import STANDINGS_SHOWN
from bot.chat.widgets import Message, button, control_id, row, text
from bot.chat.wording import count, plain, score
from bot.play.errors import RefusedError
from engine import GAMES

feature = Feature()
_PROGRESS_SQUARES = 10


@feature.command("daily", "Today's deal: the same for everyone, one attempt.")
@app_commands.describe(game="By default, Bisley.")
@app_commands.choices(game=GAME_CHOICES)
async def daily(exchange: Exchange, game: str = "bisley") -> None:
    await play_daily(exchange, game)


@feature.control("daily")
async def play_daily(exchange: Exchange, game: str) -> None:
    await show_board(exchange, await exchange.parlour.daily.sit_down(exchange.visitor, GAMES[game]))


@feature.control("share")
async def share(exchange: Exchange, attempt_id: str) -> None:
    attempt = await exchange.parlour.ledger.own(exchange.visitor, attempt_id)
    if not await exchange.is_public_here():
        raise RefusedError("This server keeps solitaire to other channels. Run /daily in one.")
    home = attempt.game.cards_home(attempt.position)
    filled = home * _PROGRESS_SQUARES // attempt.game.pack.size
    streak = await exchange.parlour.daily.streak(attempt.player)
    words = text(
        f"**{attempt.game.name} daily {attempt.event}**",
        "🟩" * filled + "⬜" * (_PROGRESS_SQUARES - filled),
        f"{plain(exchange.visitor.name)} {score(attempt)}. Streak: {count(streak, 'day')}.",
    )
    play = button("Play today's", control_id("daily", attempt.game.id), ButtonStyle.success)
    await exchange.post(Message([words, row(play)]), private=False)


@feature.control("standings")
async def standings(exchange: Exchange, attempt_id: str) -> None:
    attempt = await exchange.parlour.ledger.own(exchange.visitor, attempt_id)
    guild = exchange.visitor.guild
    if guild is None:
        raise RefusedError("Standings rank the members of a server. Run /daily in one to see them.")
    by_game = await exchange.client.membership.daily_standings(guild, attempt.event)
    ranked = by_game.get(attempt.game, [])
    top, rest = ranked[:STANDINGS_SHOWN], ranked[STANDINGS_SHOWN:]
    own = [standing for standing in rest if standing.attempt.player == attempt.player]
    words = text(
        f"## {attempt.game.name} daily {attempt.event}",
        f"-# {count(len(ranked), 'member')} finished. A win, then fewest assists, moves, time.",
        *map(standing_line, top + own),
    )
    await exchange.aside(Message([words]))
