"""The crowd again, in each language."""

import re

import pytest

from bot.locales import FOLDER
from bot.store.connection.opening import sqlite_url
from tests.locales.test_translations import FILES, forms, read
from tests.monkey.running import run_monkey

_BETWEEN_PHRASES = re.compile(r"\{\w+\}|`[^`]*`|\*\*|[.:;,!?]")


def english_phrases(file):
    """Runs of three words or more, less any that the language has kept, such as a game's name."""
    kept = " ".join(form for message in read(file) for form in forms(message.string))
    english = (form for message in read(FOLDER / "messages.pot") for form in forms(message.id))
    phrases = (phrase.strip() for each in english for phrase in _BETWEEN_PHRASES.split(each))
    wordy = {phrase for phrase in phrases if len(re.findall("[A-Za-z]{2,}", phrase)) >= 3}
    return {phrase for phrase in wordy if not (phrase.istitle() and phrase in kept)}


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
async def test_a_crowd_meets_no_english_and_breaks_no_limit(tmp_path, file):
    locale = {"es": "es-419"}.get(file.stem, file.stem.replace("_", "-"))
    report = await run_monkey(
        sqlite_url(tmp_path / "bisley.db"), seed=locale, rounds=15, locale=locale
    )
    assert not report.complaints
    assert not report.unused
    shown = "\n".join(report.strings)
    assert [phrase for phrase in english_phrases(file) if phrase in shown] == []
