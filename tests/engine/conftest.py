from itertools import count
from types import SimpleNamespace

import pytest

LOOKS_PER_SECOND = 20_000


@pytest.fixture(autouse=True)
def counted_time(monkeypatch):
    """The solver's clock moves only when it is looked at, so seconds go as far on any machine."""
    clock = SimpleNamespace(monotonic=count(step=1 / LOOKS_PER_SECOND).__next__)
    monkeypatch.setattr("engine.solver.budget.time", clock)
