"""The message that Review gives."""

from collections import Counter
from collections.abc import Iterator

from discord import ButtonStyle

from bot.chat.board.words import reason_for_loss, turning_point
from bot.chat.parts.controls import Practise, ShowBestLine
from bot.chat.parts.phrases import against_par, deal_name
from bot.chat.parts.widgets import Message, button, row, small, text
from bot.model.advice import Advice
from bot.model.attempts import Attempt
from bot.model.reviews import GameReview, MoveKind
from engine import Game
from engine.language import N_, _, ngettext
from engine.notation.labels import label, tap_label
from engine.solver import Solution, Verdict

_TAPS_LISTED = 40
_DETOURS_LISTED = 8
_KINDS = {
    MoveKind.BUILD: N_("- Moves to a column: **{yours}**, against {best}"),
    MoveKind.PARK: N_("- Cards parked: **{yours}**, against {best}"),
    MoveKind.TURN: N_("- Draws and redeals: **{yours}**, against {best}"),
    MoveKind.TAKE_BACK: N_("- Cards taken back: **{yours}**, against {best}"),
    MoveKind.HOME: N_("- Moves home: **{yours}**, against {best}"),
    MoveKind.CLEAR: N_("- Moves that clear cards: **{yours}**, against {best}"),
}


def review_message(attempt: Attempt, review: GameReview) -> Message:
    game, best = attempt.game, review.best
    lines = ["## " + " · ".join((_("Review"), _(game.name), deal_name(attempt.number)))]
    if review.advice:
        lines.append(_diagnosis(game, review.advice))
    else:
        lines += _comparison(attempt, review, best)
    if review.way_to_win:
        lines += _way_to_win(attempt, review)
    if review.detours:
        lines += _detours(game, review)
    buttons = [button(_("Try this deal"), Practise(attempt.id))]
    is_beaten = not review.advice and attempt.moves < len(best.line)
    if best.line and not is_beaten:
        buttons.insert(0, button(_("Best line"), ShowBestLine(attempt.id), ButtonStyle.primary))
    return Message([text(*lines), row(*buttons)])


def _diagnosis(game: Game, advice: Advice) -> str:
    if advice.verdict is Verdict.WINNABLE:
        return _("It could still have been won from where you stopped.")
    if advice.verdict is Verdict.UNKNOWN:
        state = _("The coach could not tell whether it was lost where you stopped.")
    elif reason := reason_for_loss(advice):
        state = _("It could not be won where you stopped: {reason}.", reason=reason)
    else:
        state = _("It could not be won where you stopped.")
    return " ".join(filter(None, (state, turning_point(game, advice))))


def _comparison(attempt: Attempt, review: GameReview, best: Solution) -> Iterator[str]:
    yield ngettext("You won in {count} move.", "You won in {count} moves.", attempt.moves)
    if not best.line:
        yield _("The coach found no line to compare that with.")
        return
    yield against_par(attempt.moves, len(best.line), is_proven=best.is_shortest)
    if attempt.moves > len(best.line) and not review.detours:
        theirs = Counter(MoveKind.of(attempt.game, move) for move in best.line)
        for kind, sentence in _KINDS.items():
            if review.kinds[kind] != theirs[kind]:
                yield _(sentence, yours=review.kinds[kind], best=theirs[kind])


def _detours(game: Game, review: GameReview) -> Iterator[str]:
    yield _("**Where the extra moves went**")
    costliest = sorted(review.detours, key=lambda detour: -detour.extra)[:_DETOURS_LISTED]
    for detour in sorted(costliest, key=lambda detour: detour.number):
        move = label(game, detour.position, detour.move)
        yield _(
            "- Move {number}, {move}: +{extra}", number=detour.number, move=move, extra=detour.extra
        )
    if rest := len(review.detours) - len(costliest):
        yield small(ngettext("And {count} more detour.", "And {count} more detours.", rest))


def _way_to_win(attempt: Attempt, review: GameReview) -> Iterator[str]:
    listed = review.way_to_win[:_TAPS_LISTED]
    labels = ", ".join(tap_label(attempt.game, step.before, tap) for tap, step in listed)
    yield _("**A way to win from there:** {moves}", moves=labels)
    if attempt.preferences.autoplay and any(step.before.stock for _tap, step in listed):
        yield small(_("Tap these, don't type them: autoplay's own draws are left out."))
    if rest := len(review.way_to_win) - len(listed):
        yield small(ngettext("And {count} more tap.", "And {count} more taps.", rest))
    elif attempt.preferences.autoplay:
        yield small(_("Autoplay does the rest."))
