import re

import pytest
from django.test import Client
from django.urls import reverse

from rolnegro.campaigns.models import Invitation, Membership, Role
from rolnegro.campaigns.queries import acting_gm, is_last_gm
from rolnegro.common.outages import batches
from rolnegro.erasure.actions import delete_account
from rolnegro.hosting import clock
from rolnegro.members.actions.inviting import join
from rolnegro.notifications import passes
from rolnegro.notifications.models import Notification
from rolnegro.scenes.models import Post
from tests.killing import killed_at
from tests.play.table import GM, Table, text

pytestmark = pytest.mark.django_db
NEW_ACCOUNT = {
    "username": "nueva",
    "password1": "lluvia sobre el puerto",
    "password2": "lluvia sobre el puerto",
}


@pytest.fixture
def table():
    """Greta's seat is as an import leaves it."""
    table = Table()
    table.post("Greta", "Solo para el director", reach="gm")
    Membership.objects.filter(pk=table.members["Greta"].pk).update(user=None)
    return table


def link_to_gretas_seat(table):
    table.do(GM, "invite_to_seat", table.members["Greta"].key)
    return reverse("invitation", args=[Invitation.objects.latest("pk").token])


def test_a_newcomer_takes_the_seat_with_its_secrets_and_the_link_is_spent(table):
    table.do(GM, "pause_campaign", on="true")
    page = table.read(GM, "members")
    assert re.search(r"Unclaimed Manage \w+ Plays Greta", page)
    assert "Resume the campaign" in page
    assert "Invite to this seat" not in table.read("Lourdes", "members")
    table.rebuffed("Lourdes", "invite_to_seat", table.members["Greta"].key, status=404)

    link, newcomer = link_to_gretas_seat(table), Client()
    assert "Link for the seat of" in table.read(GM, "members")
    assert "You will take the seat of" in text(newcomer.get(link))
    assert newcomer.post(link, NEW_ACCOUNT).url == table.url("campaign")

    seat = Membership.objects.get(user__username="nueva")
    assert (seat, seat.name, seat.role) == (table.members["Greta"], "nueva", Role.PLAYER)
    assert "Solo para el director" in text(newcomer.get(table.url("scene", table.scene)))
    assert Client().get(link).status_code == 404
    assert "nueva has already taken" in text(table.rebuffed(GM, "invite_to_seat", seat.key))


def test_the_button_to_resume_stays_when_the_last_seat_is_claimed(table):
    table.do(GM, "pause_campaign", on="true")
    Client().post(link_to_gretas_seat(table), NEW_ACCOUNT)
    page = table.read(GM, "members")
    assert ("Resume the campaign" in page, "Some seats are waiting" in page) == (True, False)
    assert "Resume the campaign" not in table.read("Lourdes", "members")
    table.do(GM, "pause_campaign", on="false")
    assert "Resume the campaign" not in table.read(GM, "members")


def test_a_link_dies_when_replaced_or_revoked_or_when_its_seat_changes(table):
    key = table.members["Greta"].key
    for ending in (
        lambda: link_to_gretas_seat(table),
        lambda: table.do(GM, "revoke_invitation", Invitation.objects.latest("pk").key),
        lambda: table.do(GM, "member", key, role="gm"),
        lambda: table.do(GM, "remove_member", key),
    ):
        link = link_to_gretas_seat(table)
        ending()
        assert Client().post(link, NEW_ACCOUNT).status_code == 404


def test_a_member_is_told_to_leave_first_and_then_keeps_what_they_wrote(table):
    table.post("Lourdes", "Desde el otro sitio")
    link, lourdes = link_to_gretas_seat(table), table.client("Lourdes")
    for visit in (lourdes.get, lourdes.post):
        assert "You already sit at this table. To take" in text(visit(link, follow=True))
    table.do("Lourdes", "leave")
    lourdes.post(link)

    seat = table.members["Lourdes"].user.memberships.get()
    assert seat == table.members["Greta"]
    assert Post.unfiltered.get(body__contains="otro sitio").author == seat
    assert [one.name for one in seat.characters.all()] == ["Greta"]


@pytest.fixture
def half_moved(table, monkeypatch):
    """Lourdes's three posts. She has claimed Greta's seat, and the server died after the first batch of them."""
    monkeypatch.setattr(batches, "ROWS", 2)
    for number in range(3):
        table.post("Lourdes", f"Desde el otro sitio, {number}")
    link_to_gretas_seat(table)
    table.do("Lourdes", "leave")
    with killed_at(2, 'UPDATE "scenes_post"'):
        join(table.members["Lourdes"].user, Invitation.objects.latest("pk").token)
    return Post.unfiltered.filter(body__contains="otro sitio")


def test_posts_follow_a_claim_in_batches_and_the_clock_finishes_them(table, half_moved):
    seat = table.members["Lourdes"].user.memberships.get()
    assert seat == table.members["Greta"]
    assert half_moved.filter(author=seat).count() == 2
    assert clock.work()
    assert half_moved.filter(author=seat).count() == 3
    assert not Membership.objects.filter(pk=table.members["Lourdes"].pk).exists()


def test_an_account_that_is_deleted_in_mid_claim_leaves_its_name_on_neither_seat(table, half_moved):
    delete_account(table.members["Lourdes"].user, campaigns_to_delete=[])
    assert [post.author.name for post in half_moved] == [""] * 3


def test_posts_follow_an_account_that_claims_a_third_seat_in_mid_claim(table, half_moved):
    third = Membership.objects.create(campaign=table.campaign, name="Otra", role=Role.PLAYER)
    table.do("Lourdes", "leave")
    table.do(GM, "invite_to_seat", third.key)
    join(table.members["Lourdes"].user, Invitation.objects.latest("pk").token)
    assert [post.author for post in half_moved] == [third] * 3


def test_play_goes_on_around_unclaimed_seats(table):
    table.seat("Heir", Role.GM)
    Membership.objects.filter(pk=table.members[GM].pk).update(user=None)
    assert acting_gm(table.campaign) == table.members["Heir"]
    assert is_last_gm(table.members["Heir"])

    table.clients[GM] = table.client("Heir")
    table.start()
    passes.gather()
    assert set(Notification.objects.filter(prompt__isnull=False).values_list("member", flat=True)) == {
        table.members["Lourdes"].pk
    }
    table.rebuffed(GM, "nudge", prompts=table.prompt("Greta", "spend"), status=302)
    assert "There is nobody to nudge" in table.read(GM, "members")
    assert "Niebla" in text(table.client(GM).get(reverse("home")))
    table.answer("Greta", "spend", by=GM, spend=1)
