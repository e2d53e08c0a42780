import asyncio
import os
import signal
import sys
import time
from functools import partial

import pytest

from bot.workers.worker import NoAnswerError, Worker

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and limits")


@pytest.fixture
async def worker():
    worker = Worker("worker", memory_mb=256)
    yield worker
    await worker.close()


@pytest.mark.parametrize(
    ("job", "kill_after"),
    [
        pytest.param(partial(os._exit, 1), 30, id="crash"),
        pytest.param(partial(time.sleep, 60), 0.1, id="overrun"),
        pytest.param(partial(bytearray, 300 << 20), 30, id="memory", marks=on_linux),
    ],
)
async def test_a_worker_that_fails_is_replaced(worker, job, kill_after):
    first = await worker.run(os.getpid, kill_after=30)
    with pytest.raises(NoAnswerError):
        await worker.run(job, kill_after=kill_after)
    assert await worker.run(os.getpid, kill_after=30) != first


@on_linux
async def test_a_worker_that_hangs_between_jobs_is_replaced(worker):
    first = await worker.run(os.getpid, kill_after=30)
    os.kill(first, signal.SIGSTOP)
    with pytest.raises(NoAnswerError):
        await worker.run(os.getpid, kill_after=0.1)
    assert await worker.run(os.getpid, kill_after=30) != first


async def test_each_caller_gets_their_own_answer_or_error(worker):
    jobs = [partial(bytes, 1 << 20), partial(int, "x"), partial(int, "7")]
    abandoned = asyncio.create_task(worker.run(partial(time.sleep, 0.2), kill_after=30))
    await worker.start()
    answers = asyncio.gather(*(worker.run(j, kill_after=30) for j in jobs), return_exceptions=True)
    await asyncio.sleep(0.05)
    abandoned.cancel()
    large, error, seven = await answers
    assert (len(large), type(error), seven) == (1 << 20, ValueError, 7)
