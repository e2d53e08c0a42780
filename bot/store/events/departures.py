"""What stays of an entrant who deletes their data: their figures, with no id, name or date."""

import json

from bot.model.events.events import NOBODY, Entrant, Side
from bot.model.games.attempts import Mode, State, Summary
from bot.store.connection.database import Record, Sql
from engine import Game

_COUNTS = ("score", "moves", "assists", "slips")


async def add(sql: Sql, event_id: str, side: Side) -> None:
    """A game that was still open ends where it stood."""
    made = side.attempt
    figures = made and {
        "state": State.LOST if made.is_open else made.state,
        **{name: getattr(made, name) for name in (*_COUNTS, "duration")},
    }
    await sql.run(
        "UPDATE events SET departed = departed || :line WHERE id = :id",
        id=event_id,
        line=json.dumps({"is_hidden": side.entrant.is_hidden, "figures": figures}) + "\n",
    )


def read(text: str, game: Game, mode: Mode) -> tuple[Side, ...]:
    return tuple(_side(game, mode, **json.loads(line)) for line in text.splitlines())


def _side(game: Game, mode: Mode, is_hidden: bool, figures: Record | None) -> Side:
    made = None
    if figures:
        duration = figures["duration"]
        made = Summary(
            **{name: figures[name] for name in _COUNTS},
            state=State(figures["state"]),
            id="",
            player=NOBODY,
            game=game,
            mode=mode,
            number=0,
            bot_chose=True,
            difficulty="",
            shown_at=0,
            touched_at=duration or 0,
            is_timed=duration is not None,
        )
    return Side(Entrant(NOBODY, "", is_hidden=is_hidden), made)
