import pytest
from django.test import Client
from django.urls import reverse

from rolnegro.accounts import actions
from rolnegro.accounts.models import User
from tests.accounts.people import PASSWORD, can_sign_in, twice, who

FORM = {"username": "amparo", **twice(PASSWORD)}


@pytest.fixture
def link():
    return reverse("first_run", args=[actions.open_first_run()])


def test_the_link_creates_the_administrator_once(client, link):
    assert client.post(link, FORM).url == reverse("home")
    assert who(client) == "amparo"
    assert can_sign_in("amparo", PASSWORD)
    assert Client().post(link, FORM | {"username": "second"}).status_code == 404
    assert [user.is_superuser for user in User.objects.all()] == [True]
    assert actions.open_first_run() is None


def test_neither_a_visit_nor_a_refused_form_uses_the_link_up(client, link):
    assert client.get(link).status_code == 200
    assert "too short" in client.post(link, FORM | twice("short")).text
    assert client.post(link, FORM).status_code == 302


def test_another_token_opens_nothing(client, link):
    assert client.post(reverse("first_run", args=["guess"]), FORM).status_code == 404
    with pytest.raises(actions.DeadLink):
        actions.create_administrator("guess", username="amparo", password=PASSWORD)
    assert not User.objects.exists()


def test_an_administrator_made_at_the_console_ends_the_link(client, link):
    assert "no administrator yet" in client.get(reverse("account_login")).text
    User.objects.create_superuser("root")
    assert client.get(link).status_code == 404
    assert "no administrator yet" not in client.get(reverse("account_login")).text
