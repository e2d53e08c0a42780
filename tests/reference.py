"""Answers from other implementations, kept outside the repository."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "shared" / "reference"


def reference(name):
    path = FOLDER / name
    if not path.exists():
        pytest.skip(f"no reference data at ../shared/reference/{name}")
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
