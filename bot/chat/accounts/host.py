"""What players are told of whoever runs this copy of the bot."""

from dataclasses import dataclass

import discord

from bot.chat.parts.phrases import plain
from bot.chat.parts.widgets import Item, small, text
from bot.chat.plumbing.exchange import Exchange
from engine.language import _


@dataclass(frozen=True)
class Host:
    """What is not set here is taken from the application, as Discord reports it."""

    privacy_url: str | None = None
    contact: str | None = None
    keeps_a_week_of_backups: bool = False

    def small_print(self, exchange: Exchange) -> Item:
        policy = self.policy(exchange) or _("Privacy policy: `/data privacy`")
        return text(small(policy), small(self.where_to_report(exchange)))

    def policy(self, exchange: Exchange) -> str | None:
        application = exchange.interaction.client.application
        url = self.privacy_url or (application.privacy_policy_url if application else None)
        link = f"<{url}>"
        return _("Privacy policy: {where}", where=link) if url else None

    def where_to_report(self, exchange: Exchange) -> str:
        if self.contact:
            contact = discord.utils.escape_markdown(self.contact)
            return _("Report a problem: {contact}", contact=contact)
        if owner := _owner(exchange.interaction.client.application):
            # A mention of a stranger may not show a name.
            name = f"<@{owner.id}> ({plain(owner.name)})"
            return _("Report a problem to this bot's owner: {name}", name=name)
        return _("Report a problem to whoever added this bot.")

    def about_backups(self) -> str:
        if self.keeps_a_week_of_backups:
            return _(
                "Deleted data stays in the bot's backups for a week, "
                "not counting days when the bot is off."
            )
        return _("If the bot's owner keeps backups, deleted data stays in them until they go.")


def _owner(application: discord.AppInfo | None) -> discord.abc.User | None:
    if application is None:
        return None
    # A team's application names a stand-in user, whom nobody can write to.
    owner = application.team.owner if application.team else application.owner
    return None if owner is None or owner.bot else owner
