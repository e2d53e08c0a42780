"""Runs a module without the bot's time limits: `python -m tests.process.patient MODULE …`."""

import runpy
import sys

import pytest

from tests.new_deals import supply_a_whole_process
from tests.patience import be_patient, make_simcord_patient

if __name__ == "__main__":
    be_patient()
    supply_a_whole_process(pytest.MonkeyPatch())
    if "demo" in sys.argv:
        make_simcord_patient()
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__")
