"""Notifications, and the links in a mail."""

from tests.access.roles import ALL, SIGNED_IN
from tests.access.route import Route, page, status

ALERTS = [
    Route("notifications", get=SIGNED_IN),
    Route("see_notifications", post=SIGNED_IN, form={"upto": "2999-01-01T00:00+00:00"}, writes=False),
    page("notification_preferences", SIGNED_IN, {"every_post": "on"}, writes=False),
    Route("confirm_mail $confirm_link", ALL, status(200, ALL), public=True, writes=False),
    Route("unsubscribe $leave_link", ALL, status(200, ALL), public=True, writes=False),
]
