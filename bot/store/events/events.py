"""Dailies, challenges and races, and who is in them."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from bot.model.events.events import Entrant, Event, Outcome, Stage
from bot.model.events.ranking import Entry
from bot.model.games.attempts import Mode
from bot.store.connection.database import Record, Sql, insert_into
from bot.store.events import departures
from bot.store.games import attempts
from bot.store.games.deals import read_deal
from bot.store.games.encoding import read_summary
from bot.store.leaderboards import LISTED, NOT_VOID
from engine import GAMES, Game

_PLAIN_COLUMNS = ("id", "created_at", "deadline", "guild", "channel", "message", "language")


async def add(sql: Sql, event: Event) -> bool:
    """False if that day has its daily already, or that channel a race."""
    row = _row(event)
    statement = insert_into("events", row) + " ON CONFLICT DO NOTHING RETURNING id"
    if not await sql.rows(statement, **row):
        return False
    await add_entrants(sql, event.id, event.entrants)
    return True


async def add_entrants(sql: Sql, event_id: str, entrants: Iterable[Entrant]) -> None:
    await sql.run_many(
        "INSERT INTO entrants VALUES (:event, :player, :name, :is_host, 0)",
        [e._asdict() | {"event": event_id, "is_host": int(e.is_host)} for e in entrants],
    )


async def update(sql: Sql, event: Event) -> None:
    await sql.run(
        """UPDATE events SET stage = :stage, deadline = :deadline, number = :number,
            difficulty = :difficulty, par = :par, par_is_proven = :par_is_proven
        WHERE id = :id AND game = :game""",
        **_row(event),
    )


async def set_message(sql: Sql, event_id: str, message: int) -> None:
    await sql.run("UPDATE events SET message = :to WHERE id = :id", id=event_id, to=message)


async def remove(sql: Sql, event_id: str) -> None:
    await sql.run("DELETE FROM events WHERE id = :id", id=event_id)
    await sql.run("DELETE FROM entrants WHERE event = :id", id=event_id)


async def lock(sql: Sql, event_id: str) -> None:
    """Do this before touching its attempts, so that two transactions cannot wait on each other."""
    await sql.run("UPDATE events SET stage = stage WHERE id = :id", id=event_id)


async def named(sql: Sql, event_id: str) -> list[Event]:
    """A challenge, or all of a day's dailies."""
    return await _select(sql, "e.id = :id", id=event_id)


async def involving(sql: Sql, player: int, *, since: int = 0) -> list[Event]:
    theirs = "e.id IN (SELECT event FROM entrants WHERE player = :player) AND created_at >= :since"
    return await _select(sql, theirs, player=player, since=since)


async def races_in(sql: Sql, channel: int | None) -> list[Event]:
    """Those under way in one channel, or in all."""
    live = "mode = 'race' AND stage = 'playing'"
    return await _select(sql, live + " AND channel = :channel" * bool(channel), channel=channel)


async def live_from(sql: Sql, moment: int) -> list[Event]:
    """The challenges and races that are under way, and were made after `moment`."""
    live = "mode <> 'daily' AND stage IN ('invited', 'playing') AND created_at > :moment"
    return await _select(sql, live, moment=moment)


async def outcome(sql: Sql, event: Event) -> Outcome:
    made = await attempts.all_in_event(sql, event.id) if event.entrants else {}
    return Outcome(event, tuple(map(made.get, event.players)))


async def races_under_way(sql: Sql) -> list[Outcome]:
    """In two queries, however many they are."""
    races, made = await races_in(sql, None), await attempts.all_in_races(sql)
    return [Outcome(race, tuple(made.get((race.id, p)) for p in race.players)) for race in races]


async def remove_entrant(sql: Sql, player: int, event_id: str | None = None) -> None:
    """From one event, or from all."""
    which = " AND event = :id" * bool(event_id)
    await sql.run(f"DELETE FROM entrants WHERE player = :player{which}", player=player, id=event_id)


async def set_news(sql: Sql, event_id: str, players: Iterable[int], *, has_news: bool) -> None:
    await sql.run_many(
        "UPDATE entrants SET has_news = :has_news WHERE event = :id AND player = :player",
        [{"player": player, "id": event_id, "has_news": int(has_news)} for player in players],
    )


async def with_news_for(sql: Sql, player: int) -> list[Event]:
    theirs = "e.id IN (SELECT event FROM entrants WHERE player = :player AND has_news = 1)"
    return await _select(sql, theirs, player=player)


async def entries(sql: Sql, guild: int, event_id: str, game: Game) -> list[Entry]:
    """The finished attempts of a server's members."""
    rows = await sql.rows(
        f"""SELECT m.name, {attempts.SUMMARY} FROM members m CROSS JOIN attempts a
        WHERE {LISTED} AND a.event = :id AND a.event <> '' AND a.game = :game
            AND a.player = m.player AND a.state IN ('won', 'lost') AND {NOT_VOID}""",
        guild=guild,
        id=event_id,
        game=game.id,
    )
    return [Entry(row["name"], read_summary(row)) for row in rows]


async def _select(sql: Sql, condition: str, **values: object) -> list[Event]:
    rows = await sql.rows(
        f"""SELECT e.*, n.player, n.name, n.is_host, p.hidden
        FROM events e LEFT JOIN entrants n ON n.event = e.id
        LEFT JOIN players p ON p.id = n.player
        WHERE {condition} ORDER BY created_at, e.id, e.game, is_host DESC, player""",
        **values,
    )
    return [_read(list(group)) for _, group in groupby(rows, itemgetter("id", "game"))]


def _read(rows: list[Record]) -> Event:
    row = rows[0]
    entrants = (
        Entrant(r["player"], r["name"], bool(r["is_host"]), bool(r["hidden"]))
        for r in rows
        if r["player"]
    )
    return Event(
        **{name: row[name] for name in _PLAIN_COLUMNS},
        mode=Mode(row["mode"]),
        game=GAMES[row["game"]],
        deal=read_deal(row) if row["number"] else None,
        stage=Stage(row["stage"]),
        entrants=tuple(entrants),
        departed=departures.read(row["departed"], GAMES[row["game"]], Mode(row["mode"])),
        is_scored=bool(row["is_scored"]),
        allows_slips=bool(row["allows_slips"]),
    )


def _row(event: Event) -> Record:
    return {
        **{name: getattr(event, name) for name in (*_PLAIN_COLUMNS, "mode", "stage")},
        "game": event.game.id,
        "is_scored": int(event.is_scored),
        "allows_slips": int(event.allows_slips),
        "number": event.deal.number if event.deal else None,
        "difficulty": event.deal.difficulty if event.deal else None,
        "par": event.deal.par if event.deal else None,
        "par_is_proven": int(bool(event.deal and event.deal.par_is_proven)),
    }
