"""MONKEY_SEEDS="1 2 3" tries other seeds. A seed fixes the dice, but not who wins each race."""

import os

import pytest

from tests.monkey.running import run_monkey
from tests.monkey.schema import schema_faults


def assert_no_complaints(report):
    found = [f"{check}, {each}" for check, all_ in report.complaints.items() for each in all_[:3]]
    assert not found, "\n\n".join(found)


async def test_a_crowd_that_takes_turns_breaks_nothing(database_url):
    report = await run_monkey(database_url, seed=1, rounds=10, calm=True)
    assert len(report.requests) > 100
    assert_no_complaints(report)


@pytest.mark.slow
@pytest.mark.parametrize("seed", os.environ.get("MONKEY_SEEDS", "11").split())
async def test_a_crowd_doing_anything_breaks_nothing(database_url, seed, subtests):
    report = await run_monkey(database_url, seed=seed)
    assert_no_complaints(report)
    assert not report.unused
    with subtests.test("Discord's schema accepts every request"):
        assert not schema_faults(report.requests)
