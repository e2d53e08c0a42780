"""What the bot has put on Discord: boards, and its slash commands."""

from bot.store.database import Sql
from bot.store.records import Summary


async def replace_board(sql: Sql, attempt: Summary, channel: int, message: int) -> int | None:
    """Record a board, and return the message that it supersedes. A won board is kept."""
    key = {
        "player": attempt.player,
        "game": attempt.game.id,
        "event": attempt.event,
        "channel": channel,
    }
    previous: int | None = await sql.value(
        """SELECT message FROM boards b JOIN attempts a ON a.id = b.attempt
        WHERE b.player = :player AND b.game = :game AND b.event = :event AND b.channel = :channel
            AND (a.state <> 'won' OR a.id = :attempt)""",
        **key,
        attempt=attempt.id,
    )
    await sql.run(
        """INSERT INTO boards VALUES (:player, :game, :event, :channel, :message, :attempt)
        ON CONFLICT (player, game, event, channel)
        DO UPDATE SET message = excluded.message, attempt = excluded.attempt""",
        **key,
        message=message,
        attempt=attempt.id,
    )
    return None if previous == message else previous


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
