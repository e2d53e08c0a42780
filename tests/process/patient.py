"""Runs a module without the bot's time limits: `python -m tests.process.patient MODULE …`."""

import runpy
import sys

from tests.patience import be_patient, make_simcord_patient

if __name__ == "__main__":
    be_patient()
    if "demo" in sys.argv:
        make_simcord_patient()
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__")
