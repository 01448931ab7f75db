"""A backlog of notifications is read and counted without the lock."""

from unittest import mock

import pytest
from django.db import connection

from rolnegro.accounts.models import User
from rolnegro.notifications import gathering, inbox, passes, relevance
from rolnegro.notifications.models import Notification
from rolnegro.scenes.models import Post
from tests.notifications.alerting import Party

pytestmark = pytest.mark.django_db


@pytest.fixture
def party(monkeypatch):
    """Greta has three whispers, of which she has yet to be told."""
    monkeypatch.setattr("rolnegro.common.outages.batches.ROWS", 2)
    party = Party()
    party.bell(party.greta)
    Notification.objects.all().delete()
    User.objects.update(unseen_alerts=0)
    for _ in range(3):
        party.post("Psst", to=party.greta)
    return party


def test_no_transaction_is_open_while_notifications_are_weighed(party):
    standing, depths, outside = relevance.still_relevant, set(), len(connection.atomic_blocks)

    def watched(rows):
        depths.add(len(connection.atomic_blocks))
        return standing(rows)

    with mock.patch.object(relevance, "still_relevant", watched):
        assert party.bell(party.greta) == 3
        inbox.mark_seen(party.greta.user_id, Notification.objects.latest("at").at)
        assert party.bell(party.greta) == 0
    assert depths == {outside}


def test_the_next_pass_ends_one_that_was_killed_between_batches(party):
    killed = mock.patch.object(gathering, "_queue_for_users", side_effect=[None, SystemExit])
    with killed, pytest.raises(SystemExit):
        passes.gather()
    assert Notification.objects.count() == 2
    assert User.objects.get(pk=party.greta.user_id).unseen_alerts
    assert party.bell(party.greta) == 3


def test_a_count_that_is_overtaken_does_not_stay_on_the_bell(party):
    party.bell(party.greta)
    stale = [inbox.unseen(party.greta.user_id)]
    inbox.mark_seen(party.greta.user_id, Notification.objects.latest("at").at)
    unseen = inbox.unseen
    with mock.patch.object(inbox, "unseen", lambda user: stale.pop() if stale else unseen(user)):
        inbox.recount(party.greta.user_id)
    assert User.objects.get(pk=party.greta.user_id).unseen_alerts == 0


def test_nobody_is_told_of_a_post_that_went_before_the_lock_was_taken(party):
    lock = gathering.lock

    def overtaken(campaign_id):
        Post.unfiltered.all().delete()
        return lock(campaign_id)

    with mock.patch.object(gathering, "lock", overtaken):
        assert party.bell(party.greta) == 0
    assert not Notification.objects.exists()
