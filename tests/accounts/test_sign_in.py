import pytest
from django.core.cache import cache
from django.db import connection
from django.urls import reverse

from rolnegro.accounts.models import User
from tests.accounts.people import NEW_PASSWORD, PASSWORD, can_sign_in, twice, who

LOGIN = "/accounts/login/"


def test_signing_in_leads_to_the_page_that_was_asked_for(client, greta):
    form = client.get(reverse("profile")).url
    assert form == f"{LOGIN}?next={reverse('profile')}"
    assert client.post(form, {"login": "greta", "password": PASSWORD}).url == reverse("profile")
    assert who(client) == "greta"


def test_signing_in_never_leads_to_another_site(client, greta):
    response = client.post(LOGIN, {"login": "greta", "password": PASSWORD, "next": "https://example.org/"})
    assert response.url == reverse("home")


@pytest.mark.parametrize("typed", ["Ángel", "ángel", " ÁNGEL ", "A\u0301ngel"])
def test_letter_case_does_not_matter_in_a_username(typed):
    User.objects.create_user("Ángel", password=PASSWORD)
    assert can_sign_in(typed, PASSWORD)


@pytest.mark.parametrize("typed", ["gret.", "gret", "(", "greta\0"])
def test_only_the_whole_username_matches(greta, typed):
    assert not can_sign_in(typed, PASSWORD)


def test_a_wrong_password_keeps_the_username_and_says_whom_to_ask(client, greta):
    page = client.post(LOGIN, {"login": "greta", "password": "wrong"}).text
    assert "are not correct" in page
    assert 'value="greta"' in page
    assert "Ask the site’s administrator" in page
    assert not who(client)


def test_guesses_are_counted_in_the_database_whatever_name_the_site_is_given(client, greta):
    for n in range(5):
        client.post(LOGIN, {"login": "greta", "password": "wrong"}, headers={"host": f"rol{n}.test"})
    assert "limit is 5 in five minutes" in client.post(LOGIN, {"login": "Greta", "password": PASSWORD}).text
    assert not who(client)
    assert "cache" in connection.introspection.table_names()
    cache.clear()
    assert can_sign_in("greta", PASSWORD)


def test_a_flood_of_attempts_gets_a_page_that_says_so(client, settings):
    settings.ACCOUNT_RATE_LIMITS = {"login": "1/m/ip"}
    client.post(LOGIN)
    response = client.post(LOGIN)
    assert response.status_code == 429
    assert "Wait a minute" in response.text


def test_signing_out_takes_a_post(as_greta):
    assert as_greta.get(reverse("account_logout")).status_code == 200
    assert who(as_greta) == "greta"
    assert as_greta.post(reverse("account_logout")).url == LOGIN
    assert not who(as_greta)


def test_changing_the_password_needs_the_old_one_and_ends_other_sessions(as_greta, client, greta):
    client.force_login(greta)
    url = reverse("account_change_password")
    assert "current password" in as_greta.post(url, {"oldpassword": "wrong", **twice(NEW_PASSWORD)}).text
    assert as_greta.post(url, {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)}).url == reverse("profile")
    assert (who(as_greta), who(client)) == ("greta", "")
    assert can_sign_in("greta", NEW_PASSWORD)
    assert not can_sign_in("greta", PASSWORD)
