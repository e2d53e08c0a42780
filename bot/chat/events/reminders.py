"""The private reminder that a streak is about to end, for those who ask for it."""

import discord
from discord import ButtonStyle

from bot.chat.parts.controls import PlayTodaysDaily, SwitchReminder
from bot.chat.parts.phrases import timestamp
from bot.chat.parts.widgets import Item, Message, button, row, text
from bot.chat.plumbing.delivery import UndeliveredError
from bot.chat.plumbing.exchange import Exchange
from bot.chat.plumbing.feature import on
from bot.chat.plumbing.languages import LanguageChoices
from bot.chat.plumbing.outbox import Outbox
from bot.chat.plumbing.poster import Poster
from bot.model.events.news import News, NewsKind
from bot.model.events.streaks import REMINDER_HOUR
from bot.model.times import DAY, HOUR
from bot.model.todos import Todo
from bot.play.accounts.account import Accounts
from bot.play.events.streaks import Streaks
from bot.play.news import Newsdesk
from engine.language import _, ngettext, speaking


class Reminders:
    def __init__(
        self,
        client: discord.Client,
        outbox: Outbox,
        poster: Poster,
        languages: LanguageChoices,
        streaks: Streaks,
        accounts: Accounts,
        news: Newsdesk,
    ) -> None:
        self._client, self._outbox, self._poster, self._languages = (
            client,
            outbox,
            poster,
            languages,
        )
        self._streaks, self._accounts, self._news = streaks, accounts, news

    @on(SwitchReminder)
    async def switch(self, exchange: Exchange, tap: SwitchReminder) -> None:
        language = exchange.player.language
        await self._accounts.prefer(exchange.player.id, reminder=tap.to, reminder_language=language)
        if not tap.to:
            await exchange.tell(_("No more reminders. /settings can bring them back."))
            return
        words = _(
            "I'll send you a direct message {hours} hours before your streak would end.",
            hours=DAY // HOUR - REMINDER_HOUR,
        )
        await exchange.aside(Message([text(words), row(_stop_button())]))

    async def remind(self, todo: Todo) -> None:
        player, streak = int(todo.subject), await self._streaks.about_to_end(todo)
        if not (streak and streak.last_chance):
            return
        with speaking(await self._languages.of_player(player)):
            message = _reminder(streak.days, streak.last_chance.end)
        try:
            direct = await self._outbox.ask(
                player, lambda: self._client.create_dm(discord.Object(player))
            )
            await self._poster.post(todo, direct.id, message)
        except UndeliveredError as error:
            if not error.is_final:
                raise
            await self._accounts.prefer(player, reminder=False)
            await self._news.add(News(player, 0, NewsKind.REMINDERS_STOPPED))


def _reminder(days: int, ends: int) -> Message:
    words = ngettext(
        "🔥 Your streak of **{count} day** ends {when}. Win today's daily to keep it.",
        "🔥 Your streak of **{count} days** ends {when}. Win today's daily to keep it.",
        days,
        when=timestamp(ends),
    )
    play = button(_("Play today's"), PlayTodaysDaily(), ButtonStyle.success)
    return Message([text(words), row(play, _stop_button())])


def _stop_button() -> Item:
    return button(_("Stop reminders"), SwitchReminder(to=False))
