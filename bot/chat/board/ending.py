"""What a finished board says, and what it offers next."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.parts import controls
from bot.chat.parts.phrases import (
    against_par,
    how_it_went,
    in_a_line,
    standard_stats,
    timestamp,
)
from bot.chat.parts.widgets import Item, button, play_button, row, small
from bot.model.attempts import Attempt, Mode, State
from bot.model.deals import LEVELS
from bot.model.stats import Tally
from engine import Game
from engine.language import _, ngettext
from engine.notation.spelling import capitalised
from engine.puzzles import has_puzzles_in_play


class Ending(NamedTuple):
    attempt: Attempt
    now: int
    tally: Tally | None = None
    daily_streak: int | None = None
    others: str | None = None
    """How its challenge or race stands, or who played at its table."""
    next_level: str | None = None
    unplayed_daily: Game | None = None

    def words(self) -> str:
        attempt, streak = self.attempt, self.daily_streak
        lines = [*self._result(), self.others]
        if attempt.mode is Mode.PRACTICE and attempt.state is not State.DROPPED:
            lines.append(_("That was practice, so your stats are unchanged."))
        if streak is not None:
            lines.append(
                ngettext("Daily streak **{count} day**", "Daily streak **{count} days**", streak)
            )
        if self.tally:
            lines.append(in_a_line(standard_stats(self.tally)))
        if attempt.deadline and attempt.is_embargoed(self.now):
            later = _("/history has its number and replay once everyone has finished.")
            if attempt.mode is Mode.DAILY:
                when = timestamp(attempt.deadline)
                later = _("/history has its number and replay {when}.", when=when)
            lines.append(small(later))
        return "\n".join(filter(None, lines))

    def rows(self) -> list[Item]:
        return [row(*buttons) for buttons in (self._onward(), self._looking_back()) if buttons]

    def _result(self) -> list[str | None]:
        attempt = self.attempt
        if attempt.state is State.DROPPED:
            return [_("This deal was put away. It changes none of your stats.")]
        if attempt.state is State.LOST:
            over = _("**Time ran out.**") if attempt.ran_out_of_time else _("**Game over.**")
            loss = _("It counts as a loss.")
            scored = (
                None
                if attempt.score is None
                else _("You scored **{points}**.", points=attempt.score)
            )
            return [f"{over} {loss}" if attempt.counts else over, scored]
        how = [capitalised(how_it_went(attempt)) + "."]
        if attempt.mode is Mode.TABLE:
            how = [ngettext("It took {count} move.", "It took {count} moves.", attempt.moves)]
        if attempt.par:
            how.append(against_par(attempt.moves, attempt.par, is_proven=attempt.par_is_proven))
        if attempt.is_clean_win:
            how.append(_("A clean win!"))
        perfect = _("⭐ **A perfect game!**") if attempt.is_perfect else None
        if attempt.mode is Mode.TABLE:
            return ["## " + _("The table wins!"), " ".join(how)]
        return ["## " + _("You win! You're awesome."), " ".join(how), perfect]

    def _onward(self) -> list[Item]:
        attempt, buttons = self.attempt, []
        if attempt.mode is Mode.DAILY:
            buttons.append(button(_("Share"), controls.Share(attempt.id), ButtonStyle.primary))
            buttons.append(button(_("Standings"), controls.ShowStandings(attempt.id)))
        elif attempt.mode.has_entrants and attempt.is_embargoed(self.now):
            buttons.append(button(_("Result"), controls.ShowResult(attempt.event)))
        elif attempt.mode.has_entrants and attempt.state is not State.DROPPED:
            again = controls.RaceAgain if attempt.mode is Mode.RACE else controls.ChallengeAgain
            buttons.append(button(_("Rematch"), again(attempt.event), ButtonStyle.primary))
        if attempt.event:
            buttons.append(play_button(attempt.game))
        else:
            next_deal = _("Next deal") if attempt.state is State.WON else _("New deal")
            buttons.append(button(next_deal, controls.NewDeal(*attempt.seen), ButtonStyle.success))
        if level := self.next_level:
            label = _("Try hard") if level == LEVELS[-1] else _("Try medium")
            harder = controls.ReplaceDeal(*attempt.seen, None, level, None)
            buttons.append(button(label, harder, ButtonStyle.primary))
        if self.unplayed_daily:
            buttons.append(button(_("Today's daily"), controls.PlayDaily(self.unplayed_daily)))
        return buttons

    def _looking_back(self) -> list[Item]:
        attempt = self.attempt
        if attempt.is_embargoed(self.now) or attempt.state is State.DROPPED:
            return []
        review = button(_("Review"), controls.Review(attempt.id))
        if attempt.state is State.WON:
            return [button(_("Replay"), controls.Replay(attempt.id)), review]
        buttons = [review, button(_("Practise this deal"), controls.Practise(attempt.id))]
        if attempt.steps and has_puzzles_in_play(attempt.game):
            # Translators: a button that makes a puzzle of the place where a game was lost.
            buttons.append(button(_("Fix my mistake"), controls.PuzzleFromLoss(attempt.id)))
        return buttons
