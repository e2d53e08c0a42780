"""Runs a module at another time of day: `python -m benchmarks.later SECONDS MODULE …`."""

import runpy
import sys
import time

from bot.model import clocks

if __name__ == "__main__":
    seconds = float(sys.argv.pop(1))
    clocks.system_clock = clocks.SteadyClock(lambda: time.time() + seconds)
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__")
