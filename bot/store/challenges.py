"""Challenges between two members."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum

from bot.store.database import Row, Sql, insert_into


class Stage(StrEnum):
    INVITED = "invited"
    PLAYING = "playing"
    FINISHED = "finished"
    DECLINED = "declined"
    EXPIRED = "expired"


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenge:
    id: str
    guild: int
    channel: int
    game: str
    challenger: int
    challenger_name: str
    opponent: int
    opponent_name: str
    stage: Stage = Stage.INVITED
    created_at: int
    deadline: int
    number: int | None = None
    difficulty: str | None = None

    @property
    def players(self) -> tuple[int, int]:
        return self.challenger, self.opponent

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.INVITED, Stage.PLAYING)


def _read(row: Row) -> Challenge:
    row["stage"] = Stage(row["stage"])
    return Challenge(**row)


async def add(sql: Sql, challenge: Challenge) -> None:
    row = asdict(challenge)
    await sql.run(insert_into("challenges", list(row)), **row)


async def remove(sql: Sql, challenge_id: str) -> None:
    await sql.run("DELETE FROM challenges WHERE id = :id", id=challenge_id)


async def get(sql: Sql, challenge_id: str) -> Challenge | None:
    row = await sql.row("SELECT * FROM challenges WHERE id = :id", id=challenge_id)
    return _read(row) if row else None


async def advance(sql: Sql, challenge: Challenge, *, was: Stage) -> bool:
    """False if it has already left the stage it `was` at."""
    return bool(
        await sql.rows(
            """UPDATE challenges SET stage = :stage, deadline = :deadline, number = :number,
                difficulty = :difficulty
            WHERE id = :id AND stage = :was RETURNING id""",
            **asdict(challenge),
            was=was,
        )
    )


async def involving(sql: Sql, player: int, *, since: int = 0) -> list[Challenge]:
    rows = await sql.rows(
        """SELECT * FROM challenges
        WHERE (challenger = :player OR opponent = :player) AND created_at >= :since
        ORDER BY created_at""",
        player=player,
        since=since,
    )
    return [_read(row) for row in rows]


async def due(sql: Sql, now: int) -> list[Challenge]:
    """Those past their deadline, and those that both have finished but nobody has settled."""
    rows = await sql.rows(
        """SELECT * FROM challenges c WHERE stage IN ('invited', 'playing') AND (
            deadline <= :now OR 2 = (SELECT COUNT(*) FROM attempts
                WHERE event = c.id AND event <> '' AND state <> 'open'))""",
        now=now,
    )
    return [_read(row) for row in rows]


async def forget_player(sql: Sql, player: int) -> None:
    """Take a player out of their challenges, leaving the other side's result to stand."""
    for side, nobody in (("challenger", -1), ("opponent", -2)):
        await sql.run(
            f"""UPDATE challenges SET {side} = {nobody}, {side}_name = 'Someone',
                stage = CASE WHEN stage = 'invited' THEN 'expired' ELSE stage END
            WHERE {side} = :player""",
            player=player,
        )


async def add_notices(sql: Sql, challenge_id: str, players: Iterable[int]) -> None:
    await sql.run_many(
        "INSERT INTO notices VALUES (:player, :id) ON CONFLICT DO NOTHING",
        [{"player": player, "id": challenge_id} for player in players if player > 0],
    )


async def noticed_for(sql: Sql, player: int) -> list[Challenge]:
    rows = await sql.rows(
        """SELECT c.* FROM notices n JOIN challenges c ON c.id = n.challenge
        WHERE n.player = :player ORDER BY c.created_at""",
        player=player,
    )
    return [_read(row) for row in rows]


async def clear_notice(sql: Sql, player: int, challenge_id: str) -> None:
    await sql.run(
        "DELETE FROM notices WHERE player = :player AND challenge = :id",
        player=player,
        id=challenge_id,
    )
