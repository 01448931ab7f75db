import pytest

from rolnegro.accounts import queries
from rolnegro.accounts.models import User
from tests.accounts.people import INVITATION, NEW_PASSWORD, PASSWORD, twice, who

SIGN_UP = "/accounts/signup/"
INVITED = f"{SIGN_UP}?next={INVITATION}"


def test_sign_up_is_closed_without_an_invitation(client):
    assert "by invitation" in client.post(SIGN_UP, {"username": "ivo", **twice(PASSWORD)}).text
    assert not User.objects.exists()
    assert SIGN_UP not in client.get("/accounts/login/").text


def test_an_invited_visitor_signs_up_and_returns_to_the_invitation(client):
    assert f"{SIGN_UP}?next=" in client.get(f"/accounts/login/?next={INVITATION}").text
    assert client.post(INVITED, {"username": "ivo", **twice(PASSWORD)}).url == INVITATION
    assert who(client) == "ivo"
    assert not User.objects.get().is_superuser


def test_the_operator_can_open_sign_up(client, settings):
    settings.OPEN_SIGNUP = True
    assert SIGN_UP in client.get("/accounts/login/").text
    client.post(SIGN_UP, {"username": "ivo", **twice(PASSWORD)})
    assert who(client) == "ivo"


@pytest.mark.parametrize(
    ("username", "passwords", "reason"),
    [
        ("ángel", twice(PASSWORD), "already exists"),
        ("two words", twice(PASSWORD), "only letters, numbers"),
        ("ivo", twice("short"), "too short"),
        ("ivo", {"password1": PASSWORD, "password2": "another"}, "the same password"),
    ],
)
def test_a_refusal_says_why_and_keeps_the_name(client, username, passwords, reason):
    User.objects.create_user("Ángel")
    page = client.post(INVITED, {"username": username, **passwords}).text
    assert reason in page
    assert f'value="{username}"' in page
    assert User.objects.count() == 1


def test_a_name_taken_between_the_check_and_the_save_is_refused_too(client, greta, monkeypatch):
    monkeypatch.setattr(queries, "account_named", lambda username: None)
    assert "already exists" in client.post(INVITED, {"username": "greta", **twice(NEW_PASSWORD)}).text
    assert not who(client)
