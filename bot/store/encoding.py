"""Attempts to rows and back. Changing what is written here needs a migration."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from typing import Any

from bot.store.database import Row
from bot.store.players import read_preferences
from bot.store.records import Advice, AdviceKind, Attempt, Mode, State, Summary
from engine import GAMES, Game, Position, parse_move, position_from_json, position_to_json
from engine.moves import parse_line
from engine.solver import Verdict
from engine.steps import Step

SUMMARY_COLUMNS = tuple(field.name for field in fields(Summary))
_FLAGS = ("bot_chose", "private", "started")


class DamagedSaveError(Exception):
    def __init__(self, attempt_id: str) -> None:
        super().__init__(f"attempt {attempt_id} cannot be read")
        self.attempt_id = attempt_id


@contextmanager
def reading(attempt_id: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError) as error:
        raise DamagedSaveError(attempt_id) from error


def position_text(game: Game, position: Position) -> str:
    return json.dumps(position_to_json(game, position), separators=(",", ":"))


def read_position(game: Game, text: str) -> Position:
    return position_from_json(game, json.loads(text))


def attempt_row(attempt: Attempt) -> Row:
    return {
        **{name: getattr(attempt, name) for name in SUMMARY_COLUMNS},
        **{name: int(getattr(attempt, name)) for name in _FLAGS},
        "game": attempt.game.id,
        "position": position_text(attempt.game, attempt.position),
        "advice": _advice_text(attempt.advice) if attempt.advice else None,
    }


def read_summary(row: Row) -> Summary:
    with reading(row["id"]):
        return Summary(**_summary_fields(row))


def read_attempt(row: Row) -> Attempt:
    """`row` also has the `last_moves` and `last_origin` of the latest step, and preferences."""
    with reading(row["id"]):
        game = GAMES[row["game"]]
        position = read_position(game, row["position"])
        last_step = None
        if row["last_origin"]:
            origin = read_position(game, row["last_origin"])
            last_step = Step(origin, parse_line(row["last_moves"]), position)
        advice = _read_advice(row["advice"]) if row["advice"] else None
        return Attempt(
            **_summary_fields(row),
            position=position,
            last_step=last_step,
            advice=advice,
            preferences=read_preferences(row),
        )


def _summary_fields(row: Row) -> dict[str, Any]:
    return {
        **{name: row[name] for name in SUMMARY_COLUMNS},
        **{name: bool(row[name]) for name in _FLAGS},
        "game": GAMES[row["game"]],
        "mode": Mode(row["mode"]),
        "state": State(row["state"]),
    }


def _advice_text(advice: Advice) -> str:
    return json.dumps({**advice._asdict(), "move": str(advice.move) if advice.move else None})


def _read_advice(text: str) -> Advice:
    data = json.loads(text)
    return Advice(**data)._replace(
        kind=AdviceKind(data["kind"]),
        verdict=Verdict(data["verdict"]),
        move=parse_move(data["move"]) if data["move"] else None,
    )
