"""Each player's stats, kept as running totals so that no look-up counts games."""

from bot.model.games.attempts import State, Summary
from bot.model.stats import Tally
from bot.model.times import Period
from bot.store.connection.database import Sql, insert_into, listed
from bot.store.games.attempts import SUMMARIES
from bot.store.games.encoding import read_summary

ALL_GAMES = "*"


def _summed(name: str) -> str:
    return f"{name} = tallies.{name} + excluded.{name}"


def _least(name: str) -> str:
    return f"""{name} = CASE WHEN tallies.{name} IS NULL OR excluded.{name} < tallies.{name}
        THEN excluded.{name} ELSE tallies.{name} END"""


def _streak(name: str, *, games: str, wins: str) -> str:
    now = f"CASE WHEN excluded.{games} > excluded.{wins} THEN 0"
    now += f" ELSE tallies.{name} + excluded.{wins} END"
    return f"""{name} = {now}, best_{name} =
        CASE WHEN {now} > tallies.best_{name} THEN {now} ELSE tallies.best_{name} END"""


_ADD_RESULT = (
    insert_into("tallies", ("period", "game", "player", *Tally._fields))
    + " ON CONFLICT (period, game, player) DO UPDATE SET "
    + ", ".join(
        (
            *map(_summed, ("played", "wins", "ranked", "ranked_wins", "clean_wins")),
            *map(_summed, ("perfect", "par_wins", "over_par")),
            *map(_least, ("fewest_moves", "best_time")),
            _streak("streak", games="played", wins="wins"),
            _streak("clean_streak", games="ranked", wins="clean_wins"),
        )
    )
)


async def add_result(sql: Sql, attempt: Summary, ended_at: int) -> None:
    result = Tally.of(attempt)._asdict()
    await sql.run_many(
        _ADD_RESULT,
        [
            {"period": period.key(ended_at), "game": game, "player": attempt.player, **result}
            for period in Period
            for game in (ALL_GAMES, attempt.game.id)
        ],
    )
    await sql.run(
        f"""UPDATE attempts SET ordinal = (SELECT played FROM tallies
            WHERE period = '{Period.ALL}' AND game = '{ALL_GAMES}' AND player = :player)
        WHERE id = :id""",
        player=attempt.player,
        id=attempt.id,
    )


async def by_game(sql: Sql, player: int) -> dict[str, Tally]:
    rows = await sql.rows(
        f"""SELECT game, {", ".join(Tally._fields)} FROM tallies
        WHERE player = :player AND period || '' = :period""",  # `|| ''` steers to the player index
        player=player,
        period=Period.ALL,
    )
    return {row.pop("game"): Tally(**row) for row in rows}


async def by_period(sql: Sql, player: int, game: str, periods: list[str]) -> dict[str, Tally]:
    keys, values = listed(periods)
    rows = await sql.rows(
        f"""SELECT period, {", ".join(Tally._fields)} FROM tallies
        WHERE period IN {keys} AND game = :game AND player = :player""",
        player=player,
        game=game,
        **values,
    )
    return {row.pop("period"): Tally(**row) for row in rows}


async def recent_wins(sql: Sql, player: int, game: str, count: int) -> list[bool]:
    """Whether each of the latest results was a win, oldest first."""
    states = await sql.column(
        f"""SELECT state FROM attempts
        WHERE player = :player AND ordinal IS NOT NULL AND :game IN (game, '{ALL_GAMES}')
        ORDER BY ordinal DESC LIMIT :count""",
        player=player,
        game=game,
        count=count,
    )
    return [state == State.WON for state in reversed(states)]


async def latest_results(sql: Sql, player: int, count: int, game: str = ALL_GAMES) -> list[Summary]:
    rows = await sql.rows(
        f"""{SUMMARIES} WHERE player = :player AND ordinal IS NOT NULL
            AND :game IN (game, '{ALL_GAMES}') ORDER BY ordinal DESC LIMIT :count""",
        player=player,
        game=game,
        count=count,
    )
    return [read_summary(row) for row in rows]


async def results_in_common(
    sql: Sql, player: int, other: int, game: str
) -> dict[tuple[str, int], Summary]:
    """The player's result on each deal that the other has a result on too."""
    rows = await sql.rows(
        f"""{SUMMARIES} WHERE player = :player AND ordinal IS NOT NULL
            AND :game IN (game, '{ALL_GAMES}') AND EXISTS (
                SELECT 1 FROM attempts b WHERE b.game = a.game AND b.number = a.number
                    AND b.player = :other AND b.ordinal + 0 IS NOT NULL)
        ORDER BY ordinal DESC""",  # `+ 0` steers to the index of deals
        player=player,
        other=other,
        game=game,
    )
    return {(row["game"], row["number"]): read_summary(row) for row in rows}
