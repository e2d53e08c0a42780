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
from bot.store.connection.opening import sqlite_url
from engine.language import _, either, ngettext, numeral, speaking
from tests.engine.pseudo import disguised, english_in
from tests.monkey.running import run_monkey
from tests.process.running import ROOT
from tests.slow import slow_but_for

# Members' names, Discord's own markup, UTC, and English as the menu of languages names it.
_NOT_OURS = re.compile(r"user\d*|<t:\d+:\w>|\bUTC\b|^English$")
# Where the bot repeats a player: in quotes, in brackets, after "You typed", before a suggestion.
_ECHOES = (r"“(.*?)”", r"\((.*?)\)", r"(?m)^[^:\n]*: (.*)", r"^(.*?), ")


def our_english(text, typed):
    """The English in `text`, less its echoes of what members really typed."""

    def unless_typed(found):
        is_echo = any(_repeats(found[1], each) for each in typed)
        return found[0].replace(found[1], "") if is_echo else found[0]

    for place in _ECHOES:
        if english_in(_NOT_OURS.sub("", text)):
            text = re.sub(place, unless_typed, text)
    return english_in(_NOT_OURS.sub("", text))


def _repeats(echo, typed):
    """Whole words of it, or its start cut short. Marks are left out: an echo is escaped afresh."""
    echo, typed = (" ".join(re.findall(r"[^\W_]+", text)) for text in (echo, typed))
    return f" {echo} " in f" {typed} " or typed.startswith(echo)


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


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("“s c26” не ход.\nвы ввели: s c26,c25 c28,draw,s w", []),
        ("ход 4 (s w): нельзя", []),
        ("вы ввели: s c26,c25 c28,dr", []),
        ("s c26,c25 c28, взять", []),
        ("“s c26” is wrong", ["is", "wrong"]),
        ("You typed: s c26", ["You", "typed"]),
        ("нажмите “Undo”", ["Undo"]),
        ("draw", ["draw"]),
        ("ход (raw)", ["raw"]),
    ],
)
def test_only_an_echo_of_what_was_typed_may_be_english(text, english):
    assert our_english(text, {"s c26,c25 c28,draw,s w"}) == english


@pytest.mark.parametrize("crowd", slow_but_for(["calm", "thorough"], "calm"))
async def test_no_sentence_bypasses_the_catalogue(tmp_path, languages, crowd):
    url = sqlite_url(tmp_path / "bisley.db")
    how = {"rounds": 10, "calm": True} if crowd == "calm" else {"rounds": 30}
    report = await run_monkey(url, seed=16, locale="ru", languages=languages, **how)
    assert crowd == "calm" or not report.unused
    assert [each for each in report.strings if our_english(each, report.typed)] == []
    puts = (each for each in report.requests if each.method == "PUT")
    (commands,) = (each.body for each in puts if each.path.endswith("/commands"))
    assert list(untranslated(commands)) == []


def untranslated(listed):
    for each in listed:
        field = "description" if "description" in each else "name"
        if "ru" not in each.get(f"{field}_localizations", {}):
            yield each[field]
        yield from untranslated([*each.get("options", ()), *each.get("choices", ())])
