"""Each language's catalogue is complete, current, and true to the English in its fixed parts."""

import re
from collections import Counter

import pytest
from babel.messages.pofile import read_po

from bot.locales import FOLDER, Languages

FILES = sorted(FOLDER.glob("*.po"))
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_MARKUP = re.compile(r"\*\*|`|^#+ |^- |(?<![\w/])/[a-z]+")


def read(file):
    with file.open("rb") as source:
        return read_po(source, abort_invalid=True)


def entries(catalogue):
    return {(each.context, each.id) for each in catalogue if each.id}


def forms(text):
    return (text,) if isinstance(text, str) else text


def faults(catalogue):
    for message in filter(lambda each: each.id, catalogue):
        english = forms(message.id)[-1]
        for translation in forms(message.string):
            if message.fuzzy or not translation:
                yield f"not translated: {english}"
            elif not _has_its_placeholders(message, translation):
                yield f"placeholders differ: {english} | {translation}"
            elif Counter(_MARKUP.findall(english)) != Counter(_MARKUP.findall(translation)):
                yield f"markup or commands differ: {english} | {translation}"


def _has_its_placeholders(message, translation):
    """`{count}` may be left out only where a form of the English leaves it out."""
    english = [set(_PLACEHOLDER.findall(each)) for each in forms(message.id)]
    return (
        set.intersection(*english) <= set(_PLACEHOLDER.findall(translation)) <= set.union(*english)
    )


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_language_has_every_message_and_no_stale_one(file):
    assert entries(read(file)) == entries(read(FOLDER / "messages.pot")), "run `make catalogue`"


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_message_is_translated_with_its_placeholders_and_markup(file):
    assert list(faults(read(file))) == []


def test_no_file_hides_another_of_its_language():
    assert len(Languages().names) == len(FILES) + 1


@pytest.mark.parametrize(
    ("translation", "fault"),
    [("", "not translated"), ("**{spiel}**", "placeholders differ"), ("{game}", "markup")],
)
def test_a_faulty_translation_is_noticed(translation, fault):
    catalogue = read(FOLDER / "messages.pot")
    catalogue.add("Try **{game}**", translation)
    assert any(each.startswith(fault) and "Try **{game}**" in each for each in faults(catalogue))
