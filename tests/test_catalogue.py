"""Every sentence that a player sees goes through the catalogue."""

import re
import subprocess
import sys

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot.chat.refusals import SENTENCES
from bot.locales import FOLDER, Languages
from bot.play.refusals import Refusal
from bot.store.opening import sqlite_url
from engine.language import _, either, ngettext, numeral, speaking
from tests.engine.pseudo import disguised, english_in
from tests.monkey.running import run_monkey
from tests.process.running import ROOT

# Members' names, Discord's own markup, and what a player typed.
_NOT_OURS = re.compile(
    r"user\d*|<t:\d+:\w>|everyone|:[2-9ATJQK][SHDC]?|\b(?:\d+[dh]|c\d*|[dwr]|up|down|draw|redeal)\b"
    r"|^English$"  # in the menu of languages
    r"|\b[a-z]+…|(?<=[,0-9] )[a-z]+$"  # where a long list was cut short
)


def template(file=FOLDER / "messages.pot"):
    with file.open("rb") as source:
        return [message for message in read_po(source) if message.id]


@pytest.fixture
def languages(tmp_path):
    """A Russian catalogue that is English in disguise, loaded as a real one would be."""
    catalogue = Catalog("ru")
    for message in template():
        forms = (
            tuple(map(disguised, (*message.id, message.id[1]))) if message.pluralizable else None
        )
        catalogue.add(message.id, forms or disguised(message.id), context=message.context)
    with (tmp_path / "ru.po").open("wb") as file:
        write_po(file, catalogue)
    return Languages(tmp_path)


def test_the_template_is_current(tmp_path):
    extract = (sys.executable, "-m", "babel.messages.frontend", "-q", "extract")
    subprocess.run(
        [*extract, "-o", tmp_path / "now.pot", "bot", "engine", "render"], cwd=ROOT, check=True
    )
    stored, now = (
        {(m.context, m.id) for m in each} for each in (template(), template(tmp_path / "now.pot"))
    )
    assert stored == now, "run `make catalogue`"


def test_every_refusal_has_its_sentence():
    assert set(SENTENCES) == set(Refusal)


def test_a_language_brings_its_own_plurals_lists_and_numbers(languages):
    with speaking(languages.matching("ru")):
        assert ngettext("{count} move", "{count} moves", 21) == disguised("21 move")
        assert (either("абв"), numeral(1000)) == ("а, б или в", "1\xa0000")
    with speaking(languages.matching("ja")):
        assert (_("Hint"), either("abc"), numeral(1000)) == ("Hint", "a, b or c", "1,000")


async def test_no_sentence_bypasses_the_catalogue(tmp_path, languages):
    url = sqlite_url(tmp_path / "bisley.db")
    report = await run_monkey(url, seed=16, rounds=30, locale="ru", languages=languages)
    assert not report.unused
    assert [each for each in report.strings if english_in(_NOT_OURS.sub("", each))] == []
    (commands,) = (each.body for each in report.requests if each.method == "PUT")
    assert list(untranslated(commands)) == []


def untranslated(listed):
    for each in listed:
        field = "description" if "description" in each else "name"
        if "ru" not in each.get(f"{field}_localizations", {}):
            yield each[field]
        yield from untranslated([*each.get("options", ()), *each.get("choices", ())])
