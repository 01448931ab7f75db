"""Counting time across days off and clock changes."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rolnegro.campaigns.pace import DAY, WEEKEND, Pace

MADRID = ZoneInfo("Europe/Madrid")
ZONES = ["Europe/Madrid", "America/Santiago", "America/Mexico_City", "Australia/Lord_Howe"]
days_off = st.sets(st.integers(0, 6), max_size=6).map(lambda days: tuple(sorted(days)))
paces = st.builds(Pace, st.none(), days_off, st.sampled_from(ZONES))
starts = st.integers(0, 365 * 24 * 4).map(
    lambda n: datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=15 * n)
)
allowances = st.integers(1, 168 * 4).map(lambda n: timedelta(minutes=15 * n))


def madrid(*when):
    return datetime(2027, *when, tzinfo=MADRID).astimezone(UTC)


@pytest.mark.parametrize(
    ("start", "end", "hours"),
    [
        (madrid(3, 27, 20), madrid(3, 28, 20), 23),
        (madrid(10, 30, 20), madrid(10, 31, 20), 25),
        (madrid(3, 27, 2, 30), madrid(3, 28, 3, 30), 24),  # 02:30 never comes.
        (madrid(10, 30, 2, 30), datetime(2027, 10, 31, 1, 30, tzinfo=UTC), 25),  # It comes twice.
    ],
)
def test_a_day_follows_the_wall_clock_across_both_changes(start, end, hours):
    assert Pace().after(start, DAY) == end == start + timedelta(hours=hours)


def test_a_weekend_off_moves_friday_to_monday():
    pace = Pace(24, WEEKEND)
    assert pace.after(madrid(3, 26, 20), DAY) == madrid(3, 29, 20)
    assert pace.after(madrid(3, 27, 12), DAY) == madrid(3, 30)


@settings(max_examples=60)
@given(paces, starts, allowances)
def test_between_undoes_after_away_from_the_changes(pace, start, allowance):
    end, zone = pace.after(start, allowance), ZoneInfo(pace.zone)
    assume(len({(end + hours * timedelta(hours=1)).astimezone(zone).utcoffset() for hours in (-2, 2)}) == 1)
    assert pace.between(start, end) == allowance
    assert pace.between(end, start) == timedelta()


@settings(max_examples=60)
@given(paces, starts, allowances)
def test_a_deadline_is_later_and_never_on_a_day_off(pace, start, allowance):
    end = pace.after(start, allowance)
    assert end > start
    assert end.astimezone(ZoneInfo(pace.zone)).weekday() not in pace.days_off
