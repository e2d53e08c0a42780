import asyncio
import os
import signal
import sys
import time
from functools import partial

import pytest

from bot.workers.pool import Pool
from bot.workers.worker import NoAnswerError, Worker
from tests.patience import NEVER, until

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and limits")


@pytest.fixture
async def worker():
    worker = Worker("worker", memory_mb=256)
    yield worker
    await worker.close()


@pytest.mark.parametrize(
    ("job", "kill_after"),
    [
        pytest.param(partial(os._exit, 1), NEVER, id="crash"),
        pytest.param(partial(time.sleep, NEVER), 0, id="overrun"),
        pytest.param(partial(bytearray, 300 << 20), NEVER, id="memory", marks=on_linux),
    ],
)
async def test_a_worker_that_fails_is_replaced(worker, job, kill_after):
    first = await worker.run(os.getpid, kill_after=NEVER)
    with pytest.raises(NoAnswerError):
        await worker.run(job, kill_after=kill_after)
    assert await worker.run(os.getpid, kill_after=NEVER) != first


@on_linux
async def test_a_worker_that_hangs_between_jobs_is_replaced(worker):
    first = await worker.run(os.getpid, kill_after=NEVER)
    os.kill(first, signal.SIGSTOP)
    with pytest.raises(NoAnswerError):
        await worker.run(os.getpid, kill_after=0)
    assert await worker.run(os.getpid, kill_after=NEVER) != first


@on_linux
async def test_each_caller_gets_their_own_answer_or_error(worker):
    jobs = [partial(int, "1"), partial(bytes, 1 << 20), partial(int, "x"), partial(int, "7")]
    pid = await worker.run(os.getpid, kill_after=NEVER)
    os.kill(pid, signal.SIGSTOP)
    abandoned, *kept = [asyncio.create_task(worker.run(job, kill_after=NEVER)) for job in jobs]
    await asyncio.sleep(0)  # each is sent
    abandoned.cancel()
    os.kill(pid, signal.SIGCONT)
    large, error, seven = await asyncio.gather(*kept, return_exceptions=True)
    assert (len(large), type(error), seven) == (1 << 20, ValueError, 7)


async def test_a_pool_that_gives_way_waits_until_the_other_has_no_job_in_hand_or_waiting():
    coaches = Pool("coach", niceness=0, memory_mb=256)
    finder = Pool("finder", niceness=0, memory_mb=256, gives_way_to=coaches)
    done = []

    async def job(pool, name):
        async with pool.turn():
            await asyncio.sleep(0)
            done.append(name)

    async with coaches.turn():
        jobs = [(finder, "deal"), (coaches, "hint"), (coaches, "given up")]
        tasks = [asyncio.create_task(job(*each)) for each in jobs]
        await until(lambda: coaches.waiting == 2)
        tasks.pop().cancel()
    await asyncio.gather(*tasks)
    assert done == ["hint", "deal"]
