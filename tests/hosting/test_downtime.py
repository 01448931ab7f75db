"""Time when the site was down counts against nobody."""

from datetime import timedelta
from unittest import mock

import pytest
from django.db import OperationalError
from django.utils import timezone

from rolnegro.hosting import clock
from rolnegro.pace import downtime, heartbeat
from rolnegro.pace.models import Downtime
from rolnegro.scenes.models import Prompt
from tests.backups.sites import Sites, command
from tests.editions import watched
from tests.hosting.test_clock import missed, silent_table
from tests.pace.moving_time import MONDAY, stopped_clock

HOUR = timedelta(hours=1)


@pytest.fixture
def hands(db):
    with stopped_clock() as hands:
        yield hands


def serve_passes():
    with watched():
        return clock.beat_and_play(from_cron=False)


def cron_ticks(hands, *minutes):
    for gap in minutes:
        hands.wait(minutes=gap)
        assert clock.beat_and_play(from_cron=True)


def due(table):
    """In hours from the start."""
    prompts = Prompt.unfiltered.filter(scene__campaign=table.campaign, closed_by=None).exclude(due_at=None)
    (moment,) = {prompt.due_at for prompt in prompts}
    return (moment - MONDAY) / HOUR


def test_after_25_hours_down_each_decision_has_the_time_that_it_had_left(hands, caplog):
    table = silent_table()
    hands.wait(hours=20)
    assert heartbeat.last_beat() is None
    assert serve_passes()
    hands.wait(hours=25)
    assert serve_passes()
    assert (missed(table), due(table), heartbeat.last_beat()) == (0, 49, timezone.now())
    assert caplog.messages == [
        "The clock had not run since 2027-01-05 06:00 UTC. Deadlines move by that time."
    ]


def test_a_site_that_is_up_moves_no_deadline_and_fires_it(hands):
    table = silent_table()
    hands.wait(hours=23, minutes=57)
    for _ in range(3):
        assert serve_passes()
        assert (missed(table), due(table)) == (0, 24)
        hands.wait(minutes=1)
    assert serve_passes()
    assert missed(table) == 2


def test_a_deadline_that_passed_before_the_site_went_down_still_fires(hands):
    table = silent_table()
    hands.wait(hours=24)
    heartbeat.beat(from_cron=False)
    hands.wait(hours=5)
    assert serve_passes()
    assert missed(table) == 2


def test_days_off_are_not_given_back(hands):
    table = silent_table()
    table.configure(pace_hours=24, days_off=[2])
    serve_passes()
    hands.wait(days=2)  # To Wednesday, the day off. Thursday begins 61 hours from the start.
    serve_passes()
    assert due(table) == 61 + 24


def test_what_was_asked_with_the_clock_stopped_gets_no_more_than_its_whole_time(hands):
    serve_passes()
    hands.wait(hours=10)
    table = silent_table()
    hands.wait(hours=1)
    serve_passes()
    assert due(table) == 11 + 24


def test_a_crash_while_time_is_given_back_fires_nothing_and_gives_nothing_twice(hands):
    tables = [silent_table(), silent_table()]
    serve_passes()
    hands.wait(hours=25)
    with mock.patch.object(downtime, "renew_edition", side_effect=[None, OperationalError("killed")]):
        assert not clock.beat_and_play(from_cron=False)
    assert [(missed(table), due(table)) for table in tables] == [(0, 49), (0, 24)]
    assert serve_passes()
    assert [(missed(table), due(table)) for table in tables] == [(0, 49), (0, 49)]


def test_a_crash_between_two_batches_of_one_campaign_gives_each_prompt_its_time_once(hands, monkeypatch):
    monkeypatch.setattr("rolnegro.common.outages.batches.ROWS", 1)
    silent_table()
    second = Prompt.unfiltered.filter(closed_by=None, due_at__isnull=False).latest("pk")
    second.pk, second.key = None, "second"
    second.save()
    timed = Prompt.unfiltered.filter(closed_by=None, due_at__isnull=False).order_by("pk")
    serve_passes()
    hands.wait(hours=25)
    heartbeat.beat(from_cron=False)

    def hours():
        return [(due_at - MONDAY) / HOUR for due_at in timed.values_list("due_at", flat=True)]

    with (
        mock.patch.object(downtime, "renew_edition", side_effect=[None, OperationalError]),
        pytest.raises(OperationalError),
    ):
        downtime.give_back()
    assert hours() == [49] + [24] * (len(timed) - 1)
    downtime.give_back()
    assert (set(hours()), Downtime.objects.count()) == ({49}, 0)


def test_two_servers_that_come_back_together_give_the_time_once(hands):
    table = silent_table()
    serve_passes()
    hands.wait(hours=25)
    heartbeat.beat(from_cron=False)
    read_by_the_first = list(Downtime.objects.all())
    assert serve_passes()
    with mock.patch.object(Downtime.objects, "order_by", return_value=read_by_the_first):
        downtime.give_back()
    assert (missed(table), due(table)) == (0, 49)


def test_a_server_whose_time_is_behind_makes_no_downtime(hands):
    table = silent_table()
    for minutes in (5, -5, 6, -5, 6):
        hands.wait(minutes=minutes)
        serve_passes()
    assert due(table) == 24


@pytest.mark.parametrize(
    "gaps",
    [[60] * 24, [24 * 60], [0, 360] * 4, [120] * 6 + [720]],
    ids=["hourly", "daily", "on two servers", "by day alone"],
)
def test_a_site_is_not_down_between_the_ticks_of_cron(hands, gaps):
    cron_ticks(hands, 0, *gaps, *gaps)
    table = silent_table()
    cron_ticks(hands, *gaps[:-1])
    assert (missed(table), due(table)) == (0, 72)
    cron_ticks(hands, gaps[-1])
    assert missed(table) == 2


def test_a_site_is_down_each_time_that_cron_stops_ticking(hands):
    table = silent_table()
    cron_ticks(hands, 0, 60, 60, 25 * 60, 25 * 60)
    assert (missed(table), due(table)) == (0, 74)


def test_the_time_since_a_backup_is_given_back_however_seldom_cron_runs(
    tmp_path, settings, django_db_blocker
):
    sites, backup = Sites(tmp_path, settings), tmp_path / "backup.zip"
    with django_db_blocker.unblock(), stopped_clock() as hands:
        with sites.at("lost", migrated=True):
            cron_ticks(hands, 0, 24 * 60, 24 * 60)
            table = silent_table()
            command("backup", backup)
        with sites.at("new"):
            command("restore", backup)
            cron_ticks(hands, 25 * 60)
            assert (missed(table), due(table)) == (0, 48 + 25 + 24)
