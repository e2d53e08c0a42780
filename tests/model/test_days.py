from datetime import datetime

import pytest

from bot.model.days import Day, ServerCalendar
from bot.model.events.streaks import Outage, Turn, streak_of
from bot.model.times import DAY, HOUR, SECOND

LOS_ANGELES, TONGA, BERLIN = "America/Los_Angeles", "Pacific/Tongatapu", "Europe/Berlin"


def at(text):
    return int(datetime.fromisoformat(text + "Z").timestamp()) * SECOND


@pytest.mark.parametrize(
    ("day", "start", "hours"),
    [
        (Day("2026-03-10"), "2026-03-10T00:00", 24),
        (Day("2026-03-10", TONGA), "2026-03-09T11:00", 24),
        (Day("2026-03-08", LOS_ANGELES), "2026-03-08T08:00", 23),
        (Day("2026-11-01", LOS_ANGELES), "2026-11-01T07:00", 25),
        (Day("2026-09-06", "America/Santiago"), "2026-09-06T04:00", 23),  # it has no midnight
    ],
)
def test_a_day_runs_from_local_midnight_to_the_next(day, start, hours):
    assert (day.start, day.end - day.start) == (at(start), hours * HOUR)
    assert Day.of(day.start, day.zone) == Day.of(day.end - 1, day.zone) == Day.named(day.id) == day


def test_the_posts_hour_follows_the_clock_change_and_waits_for_the_last_games():
    calendar = ServerCalendar({}, {"2026-01-01": BERLIN})
    times = [calendar.post_time(calendar.day(f"2026-03-{day}"), 9) for day in (28, 29)]
    assert times == [at("2026-03-28T08:00"), at("2026-03-29T07:00")]
    assert calendar.post_time(calendar.day("2026-03-28"), 0) == at("2026-03-27T23:15")


ZONES = ["UTC", LOS_ANGELES, TONGA, "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kolkata"]


@pytest.mark.parametrize("old", ZONES)
@pytest.mark.parametrize("new", ZONES)
@pytest.mark.parametrize("hour", [0, 9, 23])
def test_a_change_of_zone_repeats_no_day_and_breaks_no_streak(old, new, hour):
    """For a member who plays every 24 hours, whatever the server calls the day."""
    calendar = ServerCalendar({}, {"2026-01-01": old, "2026-06-10": new})
    began = Day("2026-06-07", old).at(hour)
    turns = [Turn(calendar.today(began + n * HOUR), began + n * HOUR) for n in range(7 * 24)]
    assert (dates := [turn.day.date for turn in turns]) == sorted(dates)
    for played in range(1, 7):
        won = turns[: played * 24 : 24]
        streak = streak_of(won, turns[played * 24], calendars=[calendar])
        assert streak.days == len({turn.day for turn in won})


def test_a_day_that_a_change_of_zone_cut_off_is_not_missed():
    calendar = ServerCalendar({}, {"2026-03-11": TONGA})
    (won,), (now,) = days_in_march(10), days_in_march(12, zone=TONGA)
    assert streak_of([won], now._replace(moment=now.day.end - 1), calendars=[calendar]).days == 1


def days_in_march(*numbers, zone="UTC"):
    days = (Day(f"2026-03-{number:02}", zone) for number in numbers)
    return [Turn(day, day.at(12)) for day in days]


@pytest.mark.parametrize("zone", ZONES)
def test_a_missed_day_ends_a_streak_but_today_does_not(zone):
    won = days_in_march(4, 5, 6, 7, 9, 10, zone=zone)
    today, tomorrow = days_in_march(11, 12, zone=zone)
    assert streak_of(won, today) == (2, 4, today.day)
    assert streak_of(won, tomorrow) == (0, 4, None)


def test_playing_daily_in_two_zones_keeps_it_though_a_date_is_skipped():
    evenings = [Day("2026-06-01", LOS_ANGELES).at(20) + n * DAY for n in range(2)]
    zones = LOS_ANGELES, TONGA
    won = [Turn(Day.of(when, zone), when) for when, zone in zip(evenings, zones, strict=True)]
    assert [turn.day.date for turn in won] == ["2026-06-01", "2026-06-03"]
    assert streak_of(won, won[1]).days == 2


def test_a_server_further_east_does_not_make_up_for_a_missed_day():
    won = [*days_in_march(9, 10), *days_in_march(12, zone=BERLIN)]
    calendars = [ServerCalendar({}, {}), ServerCalendar({}, {"2026-01-01": BERLIN})]
    assert streak_of(won, won[-1], calendars=calendars).days == 1


def test_only_a_whole_day_of_outage_is_passed_over():
    won, missed = days_in_march(9, 10, 11, 13), Day("2026-03-12")
    today = won[-1]
    assert streak_of(won, today, [Outage(missed.start, missed.end)]).days == 4
    assert streak_of(won, today, [Outage(missed.start - DAY, missed.end - HOUR)]).days == 1
