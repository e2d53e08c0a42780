"""Small pieces of text that many messages share."""

import re
import unicodedata

from bot.model.attempts import Mode, State, Summary
from bot.model.ranking import Standing
from bot.model.stats import Tally
from bot.model.times import SECOND
from engine import Game
from engine.language import N_, _, ngettext, numeral
from engine.numbering import Numbering, number_of

NOT_YET = "–"
DIFFICULTY_NAMES = {
    "easy": N_("easy"),
    "medium": N_("medium"),
    "hard": N_("hard"),
    "any": N_("any"),
}
_MODE_NAMES = {
    Mode.PRACTICE: N_("practice"),
    Mode.DAILY: N_("daily"),
    Mode.CHALLENGE: N_("challenge"),
}
_MARKUP = re.compile(r"[\\*_~|`\[\]<>#]|:(?=/)|^\s*-")
_JOINER = "\u200d"


def one_line(text: str) -> str:
    """Without line breaks, or the control characters that reverse text."""
    kept = (c for c in " ".join(text.split()) if c == _JOINER or unicodedata.category(c)[0] != "C")
    return "".join(kept).replace("@", "@\u200b")


def plain(text: str) -> str:
    """One line that Discord shows as it is: no Markdown, links, mentions or reversed text."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count)


def assists(count: int) -> str:
    return ngettext("{count} assist", "{count} assists", count)


def clock_time(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def timestamp(moment: int, style: str = "R") -> str:
    return f"<t:{moment // SECOND}:{style}>"


def channel_link(channel: int) -> str:
    return f"<#{channel}>"


def mention(player: int) -> str:
    return f"<@{player}>"


def win_percentage(tally: Tally) -> str:
    if not tally.played:
        return NOT_YET
    # Rounding must not call a record perfect, or empty, when it is not.
    percent = round(100 * tally.wins / tally.played)
    return f"{min(max(percent, bool(tally.wins)), 100 - bool(tally.losses))}%"


def standard_stats(tally: Tally) -> list[tuple[str, str]]:
    return [
        (_("Games played"), numeral(tally.played)),
        (_("Win percentage"), win_percentage(tally)),
        (_("Wins"), numeral(tally.wins)),
        (_("Losses"), numeral(tally.losses)),
        (_("Current streak"), numeral(tally.streak)),
        (_("Best streak"), numeral(tally.best_streak)),
    ]


def in_a_line(stats: list[tuple[str, str]]) -> str:
    return " · ".join(f"{name} **{value}**" for name, value in stats)


def game_name(game: Game | None) -> str:
    return _(game.name) if game else _("All games")


def difficulty_name(difficulty: str) -> str:
    return _(DIFFICULTY_NAMES[difficulty])


def mode_name(mode: Mode) -> str | None:
    return None if mode is Mode.ORDINARY else _(_MODE_NAMES[mode])


def score(attempt: Summary | None) -> str:
    """How an attempt went, in words that give nothing of the deal away."""
    if attempt is None:
        return _("did not play")
    if attempt.state is not State.WON:
        return _("did not win")
    return _(
        "won with {assists}, {moves}, {time}",
        assists=assists(attempt.assists) if attempt.assists else _("no assists"),
        moves=moves(attempt.moves),
        time=clock_time(attempt.duration),
    )


def deal_name(key: int) -> str:
    number, numbering = number_of(key)
    if numbering is Numbering.MICROSOFT:
        return _("Microsoft deal {number}", number=number)
    return _("deal {number}", number=number)


def against_par(made: int, par: int, *, is_proven: bool) -> str:
    """Only a number that is proven the fewest is called par."""
    facts = {"par": par, "difference": abs(made - par)}
    if is_proven:
        if made <= par:
            return _("That is par: it can't be done in fewer.")
        return _("That is {difference} over par {par}.", **facts)
    if made == par:
        return _("That matches the best known.")
    if made < par:
        return _("That beats the best known, {par}, by {difference}.", **facts)
    return _("That is {difference} over the best known, {par}.", **facts)


def standing_line(standing: Standing) -> str:
    return f"`#{standing.rank}` {plain(standing.name)}: {score(standing.attempt)}"
