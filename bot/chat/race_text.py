"""The one message of a race: its live standings, and then its result."""

from discord import ButtonStyle

from bot.chat.controls import JoinRace, RaceAgain, ShowResult
from bot.chat.widgets import Message, button, row, small, text
from bot.chat.wording import (
    deal_name,
    hidden_name,
    how_scores_work,
    plain,
    standing_line,
    timestamp,
)
from bot.model.events import Outcome, Stage
from bot.model.ranking import has_earned
from engine.language import _, ngettext

_SHOWN = 12


def race_message(outcome: Outcome, *, updates_itself: bool = True) -> Message:
    race = outcome.event
    if not race.is_live:
        again = button(_("Rematch"), RaceAgain(race.id), ButtonStyle.success)
        return Message([text(race_standings(outcome)), row(again)])
    title = _("## 🏁 {game} race", game=_(race.game.name))
    terms = _(
        "One fresh deal, a private board each. It ends {when}, or once all have finished.",
        when=timestamp(race.deadline),
    )
    notes = [how_scores_work()]
    if not updates_itself:
        notes.append(_("I can't update this by myself here: tap **Standings**."))
    words = text(title, terms, race_standings(outcome), small(" ".join(notes)))
    join = button(_("Join"), JoinRace(race.id), ButtonStyle.success)
    return Message([words, row(join, button(_("Standings"), ShowResult(race.id)))])


def race_standings(outcome: Outcome, reader: int | None = None) -> str:
    """Scores tell how far each has got, and give no card away."""
    race, ranked = outcome.event, outcome.standings(hidden_name())
    game = _(race.game.name)
    if race.stage is Stage.EXPIRED:
        return _("**The {game} race is over.** Too few joined.", game=game)
    lines = []
    if not race.is_live and race.deal:
        lines.append(_("## 🏁 {game} race, {deal}", game=game, deal=deal_name(race.deal.number)))
        if winners := [plain(s.name) for s in ranked if s.rank == 1 and has_earned(s.attempt)]:
            del winners[_SHOWN:]
            names = ", ".join(winners)
            lines.append(
                ngettext("🏆 **{names}** wins!", "🏆 **{names}** win!", len(winners), names=names)
            )
    own = [each for each in ranked[_SHOWN:] if each.attempt.player == reader]
    lines += map(standing_line, ranked[:_SHOWN] + own)
    if rest := len(ranked[_SHOWN:]) - len(own):
        lines.append(small(ngettext("And {count} more racer.", "And {count} more racers.", rest)))
    if race.is_live and not race.is_contested:
        lines.append(_("Waiting for a rival.") if ranked else _("Nobody has joined yet."))
    return "\n".join(lines)
