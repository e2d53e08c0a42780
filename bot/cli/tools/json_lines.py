"""Reading positions from standard input, and printing one answer for each."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from bot.cli.exits import brief
from engine import GAMES, Game, Position, PositionError, position_from_json

Answer = dict[str, object]


def input_lines() -> Iterator[str]:
    """The lines that are not blank. Windows' shells and editors add a BOM or use UTF-16."""
    stream = sys.stdin.buffer
    start = stream.peek(2)[:2] if isinstance(stream, io.BufferedReader) else b""
    encoding = "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    return (line for line in io.TextIOWrapper(stream, encoding, "replace") if line.strip())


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
    try:
        data = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise PositionError(f"The line is not JSON: {error}.") from None
    if not isinstance(data, dict):
        raise PositionError("Each line must be a JSON object with 'game' and 'position'.")
    game = GAMES.get(str(data.get("game")))
    if game is None:
        raise PositionError(f"'game' is {data.get('game')!r}, not one of {', '.join(GAMES)}.")
    return game, position_from_json(game, data.get("position")), data
