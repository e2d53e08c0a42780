"""The stock of deals that are proven winnable."""

from collections.abc import Iterable

from bot.model.deals import Deal
from bot.store.database import Sql
from engine import Move
from engine.moves import format_line, parse_line
from engine.solver import Difficulty, RatedDeal

SPARE = 2**62
"""The `held_until` of a deal put by for a daily or a challenge to come."""

# Stirred by the millisecond: as good as RANDOM() to a player, but repeatable under a test's clock.
_SHUFFLED = "number * (CAST(:now AS BIGINT) % 1000003 + 7919) % 1000033"
_FREE = f"(held_until <= :now OR held_until = {SPARE})"
_FRESH = f"""SELECT number FROM deals d WHERE game = :game AND {_FREE}
    AND NOT EXISTS (SELECT 1 FROM attempts WHERE game = d.game AND number = d.number)"""


async def add(sql: Sql, game: str, deals: Iterable[RatedDeal], *, held_until: int = 0) -> None:
    await sql.run_many(
        """INSERT INTO deals VALUES (:game, :number, :difficulty, :line, :held_until)
        ON CONFLICT DO NOTHING""",
        [
            {
                "game": game,
                "number": deal.number,
                "difficulty": deal.difficulty.value,
                "line": format_line(deal.line),
                "held_until": held_until,
            }
            for deal in deals
        ],
    )


async def known(sql: Sql, game: str, number: int) -> RatedDeal | None:
    row = await sql.row(
        "SELECT * FROM deals WHERE game = :game AND number = :number", game=game, number=number
    )
    if row is None:
        return None
    line: tuple[Move, ...] = parse_line(row["line"])
    return RatedDeal(number, Difficulty(row["difficulty"]), line, len(line), False)


async def unseen(
    sql: Sql, player: int, game: str, difficulty: str, *, now: int, count: int
) -> list[int]:
    """The numbers of some deals that the player has never had, shuffled."""
    return await sql.column(
        f"""SELECT number FROM deals d
        WHERE game = :game AND difficulty = :difficulty AND held_until <= :now AND NOT EXISTS
            (SELECT 1 FROM attempts WHERE game = d.game AND number = d.number AND player = :player)
        ORDER BY {_SHUFFLED} LIMIT :count""",
        player=player,
        game=game,
        difficulty=difficulty,
        now=now,
        count=count,
    )


async def has_seen(sql: Sql, player: int, game: str, number: int) -> bool:
    return bool(
        await sql.row(
            "SELECT 1 FROM attempts WHERE game = :game AND number = :number AND player = :player",
            player=player,
            game=game,
            number=number,
        )
    )


async def has_fresh(sql: Sql, game: str, *, now: int) -> bool:
    return bool(await sql.row(f"{_FRESH} LIMIT 1", game=game, now=now))


async def hold_fresh(sql: Sql, game: str, *, now: int, until: int) -> Deal | None:
    """Reserve a deal that nobody has had, a spare for preference."""
    row = await sql.row(
        f"""UPDATE deals SET held_until = :until WHERE game = :game AND {_FREE} AND number = (
            {_FRESH} ORDER BY held_until DESC, difficulty = 'medium' DESC, {_SHUFFLED} LIMIT 1
        ) RETURNING number, difficulty""",
        game=game,
        now=now,
        until=until,
    )
    return Deal(**row) if row else None


async def spares_by_game(sql: Sql) -> dict[str, int]:
    rows = await sql.rows(
        f"SELECT game, COUNT(*) AS spares FROM deals WHERE held_until = {SPARE} GROUP BY game"
    )
    return {row["game"]: row["spares"] for row in rows}
