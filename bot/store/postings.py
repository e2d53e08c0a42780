"""What the bot has put on Discord: boards, shared results, and its slash commands."""

from typing import NamedTuple

from bot.model.games.attempts import Mode, State, Summary
from bot.store.connection.database import Record, Sql


class PostedBoard(NamedTuple):
    message: int
    attempt_id: str
    shown_at: int
    is_won: bool


async def board_before(sql: Sql, attempt: Summary, channel: int) -> PostedBoard | None:
    """The board that this game, or the one that it followed, has in the channel."""
    row = await sql.row(
        """SELECT message, attempt, shown_at, state FROM boards b JOIN attempts a ON a.id = attempt
        WHERE b.player = :player AND b.game = :game AND b.event = :event AND channel = :channel""",
        **_slot(attempt, channel),
    )
    if row is None:
        return None
    return PostedBoard(row["message"], row["attempt"], row["shown_at"], row["state"] == State.WON)


async def set_board(sql: Sql, attempt: Summary, channel: int, message: int) -> None:
    """Does nothing if the attempt was deleted while its board was on the way."""
    # A practice's message may go on to an ordinary game, which the next practice must leave be.
    await sql.run(
        "DELETE FROM boards WHERE player = :player AND message = :message AND event <> :event",
        **_slot(attempt, channel),
        message=message,
    )
    await sql.run(
        """INSERT INTO boards SELECT :player, :game, :event, :channel, :message, id
        FROM attempts WHERE id = :attempt ON CONFLICT (player, game, event, channel)
        DO UPDATE SET message = excluded.message, attempt = excluded.attempt""",
        **_slot(attempt, channel),
        message=message,
        attempt=attempt.id,
    )


def _slot(attempt: Summary, channel: int) -> Record:
    event = attempt.mode if attempt.mode is Mode.PRACTICE else attempt.event
    return {"player": attempt.player, "game": attempt.game.id, "event": event, "channel": channel}


async def add_share(sql: Sql, attempt: Summary, place: int) -> bool:
    """False if it has been shared there already."""
    return bool(
        await sql.rows(
            """INSERT INTO shares SELECT player, id, :place FROM attempts WHERE id = :id
            ON CONFLICT DO NOTHING RETURNING place""",
            id=attempt.id,
            place=place,
        )
    )


async def remove_share(sql: Sql, attempt: Summary, place: int) -> None:
    await sql.run(
        "DELETE FROM shares WHERE player = :player AND attempt = :id AND place = :place",
        player=attempt.player,
        id=attempt.id,
        place=place,
    )


async def forget_orphans(sql: Sql, player: int) -> None:
    """The player's boards and shares whose attempts have been deleted."""
    for table in ("boards", "shares"):
        await sql.run(
            f"""DELETE FROM {table} WHERE player = :player
                AND NOT EXISTS (SELECT 1 FROM attempts a WHERE a.id = {table}.attempt)""",
            player=player,
        )


async def commands_fingerprint(sql: Sql, application: int) -> str | None:
    fingerprint: str | None = await sql.value(
        "SELECT fingerprint FROM command_syncs WHERE application = :id", id=application
    )
    return fingerprint


async def set_commands_fingerprint(sql: Sql, application: int, fingerprint: str) -> None:
    await sql.run(
        """INSERT INTO command_syncs VALUES (:id, :fingerprint)
        ON CONFLICT (application) DO UPDATE SET fingerprint = excluded.fingerprint""",
        id=application,
        fingerprint=fingerprint,
    )
