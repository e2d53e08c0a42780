"""/challenge."""

import discord
from discord import app_commands

from bot.chat.board import show_board
from bot.chat.challenge_text import challenge_notice
from bot.chat.exchange import Exchange
from bot.chat.feature import GAME_CHOICES, Feature
from bot.play.errors import RefusedError
from engine import GAMES

feature = Feature()


@feature.command("challenge", "Play one fresh deal against a member, each in your own time.")
@app_commands.describe(member="Who to challenge.", game="By default, Bisley.")
@app_commands.choices(game=GAME_CHOICES)
async def challenge(exchange: Exchange, member: discord.User, game: str = "bisley") -> None:
    duels = exchange.parlour.duels
    if member.bot:
        raise RefusedError("Bots don't play. Challenge a person.")
    if under_way := await duels.between(exchange.visitor.id, member.id):
        await exchange.aside(challenge_notice(under_way))
        return
    if not await exchange.is_public_here():
        raise RefusedError("A challenge has to be seen, and this server keeps them out of here.")
    channel = exchange.interaction.channel_id or 0
    sent = await duels.invite(exchange.visitor, exchange.as_visitor(member), GAMES[game], channel)
    posted = await exchange.post(challenge_notice(sent), private=False, ping=member.id)
    if posted.is_ephemeral():
        await duels.withdraw(sent)
        raise RefusedError("This server shows my replies only to you, so that was withdrawn.")


@feature.control("answer")
async def answer(exchange: Exchange, challenge_id: str, reply: str) -> None:
    parlour, visitor = exchange.parlour, exchange.visitor
    answered = await parlour.duels.answer(visitor, challenge_id, accept=reply == "accept")
    if reply == "never":
        await parlour.accounts.prefer(visitor.id, takes_challenges=False)
    await exchange.replace(challenge_notice(answered))
    if reply == "never":
        await exchange.tell("Nobody can challenge you now. You can change that in /settings.")


@feature.control("duel")
async def play(exchange: Exchange, challenge_id: str) -> None:
    await show_board(
        exchange, await exchange.parlour.duels.sit_down(exchange.visitor, challenge_id)
    )
