import pytest

from bot.chat.servers.zones import zones_meant, zones_suggested
from bot.locales import Languages
from engine.language import speaking
from tests.model.test_days import LOS_ANGELES, at

NOW = at("2026-01-15T12:00")


@pytest.mark.parametrize(
    ("language", "typed", "zone"),
    [
        ("en", "America/Los_Angeles", LOS_ANGELES),
        ("en", " los angeles ", LOS_ANGELES),
        ("en", "Los Angeles, United States", LOS_ANGELES),
        ("en", "US/Pacific", "US/Pacific"),
        ("en", "sao paulo", "America/Sao_Paulo"),
        ("en", "India", "Asia/Kolkata"),
        ("en", "UTC+5:30", None),
        ("en", "utc", "UTC"),
        ("en", "EST", None),
        ("en", "Australia", None),
        ("ru", "Москва", "Europe/Moscow"),
        ("es", "Nueva York", "America/New_York"),
        ("de", "wien", "Europe/Vienna"),
        ("tr", "İstanbul", "Europe/Istanbul"),
    ],
)
def test_a_zone_is_found_as_people_name_it_and_never_guessed(language, typed, zone):
    with speaking(Languages().matching(language)):
        meant = zones_meant(typed, NOW)
    assert meant == [zone] if zone else len(meant) > 1


def test_suggestions_come_of_a_start_or_a_distance_from_utc():
    assert "Europe/Berlin" in zones_suggested("berl", NOW)
    assert "Pacific/Tongatapu" in zones_suggested("+13", NOW)
    assert zones_suggested("../../etc/passwd", NOW) == zones_meant("x" * 5000, NOW) == []


async def test_a_manager_sets_it_and_is_asked_where_there_is_doubt(host, alice):
    assert "can't tell which time zone" in (await host.run("server", timezone="Narnia")).text
    which = await host.run("server", timezone="Australia")
    await host.pick(which, "zone", "Australia/Perth")
    assert "midnight in **Perth, Australia**" in which.text
    await alice.run("daily")
    panel = await host.run("server", timezone="Los Angeles")
    assert "**Los Angeles, United States** takes over on Thu 12 March" in panel.text.replace(
        "Thu,", "Thu"
    )
    await host.choose(panel, "daily-game", "klondike")
    assert "luck will count" in panel.text
