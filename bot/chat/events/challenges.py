"""/challenge, and the buttons of its messages."""

import discord
from discord import app_commands

from bot.chat.board.outcome import where_it_stands
from bot.chat.events.announcer import Announcer
from bot.chat.events.entering import Entering
from bot.chat.parts.controls import (
    AnswerChallenge,
    ChallengeAgain,
    PlayChallenge,
    Reply,
    Review,
    ShowResult,
)
from bot.chat.parts.widgets import Message, button, row, text
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import GAME_CHOICES, command, on
from bot.model.audience import Voice
from bot.model.games.attempts import Mode
from bot.model.players import Player
from bot.play.accounts.account import Accounts
from bot.play.events.challenges import Challenges
from bot.play.events.entries import Events
from bot.play.servers import Servers
from engine import GAMES, Game
from engine.language import N_, _


class Challenging:
    def __init__(
        self,
        challenges: Challenges,
        events: Events,
        servers: Servers,
        accounts: Accounts,
        entering: Entering,
        announcer: Announcer,
    ) -> None:
        self._challenges, self._events, self._servers = challenges, events, servers
        self._accounts, self._entering, self._announcer = accounts, entering, announcer

    @command("challenge", N_("Play one fresh deal against a member, each in your own time."))
    @app_commands.describe(member=N_("Who to challenge."), game=N_("By default, Bisley."))
    @app_commands.choices(game=GAME_CHOICES)
    async def challenge(
        self, exchange: Exchange, member: discord.User, game: str = "bisley"
    ) -> None:
        if member.bot:
            await exchange.tell(_("Bots don't play. Challenge a person."))
        else:
            await self._invite(exchange, exchange.as_player(member), GAMES[game])

    @on(ChallengeAgain)
    async def rematch(self, exchange: Exchange, tap: ChallengeAgain) -> None:
        rival, game = await self._challenges.rival_in(exchange.player, tap.challenge_id)
        await self._invite(exchange, rival, game)

    @on(AnswerChallenge)
    async def answer(self, exchange: Exchange, tap: AnswerChallenge) -> None:
        await self._announcer.note_tapped(exchange, tap.challenge_id)
        player, challenge = exchange.player, (await self._events.current(tap.challenge_id)).event
        await self._challenges.answer(player, challenge.id, accept=tap.reply is Reply.ACCEPT)
        refuses_all = tap.reply is Reply.NEVER and player.id in challenge.players[-1:]
        if refuses_all:
            await self._accounts.prefer(player.id, takes_challenges=False)
        await self._announcer.refresh_offer(exchange, challenge.id)
        if refuses_all:
            await exchange.tell(
                _("Nobody can challenge you now. You can change that in /settings.")
            )

    @on(PlayChallenge)
    async def play(self, exchange: Exchange, tap: PlayChallenge) -> None:
        if attempt := await self._challenges.play(exchange.player, tap.challenge_id):
            await self._entering.show(exchange, attempt)
        else:
            await self._announcer.refresh_offer(exchange, tap.challenge_id)

    @on(ShowResult)
    async def result(self, exchange: Exchange, tap: ShowResult) -> None:
        """Of a challenge or a race. Where the bot cannot edit its message, this is what does."""
        outcome = await self._events.current(tap.event_id)
        event, tapped = outcome.event, exchange.tapped
        is_stale_race = event.mode is Mode.RACE and exchange.channel.voice is not Voice.FULL
        is_stale = is_stale_race or not (event.is_live or event.has_a_private_result)
        if tapped and tapped.id == event.message and is_stale:
            await self._announcer.refresh_offer(exchange, event.id)
        else:
            reader = exchange.player.id
            own = [each for each in outcome.attempts if each and each.player == reader]
            is_over = own and not event.is_live and own[0].steps
            review = [row(button(_("Review"), Review(own[0].id)))] if is_over else []
            await exchange.aside(Message([text(where_it_stands(outcome, reader)), *review]))
            if event.has_a_private_result:
                await self._events.mark_told(event, exchange.player.id)

    async def _invite(self, exchange: Exchange, rival: Player, game: Game) -> None:
        await self._challenges.require_none_between(exchange.player, rival)
        await self._servers.require_public(exchange.channel)
        challenge = await self._challenges.invite(exchange.player, rival, game, exchange.channel)
        await self._announcer.post_offer(exchange, challenge)
