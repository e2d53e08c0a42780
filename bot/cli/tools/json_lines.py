"""Reading positions from standard input, and printing one answer for each."""

import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from bot.cli.exits import StopError, brief, not_utf_8
from engine import GAMES, Game, Position, PositionError, position_from_json

Answer = dict[str, object]

LONGEST_LINE = 1_000_000
DEEPEST_NESTING = 100
_TOO_DEEP = f"The line nests lists and objects more than {DEEPEST_NESTING} deep."


def input_lines() -> Iterator[str]:
    """The lines that are not blank. Of one that is too long, only enough to tell that it is."""
    stream = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig")
    pieces = iter(partial(stream.readline, LONGEST_LINE + 1), "")
    starts_a_line = True
    try:
        for piece in pieces:
            line = piece.removesuffix("\n")
            if starts_a_line and (line.strip() or len(line) > LONGEST_LINE):
                yield line
            starts_a_line = line != piece
    except UnicodeError:
        raise StopError(not_utf_8("The input")) from None


def answer_each(
    lines: Iterable[str], answer: Callable[[Game, Position, dict[str, Any]], Answer]
) -> None:
    for line in lines:
        try:
            print_line(answer(*_read(line)))
        except PositionError as error:
            print_line({"error": "position", "message": brief(str(error))})


def print_line(answer: Answer) -> None:
    print(json.dumps(answer), flush=True)


def _read(line: str) -> tuple[Game, Position, dict[str, Any]]:
    if len(line) > LONGEST_LINE:
        raise PositionError(
            f"The line is over {LONGEST_LINE:,} characters. Give each position a line of its own."
        )
    try:
        data = json.loads(line)
    except RecursionError:
        raise PositionError(_TOO_DEEP) from None
    except ValueError as error:
        raise PositionError(f"The line is not JSON: {error}.") from None
    if _is_deeper(data, DEEPEST_NESTING):
        raise PositionError(_TOO_DEEP)
    if not isinstance(data, dict):
        raise PositionError("Each line must be a JSON object with 'game' and 'position'.")
    game = GAMES.get(str(data.get("game")))
    if game is None:
        raise PositionError(f"'game' is {data.get('game')!r}, not one of {', '.join(GAMES)}.")
    return game, position_from_json(game, data.get("position")), data


def _is_deeper(data: object, levels: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    inside = data.values() if isinstance(data, dict) else data
    return levels == 0 or any(_is_deeper(each, levels - 1) for each in inside)
