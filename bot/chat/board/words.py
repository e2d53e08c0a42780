"""The words on a board."""

from bot.chat.wording import (
    assists,
    difficulty_name,
    in_a_line,
    mode_name,
    moves,
    plain,
    score,
    standard_stats,
    timestamp,
)
from bot.model.advice import Advice, AdviceKind, Mistake
from bot.model.attempts import Attempt, Mode, State
from bot.model.deals import UNCHECKED
from bot.model.stats import Tally
from engine import Game
from engine.dead_ends import DeadEnd
from engine.language import N_, _, ngettext, numeral
from engine.moves import Transfer
from engine.notation.labels import label
from engine.reason import Verbatim
from engine.solver import Verdict

_DEAD_ENDS = {
    DeadEnd.NO_MOVES: N_("**No moves are left.**"),
    DeadEnd.ONLY_CIRCLES: N_("**The only moves left go in circles.**"),
}


def status_line(attempt: Attempt, now: int) -> str:
    number, is_daily = attempt.public_number(now), attempt.mode is Mode.DAILY
    parts = (
        f"**{_(attempt.game.name)}**",
        _("daily {day}", day=attempt.event) if is_daily else mode_name(attempt.mode),
        _("deal {number}", number=number) if number else None,
        moves(attempt.moves),
    )
    return " · ".join(filter(None, parts))


def small_print(attempt: Attempt, owner: str) -> str:
    closes = attempt.deadline if attempt.is_open else None
    parts = (
        plain(owner),
        _("unchecked shuffle")
        if attempt.difficulty == UNCHECKED
        else _("{difficulty}, winnable", difficulty=difficulty_name(attempt.difficulty)),
        assists(attempt.assists) if attempt.assists else None,
        _("closes {when}", when=timestamp(closes)) if closes else None,
    )
    return "-# " + " · ".join(filter(None, parts))


def first_game(attempt: Attempt) -> str:
    goal = _("Get every card home, to the foundations at the top.")
    how = _("Each button below is one move. Stuck? Tap **Hint**, or see **Rules** in the menu.")
    return f"{goal} {attempt.game.build.sentence()}\n{how}"


def commentary(attempt: Attempt, dead_end: DeadEnd | None) -> str:
    """What the coach said, or else how things stand."""
    game, advice = attempt.game, attempt.advice
    if advice and advice.kind is AdviceKind.REWOUND:
        return _rewound(game, advice)
    if advice and advice.move:
        move = label(game, attempt.position, advice.move)
        if advice.verdict is Verdict.WINNABLE:
            return _("💡 **{move}** leads to a win.", move=move)
        return _("💡 **{move}** is only a guess: the coach found no sure win from here.", move=move)
    if advice:
        return " ".join(filter(None, (_verdict(advice), turning_point(game, advice))))
    if dead_end:
        hope = _("It isn't a loss yet: you can go back and try another way.")
        return f"{_(_DEAD_ENDS[dead_end])} {hope}"
    return _last_move(attempt)


def reason_for_loss(advice: Advice) -> str | None:
    if advice.never_winnable:
        return _("the deal could never be won")
    return advice.reason.sentence() if advice.reason else None


def turning_point(game: Game, advice: Advice) -> str | None:
    if advice.mistake:
        number, move = advice.moves_kept + 1, _mistake(game, advice.mistake)
        return _("Move {number}, **{move}**, lost the game.", number=number, move=move)
    if advice.rewind_to is None:
        return None
    if advice.moves_kept:
        return _("It was last known to be winnable after move {number}.", number=advice.moves_kept)
    return _("It was last known to be winnable at the deal.")


def ending(
    attempt: Attempt,
    now: int,
    *,
    tally: Tally | None = None,
    daily_streak: int | None = None,
    challenge: str | None = None,
) -> str:
    lines = [*_result(attempt), challenge]
    if attempt.mode is Mode.PRACTICE and attempt.state is not State.DROPPED:
        lines.append(_("That was practice, so your stats are unchanged."))
    if daily_streak is not None:
        lines.append(
            ngettext("Daily streak **{count} day**", "Daily streak **{count} days**", daily_streak)
        )
    if tally:
        lines.append(in_a_line(standard_stats(tally)))
    if attempt.deadline and attempt.is_embargoed(now):
        if attempt.mode is Mode.DAILY:
            later = _(
                "/history has its number and replay {when}.", when=timestamp(attempt.deadline)
            )
        else:
            later = _("/history has its number and replay once you have both finished.")
        lines.append(f"-# {later}")
    return "\n".join(filter(None, lines))


def _result(attempt: Attempt) -> list[str]:
    if attempt.state is State.DROPPED:
        return [_("This deal was put away. It changes none of your stats.")]
    if attempt.state is State.WON:
        how = _("You {score}.", score=score(attempt))
        clean = _("A clean win!")
        return [
            "## " + _("You win! You're awesome."),
            f"{how} {clean}" if attempt.is_clean_win else how,
        ]
    over = _("**Time ran out.**") if attempt.ran_out_of_time else _("**Game over.**")
    loss = _("It counts as a loss.")
    return [f"{over} {loss}" if attempt.counts else over]


def _verdict(advice: Advice) -> str:
    if advice.verdict is Verdict.WINNABLE:
        return _("✅ **You can still win** from here.")
    if advice.verdict is Verdict.UNKNOWN:
        return _("❔ **The coach could not tell**: it found no win, and can't prove a loss.")
    if reason := reason_for_loss(advice):
        return _("❌ **This can't be won from here**: {reason}.", reason=reason)
    return _("❌ **This can't be won from here**.")


def _mistake(game: Game, mistake: Mistake | Verbatim) -> str:
    return mistake.sentence() if isinstance(mistake, Verbatim) else label(game, *mistake)


def _rewound(game: Game, advice: Advice) -> str:
    if advice.mistake:
        move = _mistake(game, advice.mistake)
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


def _last_move(attempt: Attempt) -> str:
    if attempt.last_step is None:
        return _("Tap a move to begin.")
    first, *rest = attempt.last_step.moves
    made = label(attempt.game, attempt.last_step.before, first)
    if repeats := sum(move is first for move in rest):
        made += f" ×{numeral(repeats + 1)}"
    if sent_home := sum(isinstance(move, Transfer) and move.goes_home for move in rest):
        return ngettext(
            "Last: {move}, then {count} card home",
            "Last: {move}, then {count} cards home",
            sent_home,
            move=made,
        )
    return _("Last: {move}", move=made)
