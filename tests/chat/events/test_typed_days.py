from datetime import date, timedelta

import pytest

from bot.chat.events.typed_days import days_meant, days_suggested
from bot.chat.parts.phrases import date_in_full, day_name
from bot.locales import Languages
from engine.language import speaking
from engine.notation.native import folded

LANGUAGES = Languages()
TODAY, YESTERDAY = date(2026, 2, 11), date(2026, 2, 10)
YESTERDAY_AS_TYPED = {
    "en": "2026-02-10|2026/02/10|20260210|10/02/2026|02/10/2026|10 Feb|Feb 10th, 2026|Tuesday|10",
    "de": "10.02.2026|10.2.26|10.2.|am 10. Februar|10 Feb|Dienstag|gestern|yesterday",
    "es": "10/02/2026|10/2|10 de febrero de 2026|el martes|mar, 10 de febrero",
    "fr": "10/02/2026|le 10 fevrier|10 févr. 2026|mardi",
    "pt": "10/02|dia 10 de fevereiro|10/fev|terca|terça-feira",
    "ru": "10.02.2026|10 февраля 2026 г.|10-го февраля|10 фев|во вторник",
    "tr": "10.02.2026|10 subat|10 ŞUBAT 2026|salı|DUN",
}


def read(reader, code, typed):
    with speaking(LANGUAGES.matching(code)):
        return reader(typed, TODAY)


@pytest.mark.parametrize("code", YESTERDAY_AS_TYPED)
def test_a_day_is_read_and_suggested_as_it_is_written(code):
    for typed in YESTERDAY_AS_TYPED[code].split("|"):
        assert read(days_meant, code, typed) == [YESTERDAY], typed
        assert read(days_suggested, code, typed)[0] == YESTERDAY, typed


@pytest.mark.parametrize("code", LANGUAGES.names)
def test_every_name_that_is_offered_can_be_typed_back(code):
    for day in (TODAY - timedelta(days) for days in range(0, 360, 11)):
        with speaking(LANGUAGES.matching(code)):
            names = day_name(day.isoformat()), date_in_full(day)
        for typed in (*names, *map(folded, names)):
            assert read(days_meant, code, typed) == [day], typed


@pytest.mark.parametrize(
    ("code", "typed", "days"),
    [
        ("en", "01/02/2026", ["2026-02-01", "2026-01-02"]),
        ("en", "10/02", ["2026-02-10", "2025-10-02"]),
        ("de", "01.02.2026", ["2026-02-01"]),
        ("de", "26-02-10", ["2010-02-26", "2026-02-10"]),
        ("es", "01/13/2026", ["2026-01-13"]),
        ("fr", "3 jui", ["2025-06-03", "2025-07-03"]),
        ("de", "31.12.", ["2025-12-31"]),
        ("de", "29. Februar", ["2024-02-29"]),
        ("de", "vorgestern", ["2026-02-09"]),
        ("de", "12.02.2026", ["2026-02-12"]),
    ],
)
def test_every_day_that_may_be_meant_is_given(code, typed, days):
    assert [day.isoformat() for day in read(days_meant, code, typed)] == days


@pytest.mark.parametrize(
    "typed",
    ["", "30.02.2026", "Monday 10 Feb", "February", "1.2.3.4", "1.2.202", "0001-01-01", "9" * 5000],
    ids=lambda typed: typed[:20],
)
def test_what_is_no_day_is_not_guessed_at(typed):
    assert read(days_meant, "en", typed) == []


@pytest.mark.parametrize(("code", "typed"), [("tr", "subat"), ("fr", "fev"), ("de", "2026-02")])
def test_a_month_suggests_its_days(code, typed):
    assert read(days_suggested, code, typed)[:10] == [date(2026, 2, n) for n in range(10, 0, -1)]


async def test_an_ambiguous_day_is_asked_about(alice):
    question = await alice.run("daily", day="03/02/2026")
    assert question.labels == ["3 February 2026", "2 March 2026"]
    await alice.tap(question, "2 March 2026")
    assert "daily 2026-03-02" in question.text
