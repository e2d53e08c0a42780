"""Telling someone, in private, what has happened since they last came."""

from bot.chat.parts import controls
from bot.chat.parts.phrases import day_name
from bot.chat.parts.widgets import Message, button, rows, small, text
from bot.chat.plumbing.exchange import Exchange
from bot.model.events.news import News, NewsKind
from bot.play.news import Newsdesk
from engine.language import N_, _

_SENTENCES = {
    NewsKind.VOIDED: N_("A manager has voided your daily of {day} in this server."),
    NewsKind.RESTORED: N_("Your daily of {day} counts again in this server."),
    NewsKind.EXCLUDED: N_("A manager has taken you out of this server's rankings."),
    NewsKind.INCLUDED: N_("You are back in this server's rankings."),
    NewsKind.REMINDERS_STOPPED: N_(
        "I couldn't send you a direct message, so your streak reminder is off. "
        "Allow direct messages, then switch it on in /settings."
    ),
    NewsKind.ROLE_FAILED: N_("⚠️ I couldn't hand over the champion's role."),
    NewsKind.RACE_FAILED: N_("⚠️ I can't hold the weekly race in its channel."),
}
_MOST_AT_ONCE = 20


class NewsBearer:
    def __init__(self, news: Newsdesk) -> None:
        self._news = news

    async def give_news(self, exchange: Exchange) -> None:
        waiting = await self._news.waiting(exchange.player, is_manager=exchange.is_manager)
        if items := waiting[:_MOST_AT_ONCE]:
            await exchange.aside(_message(items))
            await self._news.mark_told(items)


def _message(items: list[News]) -> Message:
    kinds = {item.kind for item in items}
    lines = [_(_SENTENCES[item.kind], day=item.day and day_name(item.day)) for item in items]
    if kinds & {NewsKind.VOIDED, NewsKind.EXCLUDED}:
        lines.append(small(_("Your own stats are unchanged. If it is a mistake, ask a manager.")))
    pages = {
        NewsKind.ROLE_FAILED: button(_("Champion's role"), controls.ShowChampionRole()),
        NewsKind.RACE_FAILED: button(_("Weekly race"), controls.ShowWeeklyRace()),
    }
    return Message([text(*lines), *rows([page for kind, page in pages.items() if kind in kinds])])
