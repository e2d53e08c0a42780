"""The worker's end of the pipe: `python -m bot.workers.child NICENESS MEMORY_MB`."""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress

LENGTH_BYTES = 4
NICEST = 19
"""A worker this nice gets only the time that moves leave over."""


def serve() -> None:
    """Say that we are ready, then answer each job with its result and any error."""
    answer = pickle.dumps((None, None))
    bot_has_gone = suppress(EOFError, ConnectionError, pickle.UnpicklingError)
    with bot_has_gone, sys.stdout.buffer as answers:
        while True:
            answers.write(len(answer).to_bytes(LENGTH_BYTES) + answer)
            answers.flush()
            answer = _do(pickle.load(sys.stdin.buffer))


def _do(job: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps((job(), None))
    except MemoryError:
        os._exit(1)
    except Exception as error:
        error.add_note(traceback.format_exc())
        return pickle.dumps((None, error))


def _confine(niceness: int, memory_mb: int) -> None:
    # Ctrl+C reaches the whole process group, but it is the bot that decides when workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with, args=(os.getppid(),), daemon=True).start()
    if sys.platform != "win32":
        import resource

        os.nice(niceness)
        if sys.platform == "linux" and niceness >= NICEST:
            # Then the scheduler takes this process's core for a free one.
            with suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        with suppress(ValueError, OSError):  # macOS may refuse the limit
            resource.setrlimit(resource.RLIMIT_DATA, (memory_mb << 20, memory_mb << 20))


def _exit_with(parent: int) -> None:
    """After `kill -9`, nobody is left to stop a long job."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


if __name__ == "__main__":
    _confine(*map(int, sys.argv[1:]))
    serve()
