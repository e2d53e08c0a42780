"""What release 0.2.0 stored, under today's rules for scores, spares and puzzle ratings."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.cli.services import open_services
from bot.model.deals import Purpose, Terms
from bot.model.players import Player
from bot.play.refusals import RefusedError
from bot.store.connection.opening import sqlite_url
from bot.store.events import events
from bot.store.games import deals
from engine import GAMES
from engine.coach import RATING_VERSION, starter_deals
from tests.releases.record import FOLDER

SPARE = 2**62


@pytest.fixture
def upgrade(tmp_path):
    def after(script):
        path = shutil.copy(FOLDER / "0.2.0.sqlite", tmp_path / "release.db")
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)
        now = json.loads((FOLDER / "0.2.0.json").read_text())["now"]
        return open_services(sqlite_url(path), clock=lambda: now)

    return after


async def test_an_event_under_way_keeps_its_rules_and_its_deal_to_itself(upgrade):
    async with upgrade("") as services:
        begun = await services.database.reads.column(
            """SELECT id FROM attempts
            WHERE state = 'open' AND score IS NOT NULL AND steps > 0 AND deadline > :now""",
            now=services.clock(),
        )
        assert begun
        for attempt in [await services.saves.load(each) for each in begun]:
            player = Player(attempt.player, "Someone", attempt.guild)
            undone = await services.moves.undo(player, attempt.seen, confirmed=True)
            assert (undone.is_scoring, undone.score) == (False, attempt.score)
            with pytest.raises(RefusedError, match="DEAL_IS_IN_PLAY"):
                await services.dealer.numbered(attempt.game, attempt.number)


async def test_a_spare_is_kept_for_the_daily_unless_someone_has_played_it(upgrade):
    spares = f"""
        INSERT INTO deals (game, number, difficulty, line, held_until, rating)
        VALUES ('golf', 71, 'hard', 'draw', {SPARE}, 2), ('golf', 72, 'hard', 'draw', {SPARE}, 2);
        UPDATE attempts SET game = 'golf', number = 72
        WHERE id = (SELECT MIN(id) FROM attempts WHERE state = 'lost' AND event = '');"""
    async with upgrade(spares) as services:
        sql, terms = services.database.writes, Terms("hard", purpose=Purpose.DAILY)
        await sql.run("DELETE FROM attempts WHERE number = 72")
        await sql.run("UPDATE deals SET rating = :now", now=RATING_VERSION)
        assert (await deals.take_fresh(sql, "golf", terms, now=0)).number == 71
        assert await deals.take_fresh(sql, "golf", terms, now=0) is None


async def test_a_stored_rating_is_raised_to_the_floor(upgrade):
    async with upgrade("UPDATE puzzle_stats SET rating = -60") as services:
        assert set(await services.database.reads.column("SELECT rating FROM puzzle_stats")) == {100}


async def test_events_and_games_keep_their_par_when_their_deals_are_rated_again(upgrade):
    async def pars():
        ids = await sql.column("SELECT DISTINCT id FROM events ORDER BY id")
        dealt = [event.deal for each in ids for event in await events.named(sql, each)]
        return dealt, await sql.column("SELECT par FROM attempts ORDER BY id")

    async with upgrade("") as services:
        sql = services.database.writes
        used = await sql.rows("SELECT d.* FROM deals d JOIN events USING (game, number)")
        before = await pars()
        assert {deal.par for deal in before[0] if deal} == {row["par"] for row in used} != set()
        for row in used:
            deal = starter_deals(GAMES[row["game"]])[0]._replace(number=row["number"], par=1)
            await deals.add(sql, row["game"], [deal])
            assert (await deals.known(sql, row["game"], deal.number)).par == 1
        assert await pars() == before
