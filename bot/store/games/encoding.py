"""Attempts to rows and back. Changing what is written here needs a migration."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields
from typing import Any

import orjson
from cachetools import LRUCache

from bot.model.audience import Audience
from bot.model.errors import DamagedSaveError
from bot.model.games.advice import Advice, AdviceKind
from bot.model.games.attempts import Attempt, Mode, SavedStep, State, Summary
from bot.store.connection.database import Record
from bot.store.games.losses import loss_from_json, loss_to_json
from bot.store.games.reasons import reason_from_json, reason_to_json
from bot.store.players import read_preferences
from engine import GAMES, Card, Game, Position, parse_move, position_from_json, position_to_json
from engine.coach.losing import Loss
from engine.coach.reasons import Buried, Stranded, Unpaired
from engine.moves import format_line, parse_line
from engine.reason import Reason, Verbatim
from engine.solver import Verdict
from engine.taps.steps import Step

SUMMARY_COLUMNS = tuple(field.name for field in fields(Summary))
_MARKS = ("helped_at", "slipped_at")
CARD_COLUMNS = (
    "position",
    "unseen",
    "turned_up_at",
    *_MARKS,
    "last_moves",
    "last_origin",
    "advice",
)
_FLAGS = ("bot_chose", "started", "par_is_proven", "is_timed")
_WRITTEN: LRUCache[tuple[Game, str], Position] = LRUCache(2048)
"""The next tap reads what this one wrote, and need not check those cards again."""


@contextmanager
def reading(attempt_id: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        raise DamagedSaveError(attempt_id) from error


def position_text(game: Game, position: Position) -> str:
    text = orjson.dumps(position_to_json(game, position)).decode()
    _WRITTEN[game, text] = position
    return text


def read_position(game: Game, text: str) -> Position:
    return _WRITTEN.get((game, text)) or position_from_json(game, orjson.loads(text))


def history_text(steps: Iterable[SavedStep], owner: int) -> str:
    return "".join(
        format_line(step.moves) + ("" if step.player == owner else f"@{step.player}") + ";"
        for step in steps
    )


def split_history(text: str, owner: int) -> list[tuple[str, int]]:
    """Each step's moves as text, and who made it."""
    parts = (step.partition("@") for step in text.split(";")[:-1])
    return [(moves, int(player or owner)) for moves, _, player in parts]


def attempt_row(attempt: Attempt) -> Record:
    game, last = attempt.game, attempt.last_step
    return {
        **{name: getattr(attempt, name) for name in SUMMARY_COLUMNS},
        **{name: int(getattr(attempt, name)) for name in _FLAGS},
        "game": game.id,
        "position": position_text(game, attempt.position),
        "unseen": attempt.unseen,
        "turned_up_at": attempt.turned_up_at,
        **{name: ",".join(map(str, getattr(attempt, name))) for name in _MARKS},
        "last_moves": format_line(last.moves) if last else None,
        "last_origin": position_text(game, last.before) if last else None,
        "advice": advice_text(game, attempt.advice) if attempt.advice else None,
    }


def read_summary(row: Record) -> Summary:
    with reading(row["id"]):
        return Summary(**_summary_fields(row))


def read_attempt(row: Record) -> Attempt:
    """`row` also has the player's preferences."""
    with reading(row["id"]):
        game = GAMES[row["game"]]
        position = read_position(game, row["position"])
        last_step = None
        if row["last_origin"]:
            origin = read_position(game, row["last_origin"])
            last_step = Step(origin, parse_line(row["last_moves"]), position)
        return Attempt(
            **_summary_fields(row),
            position=position,
            unseen=row["unseen"],
            turned_up_at=row["turned_up_at"],
            helped_at=_read_marks(row["helped_at"]),
            slipped_at=_read_marks(row["slipped_at"]),
            last_step=last_step,
            advice=read_advice(game, row["advice"]) if row["advice"] else None,
            preferences=read_preferences(row),
        )


def _read_marks(text: str) -> tuple[int, ...]:
    return tuple(map(int, filter(None, text.split(","))))


def _summary_fields(row: Record) -> dict[str, Any]:
    return {
        **{name: row[name] for name in SUMMARY_COLUMNS},
        **{name: bool(row[name]) for name in _FLAGS},
        "game": GAMES[row["game"]],
        "mode": Mode(row["mode"]),
        "state": State(row["state"]),
        "audience": Audience(row["audience"]),
    }


def advice_text(game: Game, advice: Advice) -> str:
    data = advice._asdict() | {"move": str(advice.move) if advice.move else None}
    match data.pop("loss"):
        case Loss() as loss:
            data["losing_move"] = loss_to_json(game, loss)
        case Verbatim(words):
            data["losing_move"] = words
    match advice.reason:
        case Buried(card, over, has_no_host):
            cards = {"card": card.code, "over": [each.code for each in over]}
            data["reason"] = cards | {"has_no_host": has_no_host}
        case Stranded(card, count):
            data["reason"] = {"stranded": card.code, "count": count}
        case Unpaired(card):
            data["reason"] = {"unpaired": card.code}
        case Verbatim(words):
            data["reason"] = words
        case Reason():
            data["reason"] = reason_to_json(advice.reason)
    data["why"] = advice.why and reason_to_json(advice.why)
    return json.dumps(data)


def read_advice(game: Game, text: str) -> Advice:
    data = json.loads(text)
    match data.pop("losing_move", None):
        case dict(loss):
            data["loss"] = loss_from_json(game, loss)
        case str(words):
            data["loss"] = Verbatim(words)
    match data["reason"]:
        case {"card": card, "over": over, "has_no_host": has_no_host}:
            data["reason"] = Buried(Card.parse(card), tuple(map(Card.parse, over)), has_no_host)
        case {"stranded": card, "count": count}:
            data["reason"] = Stranded(Card.parse(card), count)
        case {"unpaired": card}:
            data["reason"] = Unpaired(Card.parse(card))
        case str(words):
            data["reason"] = Verbatim(words)
        case {"is": _}:
            data["reason"] = reason_from_json(data["reason"])
    if why := data.get("why"):
        data["why"] = reason_from_json(why)
    return Advice(**data)._replace(
        kind=AdviceKind(data["kind"]),
        verdict=Verdict(data["verdict"]),
        move=parse_move(data["move"]) if data["move"] else None,
    )
