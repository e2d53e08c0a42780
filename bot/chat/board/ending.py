"""What a finished board says, and what it offers next."""

from dataclasses import replace

from discord import ButtonStyle

from bot.chat.board.offers import offer_button
from bot.chat.board.outcome import where_it_stands
from bot.chat.board.words import seat_name
from bot.chat.parts import controls
from bot.chat.parts.phrases import (
    against_par,
    how_it_went,
    in_a_line,
    plain,
    some_names,
    standard_stats,
    timestamp,
)
from bot.chat.parts.widgets import Item, button, rows, small
from bot.model.boards import Ending
from bot.model.deals import LEVELS
from bot.model.games.attempts import Attempt, Mode, State
from bot.model.games.tables import Company
from engine.language import _, ngettext
from engine.notation.spelling import capitalised

_CREDITED = 25


def ending_words(attempt: Attempt, ending: Ending, company: Company | None) -> str:
    lines, streak = _result(attempt), ending.daily_streak
    if company:
        if attempt.state is State.WON:
            lines = _table_won(attempt)
        elif company.resigner:
            name = plain(seat_name(company.resigner))
            lines = [_("**Game over.** {name} resigned for the table.", name=name)]
        lines.append(_credits(company))
    if ending.outcome:
        lines.append(where_it_stands(ending.outcome, attempt.player))
    if attempt.mode is Mode.PRACTICE and attempt.state is not State.DROPPED:
        lines.append(_("That was practice, so your stats are unchanged."))
    if streak is not None:
        lines.append(
            ngettext("Daily streak **{count} day**", "Daily streak **{count} days**", streak)
        )
    if ending.next_daily:
        lines.append(_("The next daily opens {when}.", when=timestamp(ending.next_daily)))
    if ending.tally:
        lines.append(in_a_line(standard_stats(ending.tally)))
    if attempt.deadline and ending.is_secret:
        later = _("/history has its number and replay once everyone has finished.")
        if attempt.mode is Mode.DAILY:
            when = timestamp(attempt.deadline)
            later = _("/history has its number and replay {when}.", when=when)
        lines.append(small(later))
    return "\n".join(filter(None, lines))


def ending_rows(attempt: Attempt, ending: Ending) -> list[Item]:
    onward = [offer_button(offer, attempt) for offer in ending.onward]
    if level := ending.next_level:
        label = _("Try hard") if level == LEVELS[-1] else _("Try medium")
        harder = controls.ReplaceDeal(*attempt.seen, None, level, None)
        onward.append(button(label, harder, ButtonStyle.primary))
    if ending.unplayed_daily:
        onward.append(button(_("Today's daily"), controls.PlayDaily(ending.unplayed_daily)))
    looking_back = [offer_button(offer, attempt) for offer in ending.looking_back]
    return [*rows(onward), *rows(looking_back)]


def _result(attempt: Attempt) -> list[str | None]:
    if attempt.state is State.DROPPED:
        return [_("This deal was put away. It changes none of your stats.")]
    points = attempt.score
    scored = None if points is None else _("You scored **{points}**.", points=points)
    if attempt.state is State.LOST:
        over = _("**Time ran out.**") if attempt.ran_out_of_time else _("**Game over.**")
        loss = _("It counts as a loss.")
        return [f"{over} {loss}" if attempt.counts else over, scored]
    # The score comes last, or "That is par" would seem to be about it.
    how = [capitalised(how_it_went(replace(attempt, score=None))) + ".", *_against_par(attempt)]
    if attempt.is_clean_win:
        how.append(_("A clean win!"))
    perfect = _("⭐ **A perfect game!**") if attempt.is_perfect else None
    return ["## " + _("You win! You're awesome."), " ".join(how), scored, perfect]


def _table_won(table: Attempt) -> list[str | None]:
    took = ngettext("It took {count} move.", "It took {count} moves.", table.moves)
    return ["## " + _("The table wins!"), " ".join((took, *_against_par(table)))]


def _against_par(won: Attempt) -> list[str]:
    return [against_par(won.moves, won.par, is_proven=won.par_is_proven)] if won.par else []


def _credits(company: Company) -> str | None:
    names = some_names(list(map(seat_name, company.movers)), _CREDITED)
    return _("Played by {names}.", names=names) if names else None
