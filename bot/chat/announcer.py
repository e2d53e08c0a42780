"""Messages that answer no command: results of challenges and of each day."""

import logging

import discord

from bot.chat.challenge_text import challenge_news
from bot.chat.exchange import UNDELIVERED, Exchange
from bot.chat.membership import STANDINGS_SHOWN, Membership
from bot.chat.widgets import Message, text
from bot.chat.wording import count, plain, score
from bot.play.duels import Outcome
from bot.play.parlour import Parlour
from bot.play.ranking import Standing

log = logging.getLogger(__name__)

# Shared among the games played that day, to stay within a message's 4,000 characters.
_LINES_PER_DAY = 22


class Announcer:
    def __init__(self, client: discord.Client, parlour: Parlour, membership: Membership) -> None:
        self._client, self._parlour, self._membership = client, parlour, membership

    async def announce_what_is_due(self) -> None:
        async for results in self._parlour.daily.results_to_post():
            by_game = await self._membership.daily_standings(results.guild, results.day)
            lines = [f"## Daily results for {results.day}"]
            for game, standings in by_game.items():
                number, players = standings[0].attempt.number, count(len(standings), "player")
                lines.append(f"**{game.name}** · deal {number} · {players}")
                shown = min(STANDINGS_SHOWN, _LINES_PER_DAY // len(by_game))
                lines += map(standing_line, standings[:shown])
            if by_game:
                await self._post(results.channel, Message([text(*lines)]))
        for outcome in await self._parlour.duels.settle_due():
            await self._announce(outcome)

    async def settle(self, challenge_id: str) -> None:
        if outcome := await self._parlour.duels.settle(challenge_id):
            await self._announce(outcome)

    async def catch_up(self, exchange: Exchange) -> None:
        """Tell a player of a challenge accepted, or a result that could not be posted."""
        for outcome in await self._parlour.duels.owed_to(exchange.visitor.id):
            await exchange.aside(challenge_news(outcome))
            await self._parlour.duels.mark_told(outcome, [exchange.visitor.id])

    async def _announce(self, outcome: Outcome) -> None:
        if await self._post(outcome.challenge.channel, challenge_news(outcome)):
            await self._parlour.duels.mark_told(outcome, outcome.challenge.players)

    async def _post(self, channel: int, message: Message) -> bool:
        try:
            await self._client.get_partial_messageable(channel).send(view=message.view())
        except UNDELIVERED as error:
            log.warning("Could not post in channel %s: %s", channel, error)
            return False
        return True


def standing_line(standing: Standing) -> str:
    return f"`#{standing.rank}` {plain(standing.name)}: {score(standing.attempt)}"
