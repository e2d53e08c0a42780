"""Each player's figures, kept as running totals so that no look-up counts games."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.attempts import SUMMARIES
from bot.store.database import Sql, insert_into
from bot.store.encoding import read_summary
from bot.store.records import State, Summary

ALL_GAMES = "*"
ALL_TIME = "all"


class Tally(NamedTuple):
    played: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    ranked: int = 0
    """Games played on deals that the bot chose. The figures below cover only those."""
    ranked_wins: int = 0
    clean_wins: int = 0
    clean_streak: int = 0
    best_clean_streak: int = 0
    fewest_moves: int | None = None
    best_time: int | None = None

    @property
    def losses(self) -> int:
        return self.played - self.wins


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
            *map(_least, ("fewest_moves", "best_time")),
            _streak("streak", games="played", wins="wins"),
            _streak("clean_streak", games="ranked", wins="clean_wins"),
        )
    )
)


async def add_result(sql: Sql, attempt: Summary, periods: Sequence[str]) -> None:
    won, clean = int(attempt.state is State.WON), int(attempt.is_clean_win)
    result = Tally(
        played=1,
        wins=won,
        streak=won,
        best_streak=won,
        ranked=int(attempt.bot_chose),
        ranked_wins=won * attempt.bot_chose,
        clean_wins=clean,
        clean_streak=clean,
        best_clean_streak=clean,
        fewest_moves=attempt.moves if clean else None,
        best_time=attempt.duration if clean else None,
    )
    await sql.run_many(
        _ADD_RESULT,
        [
            {"period": period, "game": game, "player": attempt.player, **result._asdict()}
            for period in periods
            for game in (ALL_GAMES, attempt.game.id)
        ],
    )
    await sql.run(
        f"""UPDATE attempts SET ordinal = (SELECT played FROM tallies
            WHERE period = '{ALL_TIME}' AND game = '{ALL_GAMES}' AND player = :player)
        WHERE id = :id""",
        player=attempt.player,
        id=attempt.id,
    )


async def by_game(sql: Sql, player: int) -> dict[str, Tally]:
    rows = await sql.rows(
        f"""SELECT game, {", ".join(Tally._fields)} FROM tallies
        WHERE player = :player AND period || '' = :period""",  # `|| ''` steers to the player index
        player=player,
        period=ALL_TIME,
    )
    return {row.pop("game"): Tally(**row) for row in rows}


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


async def results_by_deal(sql: Sql, player: int, game: str) -> dict[tuple[str, int], Summary]:
    rows = await sql.rows(
        f"""{SUMMARIES} WHERE player = :player AND ordinal IS NOT NULL
            AND :game IN (game, '{ALL_GAMES}') ORDER BY ordinal DESC""",
        player=player,
        game=game,
    )
    return {(row["game"], row["number"]): read_summary(row) for row in rows}
