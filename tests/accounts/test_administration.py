import uuid

import pytest
from django.urls import reverse

from rolnegro.accounts import actions
from rolnegro.accounts.models import ResetLink
from tests.accounts.people import PASSWORD, can_sign_in, who


def test_only_the_administrator_sees_the_accounts(as_administrator, as_greta, client):
    assert "greta" in as_administrator.get(reverse("accounts")).text
    assert as_greta.get(reverse("accounts")).status_code == 404
    assert client.get(reverse("accounts")).url.startswith(reverse("account_login"))


@pytest.mark.parametrize("route", ["issue_reset_link", "deactivate_account", "reactivate_account"])
def test_an_action_needs_the_administrator_a_post_and_an_account(route, as_administrator, as_greta, greta):
    url = reverse(route, args=[greta.key])
    assert as_greta.post(url).status_code == 404
    assert as_administrator.get(url).status_code == 405
    assert as_administrator.post(reverse(route, args=[uuid.uuid4()])).status_code == 404
    assert who(as_greta) == "greta"
    assert not ResetLink.objects.exists()


def test_a_deactivated_account_is_kept_out_until_it_is_reactivated(as_administrator, as_greta, greta, client):
    as_administrator.post(reverse("deactivate_account", args=[greta.key]))
    assert not who(as_greta)
    refusal = client.post(reverse("account_login"), {"login": "greta", "password": PASSWORD})
    assert "deactivated" in refusal.text
    assert not who(client)
    as_administrator.post(reverse("reactivate_account", args=[greta.key]))
    assert can_sign_in("greta", PASSWORD)


def test_the_administrator_cannot_lock_themselves_out(as_administrator, administrator):
    page = as_administrator.post(reverse("deactivate_account", args=[administrator.key]), follow=True)
    assert "cannot deactivate your own" in page.text
    assert who(as_administrator) == "amparo"


def test_a_deactivated_account_gets_no_link(as_administrator, administrator, greta):
    actions.deactivate(greta, by=administrator)
    page = as_administrator.post(reverse("issue_reset_link", args=[greta.key]), follow=True)
    assert "Reactivate this account" in page.text
    assert not ResetLink.objects.exists()
