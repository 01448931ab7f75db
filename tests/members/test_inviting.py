import pytest
from django.test import Client
from django.urls import reverse

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Invitation, Role
from rolnegro.members.actions.inviting import invite, revoke
from rolnegro.members.actions.seating import change_role, leave, remove
from tests.campaigns.table import client_of, fresh
from tests.factories import PASSWORD, UserFactory, by

NEW_ACCOUNT = {"username": "ivo", "password1": PASSWORD, "password2": PASSWORD}


def link(table, role=Role.PLAYER):
    return reverse("invitation", args=[Invitation.objects.get(key=invite(by(table.gm), role)).token])


def is_dead(table, response):
    return (
        response.status_code == 404
        and "This link no longer works" in response.text
        and table.campaign.title not in response.text
        and table.gm.name not in response.text
    )


def test_the_gm_makes_a_link_that_only_gms_see(table):
    table.post_twice(table.gm, "invite", role="spectator")
    invitation = Invitation.objects.get(role=Role.SPECTATOR)
    assert f"http://testserver/join/{invitation.token}/" in table.get(table.gm, "members").text
    for member in (table.player, table.spectator):
        page = table.get(member, "members").text
        assert invitation.token not in page
        assert invitation.key not in page


def test_a_role_that_does_not_exist_makes_no_link(table):
    assert table.post(table.gm, "invite", role="owner").status_code == 422
    assert not Invitation.objects.exists()


def test_opening_a_link_shows_who_invites_and_seats_nobody(table, client):
    url, seats = link(table, Role.GM), table.campaign.memberships.count()
    for visitor in (client, client_of(UserFactory())):
        page = visitor.get(url).text
        assert table.campaign.title in page
        assert "amparo invites you" in page
    assert table.campaign.memberships.count() == seats
    assert not Invitation.objects.get().revoked


def test_one_form_makes_the_account_and_leads_to_drafting(table, client):
    page = client.post(link(table), NEW_ACCOUNT, follow=True)
    assert page.redirect_chain == [(table.url("new_draft"), 302)]
    assert table.campaign.memberships.get(name="ivo").role == Role.PLAYER


def test_a_bad_sign_up_stays_on_the_invitation(table, client):
    page = client.post(link(table), NEW_ACCOUNT | {"password2": "another"}).text
    assert "amparo invites you" in page
    assert 'value="ivo"' in page
    assert not User.objects.filter(username="ivo").exists()


def test_signing_in_leads_back_to_the_invitation(table, client):
    url = link(table)
    sign_in = f"{reverse('account_login')}?next={url}"
    assert sign_in in client.get(url).text
    assert client.post(sign_in, {"login": "otto", "password": PASSWORD}).url == url


def test_only_a_link_that_works_opens_sign_up(table):
    dead = link(table)
    revoke(by(table.gm), Invitation.objects.get().key)
    for back_to in (dead, "/join/nothing/", table.url("members"), "/nowhere", "http://[", ""):
        Client().post(reverse("account_signup"), NEW_ACCOUNT | {"next": back_to})
        assert not User.objects.filter(username="ivo").exists()
    working = link(table)
    assert Client().post(reverse("account_signup"), NEW_ACCOUNT | {"next": working}).url == working


@pytest.mark.parametrize(
    ("role", "landing"), [("player", "new_draft"), ("spectator", "campaign"), ("gm", "campaign")]
)
def test_joining_twice_is_joining_once(table, role, landing):
    url, user = link(table, role), UserFactory()
    assert [client_of(user).post(url).url for _ in range(2)] == [table.url(landing)] * 2
    assert user.memberships.get().role == role
    assert table.campaign.actions.filter(verb="member.join").count() == 1


@pytest.mark.parametrize(("role", "admitted"), [("player", 2), ("spectator", 2), ("gm", 1)])
def test_only_a_co_gm_link_works_once(table, role, admitted):
    url = link(table, role)
    answers = [client_of(UserFactory()).post(url).status_code for _ in range(2)]
    assert answers.count(302) == admitted


def test_a_link_changes_nothing_for_someone_seated(table):
    url, spectator = link(table, Role.GM), client_of(table.spectator.user)
    assert spectator.get(url).url == spectator.post(url).url == table.url("campaign")
    assert fresh(table.spectator).is_spectator
    assert not Invitation.objects.get().revoked


def test_a_revoked_link_says_no_more_than_one_that_never_was(table, client):
    url = link(table)
    table.post_twice(table.gm, "revoke_invitation", Invitation.objects.get().key)
    assert url not in table.get(table.gm, "members").text
    for visitor in (client, client_of(UserFactory())):
        for dead in (url, "/join/nothing/"):
            assert is_dead(table, visitor.get(dead))
            assert is_dead(table, visitor.post(dead, NEW_ACCOUNT))
    assert not User.objects.filter(username="ivo").exists()


def test_a_removed_member_needs_a_link_made_since(table):
    old, greta = link(table), client_of(table.player.user)
    remove(by(table.gm), table.player.key, revoke_links=False)
    assert is_dead(table, greta.get(old))
    assert is_dead(table, greta.post(old))
    assert client_of(UserFactory()).post(old).status_code == 302
    greta.post(link(table, Role.SPECTATOR))
    assert (fresh(table.player).active, fresh(table.player).role) == (True, Role.SPECTATOR)
    leave(by(table.player))
    assert is_dead(table, greta.post(old))


def test_someone_who_left_can_come_back_by_the_same_link(table):
    url = link(table)
    leave(by(table.player))
    client_of(table.player.user).post(url)
    assert fresh(table.player).active


def test_leaving_and_rejoining_does_not_undo_a_change_of_role(table):
    url = link(table)
    change_role(by(table.gm), table.player.key, Role.SPECTATOR)
    leave(by(table.player))
    assert is_dead(table, client_of(table.player.user).post(url))


def test_co_gm_links_go_when_a_gm_who_saw_them_does(table):
    for_gm, for_players = link(table, Role.GM), link(table)
    change_role(by(table.gm), table.seat("coque", role=Role.GM).key, Role.PLAYER)
    assert is_dead(table, Client().get(for_gm))
    assert Client().get(for_players).status_code == 200
