"""The subcommands `deal`, `moves`, `apply` and `render`."""

import itertools
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from bot.cli.exits import StopError
from bot.cli.tools.json_lines import Answer, answer_each, input_lines, print_line
from engine import GAMES, Game, Move, MoveError, Position, legal_moves, position_to_json, read_moves
from engine.apply import apply_line
from engine.rules.numbering import DealError, Numbering


def deal(game_id: str, numbers: list[int], numbering: str | None) -> None:
    game = GAMES[game_id]
    try:
        keys = [game.deal_key(n, Numbering(numbering or Numbering.PYSOL)) for n in numbers]
    except DealError as error:
        raise StopError(str(error)) from None
    asked_for = {"numbering": numbering} if numbering else {}
    for number, key in zip(numbers, keys, strict=True):
        position = position_to_json(game, game.deal(key))
        print_line({"game": game.id, "number": number, **asked_for, "position": position})


def moves() -> None:
    def answer(game: Game, position: Position, _line: object) -> Answer:
        return {"moves": sorted(map(str, legal_moves(game, position)))}

    answer_each(input_lines(), answer)


def apply() -> None:
    def answer(game: Game, position: Position, made: Sequence[Move]) -> Answer:
        result = position_to_json(game, apply_line(game, position, made))
        return {"moves": list(map(str, made)), "position": result}

    answer_each(input_lines(), with_typed_moves(answer))


def with_typed_moves(
    answer: Callable[[Game, Position, Sequence[Move]], Answer],
) -> Callable[[Game, Position, dict[str, Any]], Answer]:
    def read(game: Game, position: Position, line: dict[str, Any]) -> Answer:
        if not isinstance(line.get("typed"), str):
            return {"error": "unreadable", "message": "'typed' must be text, such as \"7d 8d\"."}
        try:
            made = read_moves(game, position, line["typed"])
        except MoveError as error:
            return {"error": error.kind, "message": str(error)}
        return answer(game, position, made)

    return read


def render(folder: Path) -> None:
    from render import render_board

    numbers = itertools.count(1)

    def answer(game: Game, position: Position, _line: object) -> Answer:
        started = time.process_time()
        picture = render_board(game, position)
        seconds = time.process_time() - started
        file = folder / f"{next(numbers):04}-{game.id}.png"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            file.write_bytes(picture)
        except OSError as error:
            raise StopError(f"Cannot write {file}: {error.strerror}.") from None
        return {"file": str(file), "seconds": round(seconds, 6)}

    answer_each(input_lines(), answer)
