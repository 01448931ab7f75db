from datetime import timedelta

import pytest
from django.utils import timezone

from rolnegro.campaigns.models import Campaign
from rolnegro.prepared import prepared

pytestmark = pytest.mark.django_db


def test_the_query_is_written_once_for_each_shape_and_its_results_are_never_kept():
    written = []

    @prepared
    def sequences(title, *, paused):
        written.append(paused)
        return Campaign.objects.filter(title=title, paused_at__isnull=not paused).values_list(
            "sequence", flat=True
        )

    assert sequences("50% 'niebla'", paused=False) == []
    Campaign.objects.create(title="50% 'niebla'", sequence=7)
    assert sequences("50% 'niebla'", paused=False) == [7]
    assert sequences("Otra", paused=False) == sequences("50% 'niebla'", paused=True) == []
    assert written == [False, True]


def test_moments_go_in_and_whole_rows_come_out():
    @prepared
    def paused_between(start, end):
        return Campaign.objects.filter(paused_at__lt=end, paused_at__gte=start)

    now = timezone.localtime(timezone=timezone.get_fixed_timezone(300))
    Campaign.objects.create(title="Niebla", paused_at=now, days_off=[6])
    [found] = paused_between(now, now + timedelta(seconds=1))
    assert (found.paused_at, found.days_off) == (now, [6])
    assert paused_between(now - timedelta(seconds=1), now) == []
