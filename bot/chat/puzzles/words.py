"""What a puzzle's messages say."""

from bot.chat.board.last_step import last_step_words
from bot.chat.parts.phrases import NOT_YET, in_a_line
from bot.chat.parts.widgets import small
from bot.model.puzzles import PuzzleStats, Result, Stage, Visit
from engine.language import _, ngettext, numeral, signed
from engine.moves import Transfer
from engine.notation.labels import label
from engine.puzzles import LESSONS, Miss, Puzzle, builds
from engine.taps.steps import Step


def title(puzzle: Puzzle) -> str:
    # Translators: a puzzle's task, like "mate in 3" in chess.
    task = ngettext("Win in {count} move", "Win in {count} moves", puzzle.moves)
    return f"**{task}** · {_(puzzle.game.name)}"


def rules(puzzle: Puzzle) -> str:
    free = _("Cards go home by themselves, and that costs no move.")
    return small(f"{puzzle.game.build.sentence()} {free}")


def small_print(visit: Visit) -> str:
    if (lesson := visit.stored.lesson) is not None:
        return small(_("Lesson {number} of {total}", number=lesson + 1, total=len(LESSONS)))
    if visit.stored.player:
        return small(_("Your game, where it could last be won · unrated"))
    if visit.retries:
        return small(_("Practice: only your first try counts"))
    if not visit.is_rated:
        return small(_("Shared puzzle · unrated"))
    if visit.result and visit.stored.rating:
        return small(_("This puzzle is rated {rating}", rating=numeral(visit.stored.rating.shown)))
    return small(_("Your rating {rating}", rating=numeral(visit.stats.rating.shown)))


def commentary(visit: Visit) -> list[str]:
    if visit.stage is Stage.OPEN:
        return _in_play(visit)
    step, miss = visit.last_step, visit.miss
    if step and miss:
        return [_why_wrong(visit, step, miss), *_standing(visit)]
    if visit.stage is Stage.SOLVED:
        return ["## " + _("Solved!"), *_standing(visit)]
    steps = visit.puzzle.answer(visit.moves)
    labels = (label(visit.puzzle.game, step.before, step.moves[0]) for step in steps)
    listed = (f"{number}. {each}" for number, each in enumerate(labels, 1))
    return [*_standing(visit), _("**The answer**"), *listed]


def puzzle_stats(stats: PuzzleStats) -> list[tuple[str, str]]:
    return [
        (_("Puzzle rating"), numeral(stats.rating.shown) if stats.played else NOT_YET),
        # Translators: how many puzzles in a row have been solved.
        (_("Puzzle run"), numeral(stats.run)),
        # Translators: the most puzzles ever solved in a row.
        (_("Best run"), numeral(stats.best_run)),
    ]


def _in_play(visit: Visit) -> list[str]:
    puzzle, lesson = visit.puzzle, visit.stored.lesson
    left = puzzle.moves - len(visit.moves)
    lines = [] if lesson is None or visit.moves else [_(LESSONS[lesson].idea)]
    if hint := visit.hint:
        move = label(puzzle.game, visit.position, hint)
        said = _("💡 **{move}** leads to a win.", move=move)
        lines.append(f"{said} {why.sentence()}" if (why := visit.why) else said)
        if visit.is_rated:
            lines.append(
                small(_("After a hint, solving it leaves your rating and run as they are."))
            )
        elif visit.counts:
            lines.append(small(_("After a hint, the post won't count you as solving it.")))
    elif visit.last_step:
        lines.append(
            ngettext(
                "✅ Right so far. **{count} move** to go.",
                "✅ Right so far. **{count} moves** to go.",
                left,
            )
        )
        lines.append(small(last_step_words(puzzle.game, visit.last_step)))
    elif lesson is None:
        lines += [_("Get every card home. Think first, then tap a move."), rules(puzzle)]
    return lines


def _why_wrong(visit: Visit, step: Step, miss: Miss) -> str:
    game, made = visit.puzzle.game, step.moves[0]
    move = label(game, step.before, made)
    if not builds(game, step.after):
        return _("❌ **{move}** leaves no move to make.", move=move)
    if reason := visit.reason_for_loss:
        # Translators: the reason is a clause, such as "5♥ lies over both 4♥ and 6♥".
        return _("❌ **{move}** loses: {reason}.", move=move, reason=reason.sentence())
    if miss.is_lost:
        return _("❌ After **{move}** it can't be won at all.", move=move)
    was_alone = isinstance(made, Transfer) and len(step.before.pile(made.source)) == 1
    if game.home_is_always_safe and was_alone:
        return _("❌ **{move}** uncovers nothing, so it wastes a move.", move=move)
    if miss.extra_moves:
        return ngettext(
            "❌ **{move}** can still win, but takes {count} move too many.",
            "❌ **{move}** can still win, but takes {count} moves too many.",
            miss.extra_moves,
            move=move,
        )
    return _("❌ **{move}** doesn't win in time.", move=move)


def _standing(visit: Visit) -> list[str]:
    if visit.stored.lesson == len(LESSONS) - 1:
        return [_("That was the last lesson. The next puzzles are rated.")]
    if not visit.is_rated:
        return []
    if visit.result is Result.HELPED:
        return [_("You had a hint, so your rating and run stay as they are.")]
    # An old board may be shown again, so the change is not tied to the rating as it is now.
    change = _("For this puzzle **{change}**", change=signed(visit.gain or 0))
    rating = _("Your rating now **{rating}**", rating=numeral(visit.stats.rating.shown))
    run = in_a_line([(_("Puzzle run"), numeral(visit.stats.run))])
    return [f"{change} · {rating} · {run}"]
