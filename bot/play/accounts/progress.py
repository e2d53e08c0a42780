"""Looking up a player's progress in one game."""

from datetime import timedelta

from bot.model.progress import GAMES_FOR_HABITS, WEEKS, Progress, Week
from bot.model.stats import Tally
from bot.model.times import DAY, Clock, Period, date_of
from bot.store.connection.database import Database
from bot.store.games import reviews, tallies
from engine import Game


class Trends:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._reports, self._clock = database.reports, clock

    async def progress(self, player: int, game: Game) -> Progress:
        sql, now = self._reports, self._clock()
        moments = {
            Period.WEEK.key(at): at for at in range(now - 7 * DAY * (WEEKS - 1), now + 1, 7 * DAY)
        }
        filed = await tallies.by_period(sql, player, game.id, list(moments))
        weeks = [
            Week(date_of(at) - timedelta(date_of(at).weekday()), filed.get(key, Tally()))
            for key, at in moments.items()
        ]
        reviewed = await reviews.of_latest_results(sql, player, game.id, GAMES_FOR_HABITS)
        unreviewed = (
            each.id
            for each in await tallies.latest_results(sql, player, GAMES_FOR_HABITS, game.id)
            if each.steps and not (each.id in reviewed or each.is_perfect or each.is_embargoed(now))
        )
        return Progress(game, weeks, list(reviewed.values()), next(unreviewed, None))
