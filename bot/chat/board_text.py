"""The words on a board."""

from bot.chat.wording import count, in_a_line, plain, score, standard_figures, timestamp
from bot.store.records import UNCHECKED, Advice, AdviceKind, Attempt, Mode, State
from bot.store.tallies import Tally
from engine.dead_ends import DeadEnd
from engine.moves import Transfer
from engine.notation.labels import label
from engine.solver import Verdict

_DEAD_ENDS = {
    DeadEnd.NO_MOVES: "**No moves are left.**",
    DeadEnd.ONLY_CIRCLES: "**The only moves left go in circles.**",
}


def status_line(attempt: Attempt, now: int) -> str:
    number = attempt.public_number(now)
    parts = (
        f"**{attempt.game.name}**",
        {Mode.ORDINARY: None, Mode.DAILY: f"daily {attempt.event}"}.get(attempt.mode, attempt.mode),
        f"deal {number}" if number else None,
        count(attempt.moves, "move"),
    )
    return " · ".join(filter(None, parts))


def small_print(attempt: Attempt, owner: str) -> str:
    parts = (
        plain(owner),
        "unchecked shuffle"
        if attempt.difficulty == UNCHECKED
        else f"{attempt.difficulty}, winnable",
        count(attempt.assists, "assist") if attempt.assists else None,
        f"closes {timestamp(attempt.deadline)}" if attempt.deadline and attempt.is_open else None,
    )
    return "-# " + " · ".join(filter(None, parts))


def first_game(attempt: Attempt) -> str:
    game = attempt.game
    return (
        f"Get every card home, to the foundations at the top. {game.build.sentence()}\n"
        "Each button below is one move. Stuck? Tap **Hint**, or see **Rules** in the menu."
    )


def commentary(attempt: Attempt, dead_end: DeadEnd | None) -> str:
    """What the coach said, or else how things stand."""
    if attempt.advice and attempt.advice.kind is AdviceKind.REWOUND:
        return _rewound(attempt.advice)
    if attempt.advice and attempt.advice.move:
        move = label(attempt.game, attempt.position, attempt.advice.move)
        if attempt.advice.verdict is Verdict.WINNABLE:
            return f"💡 **{move}** leads to a win."
        return f"💡 **{move}** is only a guess: the coach found no sure win from here."
    if attempt.advice:
        return verdict(attempt.advice)
    if dead_end:
        return f"{_DEAD_ENDS[dead_end]} It isn't a loss yet: you can go back and try another way."
    return _last_move(attempt)


def verdict(advice: Advice) -> str:
    if advice.verdict is Verdict.WINNABLE:
        return "✅ **You can still win** from here."
    if advice.verdict is Verdict.LOST:
        opening = "❌ **This can't be won from here**"
        opening += f": {advice.reason}." if advice.reason else "."
    else:
        opening = "❔ **The coach could not tell**: it found no win, and can't prove a loss."
    return " ".join(filter(None, (opening, turning_point(advice))))


def turning_point(advice: Advice) -> str | None:
    if advice.losing_move:
        return f"Move {advice.moves_kept + 1}, **{advice.losing_move}**, lost the game."
    if advice.rewind_to is not None:
        return f"It was last known to be winnable {_after(advice.moves_kept)}."
    return None


def ending(attempt: Attempt, tally: Tally | None, daily_streak: int | None, now: int) -> str:
    if attempt.state is State.DROPPED:
        return "This deal was put away. It changes none of your figures."
    if attempt.state is State.WON:
        clean = " A clean win!" if attempt.is_clean_win else ""
        lines = ["## You win! You're awesome.", f"You {score(attempt)}.{clean}"]
    else:
        over = "**Time ran out.**" if attempt.ran_out_of_time else "**Game over.**"
        lines = [over + (" It counts as a loss." if attempt.counts else "")]
    if attempt.mode is Mode.PRACTICE:
        lines.append("That was practice, so your figures are unchanged.")
    if daily_streak is not None:
        lines.append(f"Daily streak **{count(daily_streak, 'day')}**")
    if tally:
        lines.append(in_a_line(standard_figures(tally)))
    if attempt.deadline and attempt.is_embargoed(now):
        lines.append(f"-# /history has its number and replay {timestamp(attempt.deadline)}.")
    return "\n".join(lines)


def _rewound(advice: Advice) -> str:
    if not advice.losing_move:
        return f"⏪ Back to the position {_after(advice.moves_kept)}, which can be won."
    reason = f" ({advice.reason})" if advice.reason else ""
    return f"⏪ Back to just before **{advice.losing_move}**, the move that lost the game{reason}."


def _after(moves: int) -> str:
    return f"after move {moves}" if moves else "at the deal"


def _last_move(attempt: Attempt) -> str:
    if attempt.last_step is None:
        return "Tap a move to begin."
    first, *rest = attempt.last_step.moves
    sent_home = sum(isinstance(move, Transfer) and move.goes_home for move in rest)
    made = label(attempt.game, attempt.last_step.before, first)
    if repeats := sum(move is first for move in rest):
        made += f" ×{repeats + 1}"
    return f"Last: {made}" + (f", then {count(sent_home, 'card')} home" if sent_home else "")
