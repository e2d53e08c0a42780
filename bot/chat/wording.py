"""Small pieces of text that many messages share."""

import re
import unicodedata

from bot.play.times import SECOND
from bot.store.records import State, Summary
from bot.store.tallies import Tally
from engine import Game

NOT_YET = "–"
_MARKUP = re.compile(r"[\\*_~|`\[\]<>#]|:(?=/)|^\s*-")
_JOINER = "\u200d"


def plain(text: str) -> str:
    """One line that Discord shows as it is: no Markdown, links, mentions or reversed text."""
    kept = (c for c in " ".join(text.split()) if c == _JOINER or unicodedata.category(c)[0] != "C")
    return _MARKUP.sub(r"\\\g<0>", "".join(kept)).replace("@", "@\u200b")


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def clock_time(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def timestamp(moment: int, style: str = "R") -> str:
    return f"<t:{moment // SECOND}:{style}>"


def win_percentage(tally: Tally) -> str:
    if not tally.played:
        return NOT_YET
    # Rounding must not call a record perfect, or empty, when it is not.
    percent = round(100 * tally.wins / tally.played)
    return f"{min(max(percent, bool(tally.wins)), 100 - bool(tally.losses))}%"


def standard_figures(tally: Tally) -> list[tuple[str, str]]:
    return [
        ("Games played", f"{tally.played:,}"),
        ("Win percentage", win_percentage(tally)),
        ("Wins", f"{tally.wins:,}"),
        ("Losses", f"{tally.losses:,}"),
        ("Current streak", f"{tally.streak:,}"),
        ("Best streak", f"{tally.best_streak:,}"),
    ]


def in_a_line(figures: list[tuple[str, str]]) -> str:
    return " · ".join(f"{name} **{value}**" for name, value in figures)


def game_name(game: Game | None) -> str:
    return game.name if game else "All games"


def score(attempt: Summary | None) -> str:
    """How an attempt went, in words that give nothing of the deal away."""
    if attempt is None:
        return "did not play"
    if attempt.state is not State.WON:
        return "did not win"
    assists = count(attempt.assists, "assist") if attempt.assists else "no assists"
    return f"won with {assists}, {count(attempt.moves, 'move')}, {clock_time(attempt.duration)}"
