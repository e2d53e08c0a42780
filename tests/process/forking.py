"""Starting the bot from a process that has already imported it, which saves a second each time."""

import multiprocessing
import os

from tests.patience import run_out_at_once, until

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["pytest", "tests.process.preloaded"])


class Fork(_FORKS.Process):
    """It is waited for like one of asyncio's processes."""

    def __init__(self, arguments, folder, environment, log):
        super().__init__(target=_run_bot, args=(arguments, folder, environment, log), daemon=True)
        self.start()

    @property
    def returncode(self):
        return self.exitcode

    async def wait(self):
        await until(lambda: not self.is_alive())
        return self.exitcode


def _run_bot(arguments, folder, environment, log):
    from tests.process.preloaded import launch

    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with log.open("a") as output:
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)
    run_out_at_once(environment.get("IMPATIENT_WITH", "").split())
    launch(*arguments)
