"""The supply of deals that are proven winnable."""

from collections import Counter
from collections.abc import Iterable

from bot.model.deals import Deal, Purpose, Terms
from bot.store.connection.database import Record, Sql
from engine.coach import RATING_VERSION, Difficulty, RatedDeal
from engine.moves import format_line, parse_line

_FOR_GOOD = 2**62 - 1
"""The `held_until` of a deal that an event or a table has had. A spare's is greater."""
_SHELVES = {Purpose.OPEN_PLAY: 0, Purpose.DAILY: _FOR_GOOD + 1, Purpose.MATCH: _FOR_GOOD + 2}
_RETIRED = 0
"""The `rating` of a deal that no longer earns one. Its line still serves games begun on it."""

_DEAL = "number, difficulty, par, par_is_proven"
_RATED = f"rating = {RATING_VERSION}"
# Stirred by the millisecond: as good as RANDOM() to a player, but repeatable under a test's clock.
_SHUFFLED = "number * (CAST(:now AS BIGINT) % 1000003 + 7919) % 1000033"
_IS_SPARE = f"held_until > {_FOR_GOOD}"
_WAS_DEALT = "EXISTS (SELECT 1 FROM attempts WHERE game = d.game AND number = d.number)"


async def add(
    sql: Sql, game: str, deals: Iterable[RatedDeal], purpose: Purpose = Purpose.OPEN_PLAY
) -> None:
    """A deal that is there already keeps its purpose. It takes the new rating, if that is newer."""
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
                "held_until": _SHELVES[purpose],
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


async def was_dealt(sql: Sql, game: str, number: int) -> bool:
    found = "SELECT 1 FROM attempts WHERE game = :game AND number = :number LIMIT 1"
    return bool(await sql.row(found, game=game, number=number))


async def is_in_play(sql: Sql, game: str, number: int, *, now: int) -> bool:
    """Whether anyone can still play it in an event."""
    return bool(
        await sql.row(
            """SELECT 1 FROM events
            WHERE game = :game AND number = :number AND stage = 'playing' AND deadline > :now
            UNION ALL SELECT 1 FROM attempts
            WHERE game = :game AND number = :number AND deadline > :now LIMIT 1""",
            game=game,
            number=number,
            now=now,
        )
    )


async def count_fresh(sql: Sql, game: str, terms: Terms, *, now: int) -> int:
    """Those that meet the terms, and that nobody has had."""
    count: int = await sql.value(
        f"SELECT COUNT(*) {_fresh(terms)}", game=game, now=now, **_values(terms)
    )
    return count


async def take_fresh(sql: Sql, game: str, terms: Terms, *, now: int) -> Deal | None:
    """It is never dealt to anyone else."""
    row = await sql.row(
        f"""UPDATE deals SET held_until = {_FOR_GOOD}
        WHERE game = :game AND {_on_shelf(terms)}
            AND number = (SELECT number {_fresh(terms)} ORDER BY {_SHUFFLED} LIMIT 1)
        RETURNING {_DEAL}""",
        game=game,
        now=now,
        **_values(terms),
    )
    return read_deal(row) if row else None


async def release(sql: Sql, game: str, number: int) -> None:
    await sql.run(
        "UPDATE deals SET held_until = 0 WHERE game = :game AND number = :number",
        game=game,
        number=number,
    )


async def spoil(sql: Sql, game: str, number: int) -> None:
    """If it is a spare, no event will have it."""
    await sql.run(
        f"UPDATE deals SET held_until = 0 WHERE game = :game AND number = :number AND {_IS_SPARE}",
        game=game,
        number=number,
    )


async def dailies_under_way(sql: Sql) -> Counter[str]:
    """By game."""
    return Counter(
        await sql.column("SELECT game FROM events WHERE mode = 'daily' AND stage = 'playing'")
    )


async def out_of_date(sql: Sql, *, now: int, count: int) -> list[tuple[str, int]]:
    """Games and numbers. Not those that are held, and so will not be dealt."""
    rows = await sql.rows(
        f"""SELECT game, number FROM deals
        WHERE rating > {_RETIRED} AND rating < {RATING_VERSION}
            AND (held_until <= :now OR {_IS_SPARE}) LIMIT :count""",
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


def _on_shelf(terms: Terms) -> str:
    is_open = terms.purpose is Purpose.OPEN_PLAY
    return "held_until <= :now" if is_open else f"held_until = {_SHELVES[terms.purpose]}"


def _fresh(terms: Terms) -> str:
    return f"""FROM deals d WHERE game = :game AND difficulty = :difficulty AND {_RATED}
        AND {_on_shelf(terms)} AND par >= :least_par AND NOT {_WAS_DEALT}"""


def _values(terms: Terms) -> Record:
    return {"difficulty": terms.difficulty, "least_par": terms.least_par}
