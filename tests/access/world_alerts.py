"""Everyone's notifications of all that has happened, and the links of a mail."""

from django.utils import timezone

from rolnegro.notifications import passes
from rolnegro.notifications.models import Preferences
from tests.factories import UserFactory


def alerts(w):
    assert passes.gather()
    saved = Preferences.objects.create(user=UserFactory(), address="a@example.org", asked_at=timezone.now())
    w.keys |= {"confirm_link": saved.confirm_token, "leave_link": saved.leave_token}
