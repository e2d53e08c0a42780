"""Synthetic past dailies, and the seasons that they add up to, for everyone in `members`."""

import random
import sqlite3

from bot.model.days import season_of
from bot.model.deals import FIRST_GAME
from bot.model.events.seasons import DAYS_COUNTED
from bot.model.times import DAY, MINUTE, day_of
from tests.dates import start_of

_EVENT = """INSERT INTO events (id, game, mode, number, difficulty, stage, created_at, deadline,
    is_scored) VALUES (:day, :game, 'daily', :number, 'easy', 'finished', :began, :deadline, 1)"""
_ATTEMPT = """INSERT INTO attempts (id, player, game, number, bot_chose, difficulty, mode, event,
    state, started, revision, position, steps, moves, assists, score, shown_at, touched_at,
    ended_at, history)
VALUES (lower(hex(randomblob(8))), :player, :game, :number, 1, 'easy', 'daily', :day, :state, 1, 12,
    hex(zeroblob(60)), 12, 60, :assists, :score, :began, :ended, :ended, hex(zeroblob(250)))"""
_SEASONS = f"""
INSERT INTO season_scores SELECT guild, season, player, sum(score) FROM members JOIN (
    SELECT player, score, substr(event, 1, 7) AS season,
        row_number() OVER (PARTITION BY player, substr(event, 1, 7) ORDER BY score DESC) AS nth
    FROM attempts WHERE mode = 'daily'
) USING (player) WHERE nth <= {DAYS_COUNTED} GROUP BY guild, season, player"""
_CHAMPIONS = """INSERT INTO champions SELECT guild, season, player, max(points) FROM season_scores
    WHERE season < :season GROUP BY guild, season"""


def fill_dailies(database: sqlite3.Connection, now: int, days: int) -> int:
    """For so many days up to yesterday. Returns how many were played.

    Members' habits run evenly from one day in ten to nine in ten.
    """
    chance, played = random.Random(1), 0
    players = database.execute("SELECT DISTINCT player FROM members")
    habits = {player: chance.uniform(0.1, 0.9) for (player,) in players}
    for ago in range(days, 0, -1):
        day = day_of(now - ago * DAY)
        began = start_of(day)
        daily = {"day": day, "game": FIRST_GAME.id, "number": 10**6 + ago, "began": began}
        database.execute(_EVENT, daily | {"deadline": began + DAY})
        results = [
            daily | _result(chance, player, began)
            for player, habit in habits.items()
            if chance.random() < habit
        ]
        database.executemany(_ATTEMPT, results)
        played += len(results)
    database.execute(_SEASONS)
    database.execute(_CHAMPIONS, {"season": season_of(day_of(now))})
    return played


def _result(chance: random.Random, player: int, began: int) -> dict[str, object]:
    state, assists = chance.choice([("won", 0), ("won", 0), ("won", 1), ("lost", 0)])
    is_clean = state == "won" and not assists
    return {
        "player": player,
        "state": state,
        "assists": assists,
        "score": chance.randint(80, 100) if is_clean else chance.randint(1, 59),
        "ended": began + chance.randint(MINUTE, 15 * MINUTE),
    }
