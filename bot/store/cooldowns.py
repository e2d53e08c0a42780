"""Short-lived marks that outlast a deletion, so that it buys no second go, pings or pardon."""

import hashlib

from bot.store.connection.database import Sql

CHALLENGING = "challenging"


def daily(game: str, day: str) -> str:
    return f"{game} {day}"


def exclusion(guild: int) -> str:
    return f"excluded from {guild}"


def _fingerprint(player: int, activity: str) -> str:
    return hashlib.sha256(f"{player} {activity}".encode()).hexdigest()


async def add(sql: Sql, player: int, activity: str, until: int) -> None:
    await sql.run(
        """INSERT INTO cooldowns VALUES (:fingerprint, :until)
        ON CONFLICT (fingerprint) DO UPDATE SET ends_at = excluded.ends_at""",
        fingerprint=_fingerprint(player, activity),
        until=until,
    )


async def holds(sql: Sql, player: int, activity: str, now: int) -> bool:
    return bool(
        await sql.row(
            "SELECT 1 FROM cooldowns WHERE fingerprint = :fingerprint AND ends_at > :now",
            fingerprint=_fingerprint(player, activity),
            now=now,
        )
    )


async def forget_ended(sql: Sql, now: int) -> None:
    await sql.run("DELETE FROM cooldowns WHERE ends_at <= :now", now=now)


async def remove(sql: Sql, player: int, activity: str) -> None:
    found = "DELETE FROM cooldowns WHERE fingerprint = :fingerprint"
    await sql.run(found, fingerprint=_fingerprint(player, activity))
