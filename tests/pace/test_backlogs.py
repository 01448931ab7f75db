"""No transaction grows with the prompts that a campaign has open, or with the campaigns of an account."""

from collections import Counter
from datetime import date, timedelta

import pytest
from django.db import connection

from combat.ability_tests import AbilityTest
from rolnegro.campaigns.models import Action, Campaign, Membership, Role
from rolnegro.common.outages import batches
from rolnegro.common.refusals import Refused
from rolnegro.pace.actions.absences import come_back_everywhere, go_away, go_away_everywhere
from rolnegro.pace.actions.pausing import pause_campaign
from rolnegro.pace.driver import drive
from rolnegro.scenes.models import Prompt
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import ask_for_test
from tests.factories import MemberFactory, by
from tests.killing import killed_at
from tests.play.table import GM, Table

OWED, BATCH = 6, 2
MONDAY, FRIDAY = date(2027, 1, 4), date(2027, 1, 8)


@pytest.fixture
def table(db, clock, monkeypatch):
    monkeypatch.setattr(batches, "ROWS", 4 * BATCH)
    table = Table()
    table.configure(pace_hours=24)
    for _ in range(OWED):
        ask_for_test(by(table.members[GM]), table.scene, [table.keys["Greta"]], AbilityTest("health", 4))
    return table


@pytest.fixture
def prompts_read(table, monkeypatch):
    """How many each transaction has read. Inside the test's own, a transaction is a savepoint."""
    read, depth, load = Counter(), len(connection.savepoint_ids), Prompt.from_db

    def counted(*arguments):
        read.update(connection.savepoint_ids[depth : depth + 1])
        return load(*arguments)

    monkeypatch.setattr(Prompt, "from_db", counted)
    return read


def test_a_step_reads_only_its_own_request_under_the_lock(table, prompts_read):
    greta = table.members["Greta"]
    drive(table.campaign.pk)
    assert list(prompts_read.values()) == [BATCH] * 3
    go_away(by(greta), greta.key, MONDAY, FRIDAY)
    prompts_read.clear()

    assert drive(table.campaign.pk) == OWED
    assert len(prompts_read) == OWED
    assert len(set(prompts_read.values())) == 1  # The first, with five more owed, read no more than the last.


def test_pausing_and_resuming_retime_a_batch_at_a_time(table, prompts_read):
    drive(table.campaign.pk)
    for paused in (True, False):
        prompts_read.clear()
        pause_campaign(by(table.members[GM]), paused=paused)
        assert list(prompts_read.values()) == [BATCH] * 3
        assert Prompt.unfiltered.filter(due_at__isnull=paused).count() == OWED


def test_a_pause_that_is_cut_short_costs_nobody_any_time(table, clock):
    drive(table.campaign.pk)
    due_at = Prompt.unfiltered.earliest("pk").due_at
    with killed_at(2, 'UPDATE "scenes_prompt"'):
        pause_campaign(by(table.members[GM]), paused=True)
    assert Prompt.unfiltered.filter(due_at=None).count() == BATCH
    clock.tick(table, days=2)

    pause_campaign(by(table.members[GM]), paused=False)
    assert [one.due_at for one in Prompt.unfiltered.all()] == [due_at + timedelta(days=2)] * OWED


@pytest.fixture
def seats(db, clock):
    first = MemberFactory(role=Role.PLAYER)
    return [first, MemberFactory(user=first.user, role=Role.PLAYER)]


def test_an_absence_reaches_one_campaign_at_a_time_and_the_same_form_finishes_it(seats):
    away, going, coming = Membership.objects.exclude(away_until=None), by(seats[0]), by(seats[0])
    for send, in_the_end in (
        (lambda: go_away_everywhere(going, MONDAY, FRIDAY), 2),
        (lambda: come_back_everywhere(coming), 0),
    ):
        with killed_at(2, 'UPDATE "campaigns_membership"'):
            send()
        assert away.count() == 1
        send()
        assert away.count() == in_the_end
    assert Action.objects.filter(actor__in=seats).count() == 4


def test_days_that_have_gone_by_in_one_campaign_are_saved_in_none(seats, clock):
    Campaign.objects.filter(pk=seats[1].campaign_id).update(time_zone="Pacific/Kiritimati")
    clock.wait(hours=4)
    with pytest.raises(Refused):
        go_away_everywhere(by(seats[0]), MONDAY, MONDAY)
    assert not Membership.objects.exclude(away_until=None).exists()
