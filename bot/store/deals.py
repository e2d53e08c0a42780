"""The stock of deals that are proven winnable."""

from collections import Counter
from collections.abc import Iterable

from bot.model.deals import ANY_DEAL, Deal, Terms
from bot.store.database import Record, Sql
from engine.coach import RATING_VERSION, Difficulty, RatedDeal
from engine.moves import format_line, parse_line

SPARE = 2**62
"""The `held_until` of a deal put by for a daily or a challenge to come."""
FOR_GOOD = SPARE - 1
_RETIRED = 0
"""The `rating` of a deal that no longer earns one. Its line still serves games begun on it."""

_DEAL = "number, difficulty, par, par_is_proven"
_RATED = f"rating = {RATING_VERSION}"
# Stirred by the millisecond: as good as RANDOM() to a player, but repeatable under a test's clock.
_SHUFFLED = "number * (CAST(:now AS BIGINT) % 1000003 + 7919) % 1000033"
_SUITS = "difficulty = :difficulty AND par >= :least_par"
_FREE = f"(held_until <= :now OR held_until = {SPARE})"
_FRESH = f"""SELECT number FROM deals d WHERE game = :game AND {_RATED} AND {_FREE}
    AND NOT EXISTS (SELECT 1 FROM attempts WHERE game = d.game AND number = d.number)"""


async def add(sql: Sql, game: str, deals: Iterable[RatedDeal], *, held_until: int = 0) -> None:
    """A deal that is there already takes the new rating, if its own is out of date."""
    await sql.run_many(
        f"""INSERT INTO deals (game, line, held_until, rating, {_DEAL}) VALUES
            (:game, :line, :held_until, {RATING_VERSION}, :number, :difficulty, :par, :is_proven)
        ON CONFLICT (game, number) DO UPDATE SET rating = excluded.rating, line = excluded.line,
            difficulty = excluded.difficulty, par = excluded.par,
            par_is_proven = excluded.par_is_proven
        WHERE deals.rating < excluded.rating""",
        [
            {
                "game": game,
                "number": deal.number,
                "difficulty": deal.difficulty.value,
                "line": format_line(deal.line),
                "par": deal.par,
                "is_proven": int(deal.par_is_proven),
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
    difficulty, line = Difficulty(row["difficulty"]), parse_line(row["line"])
    return RatedDeal(number, difficulty, line, row["par"], bool(row["par_is_proven"]))


async def unseen(
    sql: Sql, player: int, game: str, difficulty: str, *, now: int, count: int
) -> list[Deal]:
    """Some deals that the player has never had, shuffled."""
    rows = await sql.rows(
        f"""SELECT {_DEAL} FROM deals d
        WHERE game = :game AND difficulty = :difficulty AND {_RATED} AND held_until <= :now
            AND NOT EXISTS (SELECT 1 FROM attempts
                WHERE game = d.game AND number = d.number AND player = :player)
        ORDER BY {_SHUFFLED} LIMIT :count""",
        player=player,
        game=game,
        difficulty=difficulty,
        now=now,
        count=count,
    )
    return list(map(read_deal, rows))


async def has_seen(sql: Sql, player: int, game: str, number: int) -> bool:
    return bool(
        await sql.row(
            "SELECT 1 FROM attempts WHERE game = :game AND number = :number AND player = :player",
            player=player,
            game=game,
            number=number,
        )
    )


async def has_fresh(sql: Sql, game: str, terms: Terms | None, *, now: int) -> bool:
    """With no terms, whether there is any at all."""
    found = f"{_FRESH} AND {_SUITS} LIMIT 1" if terms else f"{_FRESH} LIMIT 1"
    return bool(await sql.row(found, game=game, now=now, **(terms or ANY_DEAL)._asdict()))


async def hold_fresh(
    sql: Sql, game: str, terms: Terms = ANY_DEAL, *, now: int, until: int
) -> Deal | None:
    """Reserve a deal that nobody has had: the nearest to the terms, and a spare for preference."""
    row = await sql.row(
        f"""UPDATE deals SET held_until = :until WHERE game = :game AND {_FREE} AND number = (
            {_FRESH} ORDER BY par >= :least_par DESC, difficulty = :difficulty DESC,
                difficulty = 'medium' DESC, held_until = {SPARE} DESC, {_SHUFFLED} LIMIT 1
        ) RETURNING {_DEAL}""",
        game=game,
        now=now,
        until=until,
        **terms._asdict(),
    )
    return read_deal(row) if row else None


async def release(sql: Sql, game: str, number: int) -> None:
    await sql.run(
        "UPDATE deals SET held_until = 0 WHERE game = :game AND number = :number",
        game=game,
        number=number,
    )


async def spares(sql: Sql) -> Counter[tuple[str, str]]:
    """By game and difficulty."""
    rows = await sql.rows(
        f"SELECT game, difficulty FROM deals WHERE held_until = {SPARE} AND {_RATED}"
    )
    return Counter((row["game"], row["difficulty"]) for row in rows)


async def out_of_date(sql: Sql, *, now: int, count: int) -> list[tuple[str, int]]:
    """Games and numbers. An event's deal waits, so that all its entrants get the same par."""
    rows = await sql.rows(
        f"""SELECT game, number FROM deals
        WHERE rating > {_RETIRED} AND rating < {RATING_VERSION} AND {_FREE} LIMIT :count""",
        now=now,
        count=count,
    )
    return [(row["game"], row["number"]) for row in rows]


async def retire(sql: Sql, game: str, number: int) -> None:
    await sql.run(
        f"UPDATE deals SET rating = {_RETIRED} WHERE game = :game AND number = :number",
        game=game,
        number=number,
    )


def read_deal(row: Record) -> Deal:
    return Deal(row["number"], row["difficulty"], row["par"], bool(row["par_is_proven"]))
