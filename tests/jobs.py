"""Workers' jobs done in the test's own process, where time is counted and nothing need start."""

import asyncio
import pickle
from contextvars import Context

from bot.workers.worker import Worker


class InlineWorker(Worker):
    """As with a process, the job and its result are pickled, and no language goes with them."""

    is_ready = False

    async def start(self):
        self.is_ready = True

    async def run(self, job, *, kill_after):
        await self.start()
        await asyncio.sleep(0)
        return _copy(Context().run(_copy(job)))


def _copy(value):
    return pickle.loads(pickle.dumps(value))
