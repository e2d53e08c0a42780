import re

from tests.patience import LIMITS
from tests.process.running import ROOT

# Nothing waits for these, or else they are a search's budget, which tests count in positions.
HARMLESS = {
    "_CLOCK_SECONDS_OUT",
    "_HOUR_SECONDS",
    "_TOKEN_SECONDS",
    "_TICK_SECONDS",
    "FIRST_LOOK_SECONDS",
    "SECOND_LOOK_SECONDS",
    "SEARCH_SECONDS",
    "_SECONDS",
    "_SECONDS_IN_BACKGROUND",
    "_SECONDS_WHILE_WAITING",
}


def test_every_time_limit_of_the_bot_is_taken_away():
    limits = {
        ".".join((*file.relative_to(ROOT).with_suffix("").parts, name))
        for file in (ROOT / "bot").rglob("*.py")
        for name in re.findall(r"^(\w*SECONDS\w*) = ", file.read_text(), re.M)
        if name not in HARMLESS
    }
    assert limits - LIMITS.keys() == set(), "add it to tests/patience.py"
