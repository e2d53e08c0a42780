"""/challenge, and the buttons of its messages."""

import discord
from discord import app_commands

from bot.chat.announcer import Announcer
from bot.chat.challenge_text import challenge_message, offer, where_it_stands
from bot.chat.controls import AnswerChallenge, PlayChallenge, Reply, ShowResult
from bot.chat.exchange import Exchange
from bot.chat.feature import GAME_CHOICES, command, on
from bot.chat.features.entering import Entering
from bot.model.events import Event, Outcome
from bot.play.accounts import Accounts
from bot.play.challenges import Challenges, UnderWayError
from bot.play.refusals import Refusal, RefusedError
from bot.play.servers import Servers
from engine import GAMES
from engine.language import N_, _


class Challenging:
    def __init__(
        self,
        challenges: Challenges,
        servers: Servers,
        accounts: Accounts,
        entering: Entering,
        announcer: Announcer,
    ) -> None:
        self._challenges, self._servers, self._accounts = challenges, servers, accounts
        self._entering, self._announcer = entering, announcer

    @command("challenge", N_("Play one fresh deal against a member, each in your own time."))
    @app_commands.describe(member=N_("Who to challenge."), game=N_("By default, Bisley."))
    @app_commands.choices(game=GAME_CHOICES)
    async def challenge(
        self, exchange: Exchange, member: discord.User, game: str = "bisley"
    ) -> None:
        if member.bot:
            await exchange.tell(_("Bots don't play. Challenge a person."))
            return
        player, rival = exchange.player, exchange.as_player(member)
        try:
            await self._challenges.require_none_between(player, rival)
            await self._servers.require_public(exchange.channel)
            challenge = await self._challenges.invite(player, rival, GAMES[game], exchange.channel)
        except UnderWayError as error:
            await exchange.aside(challenge_message(Outcome(error.challenge, (None, None))))
        else:
            await self._post_offer(exchange, challenge)

    @on(AnswerChallenge)
    async def answer(self, exchange: Exchange, tap: AnswerChallenge) -> None:
        player, tapped = exchange.player, exchange.tapped
        challenge = (await self._challenges.outcome(tap.challenge_id)).event
        if tapped and not tapped.is_private and not challenge.message:
            await self._challenges.note_posted(challenge, tapped.id)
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
        outcome = await self._challenges.outcome(tap.challenge_id)
        if (
            exchange.tapped
            and exchange.tapped.id == outcome.event.message
            and not outcome.event.is_live
        ):
            await self._announcer.refresh_offer(exchange, tap.challenge_id)
        else:
            await exchange.tell(where_it_stands(outcome))

    async def _post_offer(self, exchange: Exchange, challenge: Event) -> None:
        try:
            sent = await exchange.post(offer(challenge), private=False)
            if sent.is_private:
                raise RefusedError(Refusal.REPLIES_ARE_PRIVATE)
        except Exception:
            await self._challenges.withdraw(challenge)
            raise
        await self._challenges.note_posted(challenge, sent.id)
