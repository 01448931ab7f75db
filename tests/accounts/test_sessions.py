from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.accounts.people import PASSWORD, who
from tests.hosting.test_outages import failing, postgres_away, postgres_locked, sqlite_full, writes
from tests.pace.moving_time import MONDAY, stopped_clock

COOKIE = "rolnegro_session"


@pytest.fixture
def clock():
    with stopped_clock() as stopped:
        yield stopped


@pytest.fixture
def first_cookie(client, greta, clock, settings):
    settings.SESSION_COOKIE_SECURE = True
    signed_in = client.post(reverse("account_login"), {"login": "greta", "password": PASSWORD})
    client.get(signed_in.url)
    return signed_in.cookies[COOKIE]


def visit(client):
    return client.get(reverse("profile"))


def test_a_sign_in_ends_ninety_days_after_its_last_use(client, first_cookie, clock):
    for _ in range(3):
        clock.wait(days=89)
        cookie = visit(client).cookies[COOKIE]
        assert (cookie.value, cookie["max-age"]) == (first_cookie.value, 90 * 24 * 3600)
        assert {**cookie, "expires": ""} == {**first_cookie, "expires": ""}
    clock.wait(days=90)
    assert (visit(client).status_code, who(client)) == (302, "")


def test_using_it_costs_one_write_a_day(client, first_cookie, clock):
    def written(**time):
        clock.wait(**time)
        with CaptureQueriesContext(connection) as queries:
            visit(client)
        return sum(writes(query["sql"]) for query in queries)

    assert [written(hours=12) for _ in range(4)] == [0, 1, 0, 1]


def test_a_deactivated_account_extends_nothing(client, first_cookie, clock, greta):
    greta.is_active = False
    greta.save()
    clock.wait(days=2)
    assert COOKIE not in visit(client).cookies
    assert Session.objects.get().expire_date == MONDAY + timedelta(days=90)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("outage", [sqlite_full, postgres_locked, postgres_away])
def test_an_outage_leaves_the_extension_for_the_next_visit(client, first_cookie, clock, outage):
    clock.wait(days=2)
    with failing(outage, when=writes):
        page = visit(client)
    assert (page.status_code, COOKIE in page.cookies) == (200, False)
    assert COOKIE in visit(client).cookies
