"""The one message of a race: its live standings, and then its result."""

from discord import ButtonStyle

from bot.chat.board.outcome import race_standings
from bot.chat.parts.controls import JoinRace, RaceAgain, ShowResult
from bot.chat.parts.phrases import (
    how_scores_work,
    timestamp,
)
from bot.chat.parts.widgets import Message, button, row, small, text
from bot.model.events.events import Outcome
from engine.language import _


def race_message(
    outcome: Outcome, reader: int | None = None, *, updates_itself: bool = True
) -> Message:
    race = outcome.event
    if not race.is_live:
        again = button(_("Rematch"), RaceAgain(race.id), ButtonStyle.success)
        return Message([text(race_standings(outcome, reader)), row(again)])
    title = _("## 🏁 {game} race", game=_(race.game.name))
    terms = _(
        "One fresh deal, a private board each. It ends {when}, or once all have finished.",
        when=timestamp(race.deadline),
    )
    notes = [how_scores_work(allows_slips=race.allows_slips)]
    if not updates_itself:
        notes.append(_("I can't update this by myself here: tap **Standings**."))
    words = text(title, terms, race_standings(outcome, reader), small(" ".join(notes)))
    join = button(_("Join"), JoinRace(race.id), ButtonStyle.success)
    return Message([words, row(join, button(_("Standings"), ShowResult(race.id)))])
