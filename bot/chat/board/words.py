"""The words on a board."""

from bot.chat.board.last_step import last_step_words
from bot.chat.parts.blame import loss_words, nobody_to_blame
from bot.chat.parts.phrases import (
    assists,
    deal_name,
    difficulty_name,
    hidden_name,
    how_scores_work,
    mode_name,
    moves,
    plain,
    slips,
    timestamp,
    what_help_costs,
)
from bot.model.boards import Board
from bot.model.deals import UNCHECKED
from bot.model.games.advice import Advice, AdviceKind
from bot.model.games.attempts import Attempt, Mode
from bot.model.games.scoring import FOR_A_SLIP
from bot.model.games.tables import Company, Seat
from bot.model.players import Preferences
from engine import Game
from engine.coach.losing import Loss
from engine.coach.luck import Blame, Judgement
from engine.language import N_, _
from engine.notation.labels import tap_label
from engine.reason import Verbatim
from engine.solver import Verdict
from engine.taps.dead_ends import DeadEnd

_DEAD_ENDS = {
    DeadEnd.NO_MOVES: N_("**No moves are left.**"),
    DeadEnd.ONLY_CIRCLES: N_("**The only moves left go in circles.**"),
}


def status_line(attempt: Attempt) -> str:
    number, is_daily = attempt.number, attempt.mode is Mode.DAILY
    parts = (
        f"**{_(attempt.game.name)}**",
        _("daily {day}", day=attempt.day.date) if is_daily else mode_name(attempt.mode),
        deal_name(number) if number else None,
        moves(attempt.moves),
    )
    return " · ".join(filter(None, parts))


def small_print(attempt: Attempt, owner: str) -> str:
    closes = attempt.deadline if attempt.is_open else None
    parts = (
        owner,
        _("unchecked shuffle")
        if attempt.difficulty == UNCHECKED
        else _("{difficulty}, winnable", difficulty=difficulty_name(attempt.difficulty)),
        _par(attempt),
        _("score {points}", points=attempt.score) if attempt.score is not None else None,
        _numbering(attempt),
        slips(attempt) if attempt.slips else None,
        assists(attempt.helps) if attempt.helps else None,
        _("closes {when}", when=timestamp(closes)) if closes else None,
    )
    return "-# " + " · ".join(filter(None, parts))


def at_the_table(company: Company, *, is_open: bool) -> str:
    parts = [_("Host: {name}", name=plain(seat_name(company.host)))]
    if is_open and company.last_mover:
        name = plain(seat_name(company.last_mover))
        parts.append(_("**{name}** moved last · anyone may move", name=name))
    elif is_open:
        parts.append(_("anyone may move"))
    return " · ".join(parts)


def seat_name(seat: Seat | None) -> str:
    return seat.name if seat and seat.name else hidden_name()


def first_game(attempt: Attempt) -> str:
    briefing = attempt.game.briefing()
    how = _("Each button below is one move. Stuck? Tap **Hint**, or see **Rules** in the menu.")
    if attempt.score is not None:
        how = _("Each button below is one move, and **Rules** is in the menu.")
        how += " " + what_help_costs(allows_slips=attempt.slips is not None)
    lines = [f"{_(briefing.goal)} {briefing.main_rule.sentence()}", how]
    if explained := marks(attempt.game, attempt.preferences):
        lines.append(f"-# {explained}")
    return "\n".join(lines)


def marks(game: Game, preferences: Preferences) -> str:
    briefing = game.briefing()
    said = [briefing.autoplay] * preferences.autoplay
    if not preferences.text_board:
        said.append(briefing.marks)
    return " ".join(map(_, said))


def assist_cost(attempt: Attempt) -> str | None:
    """What it cost, to be said just after an assist."""
    if attempt.slips and attempt.is_scoring:
        return _(
            "That Undo costs {cost} points. Scoring goes on, and you can still reach {most}.",
            cost=FOR_A_SLIP,
            most=attempt.most_points,
        )
    if attempt.helps != 1 or not attempt.counts:
        return None
    if attempt.score is not None:
        return _(
            "That was an assist, so your score stays at {points}. Finishing still counts as a win.",
            points=attempt.score,
        )
    return _("That was an assist. A win still counts, but not as a clean win.")


def commentary(board: Board) -> str:
    """What the coach said, or else how things stand."""
    attempt, dead_end = board.attempt, board.dead_end
    game, advice = attempt.game, attempt.advice
    if dead_end is DeadEnd.NO_MOVES and not attempt.steps:
        return _("**This deal has no first move.** It costs you nothing: tap **New deal**.")
    if advice and advice.kind is AdviceKind.REWOUND:
        return _rewound(game, advice)
    if advice and (hint := board.hint):
        move = tap_label(game, attempt.position, hint)
        if advice.verdict is Verdict.WINNABLE:
            return _with_why(_("💡 **{move}** leads to a win.", move=move), advice)
        if not dead_end:
            guess = _(
                "💡 **{move}** is only a guess: the coach found no sure win from here.", move=move
            )
            return _with_why(guess, advice)
    if advice and not (dead_end and advice.verdict is Verdict.UNKNOWN):
        is_unexplained = advice.verdict is Verdict.LOST and not (
            advice.loss or advice.never_winnable
        )
        doubt = nobody_to_blame(game) if is_unexplained else None
        return " ".join(filter(None, (_verdict(advice), _turning_point(game, advice), doubt)))
    if dead_end:
        hope = _("It isn't a loss yet: you can go back and try another way.")
        if board.can_slip_out:
            hope = _(
                "Tap **Undo** to try another way for {cost} points, "
                "or **End here** to keep your score.",
                cost=FOR_A_SLIP,
            )
        elif attempt.event:
            hope = _("Tap **End here** to keep your score, or go back and finish with help.")
        return f"{_(_DEAD_ENDS[dead_end])} {hope}"
    if attempt.last_step:
        said, reminder = last_step_words(game, attempt.last_step), game.reminder(attempt.position)
        return f"{said}\n-# {reminder.sentence()}" if reminder else said
    begin = _("Tap a move to begin.")
    if attempt.score is None:
        return begin
    return f"{begin}\n-# {how_scores_work(allows_slips=attempt.slips is not None)}"


def reason_for_loss(advice: Advice) -> str | None:
    if advice.never_winnable:
        return _("the deal could never be won")
    return advice.reason.sentence() if advice.reason else None


def _turning_point(game: Game, advice: Advice) -> str | None:
    if isinstance(advice.loss, Loss):
        return loss_words(game, advice.loss)
    if advice.loss:
        move = f"**{advice.loss.sentence()}**"
        return _("Move {number}, {move}, lost the game.", number=advice.moves_kept + 1, move=move)
    if advice.rewind_to is None:
        return None
    if advice.moves_kept:
        return _("It was last known to be winnable after move {number}.", number=advice.moves_kept)
    return _("It was last known to be winnable at the deal.")


def _with_why(hint: str, advice: Advice) -> str:
    said = f"{hint} {advice.why.sentence()}" if advice.why else hint
    if not advice.has_looked:
        return said
    admission = _("The coach chose this by looking at the hidden cards. You couldn't have known.")
    return f"{said}\n-# {admission}"


def _par(attempt: Attempt) -> str | None:
    if attempt.par is None:
        return None
    if attempt.par_is_proven:
        return _("par {par}", par=attempt.par)
    return _("best known {par}", par=attempt.par)


def _numbering(attempt: Attempt) -> str | None:
    """For a player who chose the number, and may have meant the other deal of that name."""
    if attempt.bot_chose or not attempt.game.has_microsoft_numbers:
        return None
    if attempt.game.is_microsoft_deal(attempt.number):
        return _("Microsoft's numbering")
    return _("PySol's numbering, not Microsoft's")


def _verdict(advice: Advice) -> str:
    if advice.verdict is Verdict.WINNABLE:
        return _("✅ **You can still win** from here.")
    if advice.verdict is Verdict.UNKNOWN:
        return _("❔ **The coach could not tell**: it found no win, and can't prove a loss.")
    if reason := reason_for_loss(advice):
        return _("❌ **This can't be won from here**: {reason}.", reason=reason)
    return _("❌ **This can't be won from here**.")


def _rewound(game: Game, advice: Advice) -> str:
    if loss := advice.loss:
        if isinstance(loss, Verbatim):
            move = loss.sentence()
        else:
            move = tap_label(game, loss.choice.position, loss.choice.tap)
            if loss.choice.part or loss.judgement != Judgement(Blame.MISTAKE):
                back = _("⏪ Back to just before **{move}**.", move=move)
                return " ".join(filter(None, (back, loss_words(game, loss), _stop(game, loss))))
        if reason := reason_for_loss(advice):
            return _(
                "⏪ Back to just before **{move}**, the move that lost the game ({reason}).",
                move=move,
                reason=reason,
            )
        return _("⏪ Back to just before **{move}**, the move that lost the game.", move=move)
    if number := advice.moves_kept:
        return _("⏪ Back to the position after move {number}, which can be won.", number=number)
    return _("⏪ Back to the position at the deal, which can be won.")


def _stop(game: Game, loss: Loss) -> str | None:
    if not loss.choice.part:
        return None
    shorter = tap_label(game, loss.choice.position, loss.choice.stopping_short(game))
    return _("Tap **{move}** to stop short of it.", move=shorter)
