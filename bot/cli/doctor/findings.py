"""One line of the report."""

from enum import StrEnum
from typing import NamedTuple

from bot.cli.exits import MISCONFIGURED


class Grade(StrEnum):
    OK = "ok"
    WARN = "WARN"
    FAIL = "FAIL"
    SKIP = "skip"


class Finding(NamedTuple):
    grade: Grade
    subject: str
    words: str
    status: int = 0
    """What to exit with."""

    def __str__(self) -> str:
        return f"{self.grade:<5} {self.subject:<12} {' '.join(self.words.split())}"


def ok(subject: str, words: str) -> Finding:
    return Finding(Grade.OK, subject, words)


def warn(subject: str, words: str) -> Finding:
    return Finding(Grade.WARN, subject, words)


def fail(subject: str, words: str, status: int = MISCONFIGURED) -> Finding:
    return Finding(Grade.FAIL, subject, words, status)


def skip(subject: str, words: str) -> Finding:
    return Finding(Grade.SKIP, subject, words)
