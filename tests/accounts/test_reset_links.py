from datetime import timedelta

import pytest
from django.db.models import F
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse

from rolnegro.accounts import actions
from rolnegro.accounts.models import ResetLink
from tests.accounts.people import NEW_PASSWORD, PASSWORD, can_sign_in, twice, who

NOTICE = "amparo issued a link"


@pytest.fixture
def issue(as_administrator, greta):
    return lambda: as_administrator.post(reverse("issue_reset_link", args=[greta.key])).context["url"]


def test_the_link_sets_a_password_once_and_ends_other_sessions(client, issue, as_greta):
    link = issue()
    assert can_sign_in("greta", PASSWORD), "issuing a link locks nobody out"
    assert "greta" in client.get(link).text
    assert "too short" in client.post(link, twice("short")).text
    client.post(link, twice(NEW_PASSWORD))
    assert (who(client), who(as_greta)) == ("greta", "")
    assert Client().post(link, twice(PASSWORD)).status_code == 404
    assert can_sign_in("greta", NEW_PASSWORD)
    assert not can_sign_in("greta", PASSWORD)


@pytest.mark.parametrize(("hours", "status"), [(47, 200), (48, 404)])
def test_the_link_lasts_two_days(client, issue, hours, status):
    link = issue()
    ResetLink.objects.update(issued_at=F("issued_at") - timedelta(hours=hours))
    assert client.get(link).status_code == status


def test_a_new_link_replaces_the_last(client, issue):
    assert [client.get(link).status_code for link in (issue(), issue())] == [404, 200]


def test_the_owner_withdraws_a_link_by_changing_the_password(client, issue, as_greta):
    link = issue()
    as_greta.post(reverse("account_change_password"), {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)})
    assert client.get(link).status_code == 404


def test_deactivation_withdraws_a_link_for_good(issue, greta, administrator):
    token = issue().split("/")[-2]
    actions.deactivate(greta, by=administrator)
    actions.reactivate(greta)
    with pytest.raises(actions.DeadLink):
        actions.reset_password(token, NEW_PASSWORD)


def test_the_token_is_not_stored(issue):
    assert issue().split("/")[-2] not in str(ResetLink.objects.values().get())


def test_the_owner_is_told_on_every_page_until_they_dismiss_it(issue, as_greta, as_administrator):
    pages = [reverse("home"), reverse("account_change_password")]
    issue()
    assert all(NOTICE in as_greta.get(page).text for page in pages)
    assert NOTICE not in as_administrator.get(pages[0]).text
    assert as_greta.get(reverse("dismiss_notice")).status_code == 405
    assert as_greta.post(reverse("dismiss_notice"), {"next": pages[1]}).url == pages[1]
    assert not any(NOTICE in as_greta.get(page).text for page in pages)


def test_whoever_uses_the_link_cannot_hide_that_it_was_used(client, issue):
    client.post(issue(), twice(NEW_PASSWORD))
    client.post(reverse("dismiss_notice"))
    profile = client.get(reverse("profile")).text
    assert "Issued by amparo" in profile
    assert "Used on" in profile


@pytest.mark.parametrize("elsewhere", ["https://example.org/", "//example.org/", "nonsense", ""])
def test_dismissing_stays_on_the_site(as_greta, elsewhere):
    assert as_greta.post(reverse("dismiss_notice"), {"next": elsewhere}).url == reverse("profile")


def test_having_nothing_to_tell_costs_no_query(rf, greta, django_assert_num_queries):
    request = rf.get("/")
    request.user = greta
    with django_assert_num_queries(0):
        assert not render_to_string("accounts/_notices.html", request=request).strip()
