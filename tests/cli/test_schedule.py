import asyncio
import logging

from bot.chat.plumbing.client import BisleyClient
from bot.cli import schedule
from bot.cli.services import open_services
from bot.cli.wiring import Bot
from bot.model.deals import MATCH_TERMS, daily_terms
from bot.model.errors import StoreError
from bot.play.games import dealer
from bot.store.connection.backups import Backups
from bot.store.games import deals
from engine import GAMES
from engine.coach import starter_deals
from tests.play.acting import ALICE, deal

BISLEY = GAMES["bisley"]


async def test_the_jobs_top_up_deals_and_put_spares_by(services, monkeypatch):
    first = next(each for each in starter_deals(BISLEY) if each.difficulty == "easy")
    monkeypatch.setattr(dealer, "starter_deals", lambda _game: [first])
    await deal(services, ALICE, BISLEY)
    for job in schedule.schedule(Bot(services, BisleyClient())):
        await job.run()
    sql = services.database.reads
    assert (
        await sql.value("SELECT COUNT(*) FROM deals WHERE held_until = 0") == 1 + dealer.RUNNING_LOW
    )
    for terms in (MATCH_TERMS, *(daily_terms(BISLEY, day) for day in range(7))):
        assert await deals.count_fresh(sql, "bisley", terms, now=0) == 1
    assert services.workers.painter.is_ready


async def test_a_job_backs_up_and_the_first_run_is_soon(tmp_path):
    backups = Backups(tmp_path / "bisley.db")
    async with open_services(f"sqlite:///{tmp_path}/bisley.db", backups=backups) as services:
        jobs = schedule.schedule(Bot(services, BisleyClient()))
        (job,) = (each for each in jobs if each.run == backups.daily)
        await job.run()
    assert (job.first_after, [each.name for each in backups.files()]) == (60, ["daily.db"])


async def test_a_job_that_fails_is_counted_and_run_again(services, monkeypatch, caplog):
    async def job():
        if faults:
            raise faults.pop()
        has_run.set()

    faults, has_run, bot = (
        [StoreError("full"), KeyError()],
        asyncio.Event(),
        Bot(services, BisleyClient()),
    )
    monkeypatch.setattr(schedule, "schedule", lambda _bot: [schedule.Job(job, every=0.01)])
    monkeypatch.setattr(schedule, "_REST_AFTER_A_FAULT", 0)
    with caplog.at_level(logging.CRITICAL, schedule.__name__):
        tasks = schedule.start_schedule(bot)
        await has_run.wait()
    for task in tasks:
        task.cancel()
    for kind in ("database", "unexpected"):
        assert bot.metrics.registry.get_sample_value("bisley_errors_total", {"kind": kind}) == 1
