"""Small pieces of text that many messages share."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from typing import Literal

from babel.dates import format_date, format_skeleton, get_day_names

from bot.model.events.ranking import Standing
from bot.model.games.attempts import Mode, State, Summary
from bot.model.games.scoring import FOR_A_SLIP, FOR_CARDS, FOR_PAR, FOR_THE_WIN
from bot.model.stats import Tally
from bot.model.times import SECOND
from engine import Game
from engine.language import N_, _, ngettext, numeral, percentage, spoken
from engine.rules.numbering import Numbering, number_of

NOT_YET = "–"
ON_AN_OLDER_BOARD = N_("That tap was on an older board, so it did nothing.")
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
    Mode.RACE: N_("race"),
    Mode.TABLE: N_("shared table"),
}
_MARKUP = re.compile(
    r"""
    [\\*_~|`\[\]<>\#]                                # Styles, quotes, headings, links, timestamps.
    | ^[-+]                                          # A list, or small print.
    | ^\d+ [.)] (?=\ |$)                             # A numbered list.
    | (?<=\w) \. (?=[^\W\d]{2})                      # A domain, such as an invite's.
    | : (?=/|[\w+-]+(?::|$))                           # An address, or the code of an emoji.
    """,
    re.VERBOSE,
)
_JOINERS = "\u200c\u200d"
"""Persian and emoji are spelled with these."""
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def one_line(text: str) -> str:
    """Without line breaks or control characters, and unable to ping."""
    kept = (c for c in text if c.isspace() or c in _JOINERS or not _is_control(c))
    return " ".join("".join(kept).split()).replace("@", "@\u200b")


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs")


def isolated(text: str) -> str:
    """So that right-to-left letters cannot reorder the words and figures around them."""
    directions = [unicodedata.bidirectional(character) for character in text]
    found = [at for at, direction in enumerate(directions) if direction in _RIGHT_TO_LEFT]
    if not found:
        return text
    # Among other letters, it may be a quotation in a sentence that must stay left to right.
    start, end = (found[0], found[-1] + 1) if "L" in directions else (0, len(text))
    return f"{text[:start]}{_ISOLATE}{text[start:end]}{_END_ISOLATE}{text[end:]}"


def plain(text: str) -> str:
    """One line that Discord shows as it is: no Markdown, links, mentions or reversed text."""
    return isolated(_MARKUP.sub(lambda at: f"{at[0][:-1]}\\{at[0][-1]}", one_line(text)))


def moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count)


def assists(count: int) -> str:
    return ngettext("{count} assist", "{count} assists", count)


def clock_time(milliseconds: int | None) -> str:
    if milliseconds is None:
        return NOT_YET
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
    return percentage(min(max(percent, bool(tally.wins)), 100 - bool(tally.losses)))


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


def how_it_went(attempt: Summary | None) -> str:
    """Facts that each stand alone, so they suit any player, and give nothing of the deal away."""
    if attempt is None:
        # Translators: these follow anyone's name or none, so use nouns, which have no gender.
        return _("not played")
    facts = [_("no win")]
    if attempt.state is State.WON:
        facts = [_help_to_win(attempt), moves(attempt.moves), clock_time(attempt.duration)]
    if attempt.score is not None:
        facts.append(_("score **{points}**", points=attempt.score))
    return " · ".join(facts)


def _help_to_win(won: Summary) -> str:
    if won.helps:
        return ngettext("won with {count} assist", "won with {count} assists", won.assists)
    if won.slips:
        return ngettext("won with {count} undo", "won with {count} undos", won.slips)
    return _("won with no assists")


def slips(attempt: Summary) -> str:
    # Translators: how often a player tapped Undo in an event.
    return ngettext("{count} undo", "{count} undos", attempt.slips or 0)


def how_scores_work(is_scored: bool = True, *, allows_slips: bool = False) -> str:
    if not is_scored:
        return _("A win beats a loss, then fewest assists, fewest moves, time.")
    parts = _(
        "You score up to {cards} for how far you get, {win} for the win and {par} for par.",
        cards=FOR_CARDS,
        win=FOR_THE_WIN,
        par=FOR_PAR,
    )
    return f"{parts} {what_help_costs(allows_slips=allows_slips)}"


def what_help_costs(*, allows_slips: bool) -> str:
    if not allows_slips:
        return _("Your score stops at your first Undo, Hint or Check.")
    return _(
        "Undo costs {cost} points if the tap turned no card up. Any other help stops your score.",
        cost=FOR_A_SLIP,
    )


def hidden_name() -> str:
    return _("Someone")


def some_names(names: Sequence[str], most: int) -> str:
    """Any past `most` are counted."""
    rest = len(names[most:])
    more = [ngettext("{count} more", "{count} more", rest)] if rest else []
    return ", ".join((*map(plain, names[:most]), *more))


def role_mention(role: int | None) -> str | None:
    return f"<@&{role}>" if role else None


def daily_title(game: Game, day: str) -> str:
    return _("{game} daily {day}", game=_(game.name), day=day)


def day_name(day: str) -> str:
    return format_skeleton("MMMMEd", date.fromisoformat(day), locale=_locale())


def short_date(day: date) -> str:
    return format_skeleton("Md", day, locale=_locale())


def date_in_full(day: date) -> str:
    return format_date(day, "long", locale=_locale())


def season_name(season: str) -> str:
    return format_date(date.fromisoformat(f"{season}-01"), "LLLL", locale=_locale())


def weekday_names(width: Literal["narrow", "wide"] = "narrow") -> list[str]:
    """Monday first."""
    return [name for _day, name in sorted(get_day_names(width, "stand-alone", _locale()).items())]


def _locale() -> str:
    return "en_GB" if spoken().code == "en" else spoken().code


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
    made, start = standing.attempt, f"`#{standing.rank}` {plain(standing.name)}"
    if made.score is None:
        return f"{start}: {how_it_went(made)}"
    how = _("playing") if made.is_open else None
    if made.state is State.WON:
        facts = [moves(made.moves), clock_time(made.duration), *[slips(made)] * bool(made.slips)]
        how = _("💡 finished with help") if made.helps else ", ".join(facts)
    return " · ".join(filter(None, (start, f"**{made.score}**", how)))
