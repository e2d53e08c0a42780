"""Tests that need more than Python say so when they skip, and under `.ci/run` may not skip."""

import os

import pytest


def require(thing, lack):
    if not thing:
        (pytest.fail if os.environ.get("TEST_EVERYTHING") else pytest.skip)(lack)
    return thing
