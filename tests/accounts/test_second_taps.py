"""Each form that opens an account, tapped twice. The browser may or may not have taken the first answer's cookies."""

import re
from copy import deepcopy

import pytest
from django.test import Client
from django.urls import reverse

from rolnegro.accounts import actions
from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Invitation, Role
from rolnegro.members.actions.inviting import invite
from tests.accounts.people import NEW_PASSWORD, PASSWORD, twice, who
from tests.factories import MemberFactory, by

NEWCOMER = {"username": "ivo", **twice(PASSWORD)}
ORIGIN = {"Origin": "http://testserver"}


@pytest.fixture(params=[False, True], ids=["first answer lost", "first cookies kept"])
def tap_twice(request):
    def tap(address, typed, user=None):
        client = Client(enforce_csrf_checks=True)
        if user:
            client.force_login(user)
        hidden = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', client.get(address).text)
        form, before = (
            {name: value for name, value in hidden if name != "next"} | typed,
            deepcopy(client.cookies),
        )
        assert client.post(address, form, headers=ORIGIN).status_code == 302
        if not request.param:
            client.cookies = before
        page = client.post(address, form, headers=ORIGIN, follow=True)
        assert page.status_code == 200
        return who(client), page.request["PATH_INFO"]

    return tap


@pytest.mark.parametrize("role", [Role.SPECTATOR, Role.GM], ids=["a link for many", "a link for one"])
def test_joining_makes_one_account_and_takes_one_seat(tap_twice, settings, role):
    settings.HOLDS_INVITATION = "rolnegro.members.views.invitations.holds_invitation"
    gm = MemberFactory(role=Role.GM)
    link = Invitation.objects.get(key=invite(by(gm), role))

    ended = tap_twice(reverse("invitation", args=[link.token]), NEWCOMER)

    assert ended == ("ivo", reverse("campaign", args=[gm.campaign.key]))
    assert [seat.role for seat in gm.campaign.memberships.exclude(pk=gm.pk)] == [role]


def test_signing_up(tap_twice, settings):
    settings.OPEN_SIGNUP = True
    assert tap_twice("/accounts/signup/?next=/help/", NEWCOMER) == ("ivo", "/help/")
    assert User.objects.count() == 1


def test_creating_the_first_administrator(tap_twice):
    assert tap_twice(reverse("first_run", args=[actions.open_first_run()]), NEWCOMER) == ("ivo", "/")
    assert User.objects.get().is_superuser


def test_signing_in(tap_twice, greta):
    assert tap_twice(reverse("account_login"), {"login": "Greta", "password": PASSWORD}) == ("greta", "/")


def test_using_a_reset_link(tap_twice, greta, administrator):
    link = reverse("reset_password", args=[actions.issue_reset_link(greta, by=administrator)])
    assert tap_twice(link, twice(NEW_PASSWORD)) == ("greta", "/")


def test_changing_a_password(tap_twice, greta):
    typed = {"oldpassword": PASSWORD, **twice(NEW_PASSWORD)}
    assert tap_twice(reverse("account_change_password"), typed, greta) == ("greta", reverse("profile"))


def test_signing_out_and_deleting_an_account(tap_twice, greta):
    signed_out = ("", reverse("account_login"))
    assert tap_twice(reverse("account_logout"), {}, greta) == signed_out
    assert tap_twice(reverse("delete_account"), {"password": PASSWORD}, greta) == signed_out


def test_a_dead_link_is_no_place_to_guess_a_password(client, greta):
    link = reverse("reset_password", args=["dead"])
    for password in [*map(str, range(5)), PASSWORD]:
        assert client.post(link, {"username": "greta", **twice(password)}).status_code == 404
    assert not who(client)


def test_a_deactivated_account_stays_shut(client, greta, administrator):
    actions.deactivate(greta, by=administrator)
    client.post(reverse("reset_password", args=["dead"]), {"username": "greta", **twice(PASSWORD)})
    assert "_auth_user_id" not in client.session
