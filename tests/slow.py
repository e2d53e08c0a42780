import pytest


def slow_but_for(cases, *quick):
    """Parameters for a long test, of which `make test` runs a sample."""
    assert set(quick) <= set(cases)
    return [each if each in quick else pytest.param(each, marks=pytest.mark.slow) for each in cases]
