"""The pitch, and applying by it, through the pages."""

import pytest
from django.test import Client
from django.urls import reverse

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Application, Invitation, Role
from rolnegro.campaigns.queries import pitch_link, seats
from rolnegro.characters.audiences import Reader
from rolnegro.erasure.actions import delete_account
from rolnegro.members.actions import applying, inviting, seating
from rolnegro.notifications import inbox
from rolnegro.notifications.gathering import gather_campaign
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.live.cursor import cursor
from tests.campaigns.table import client_of, fresh
from tests.factories import UserFactory, by

PITCH = {"synopsis": "Vigo, 1934.", "content_warnings": "Drowning.", "admission": "by_application"}
ACCOUNT = {"username": "nueva", "password1": "lluvia sobre el puerto", "password2": "lluvia sobre el puerto"}


def share(table, **changes):
    assert table.post(table.gm, "edit_pitch", **PITCH | changes).status_code == 302
    return reverse("invitation", args=[pitch_link(table.campaign).token])


def apply(link, user=None, message="I play on the bus."):
    user = user or UserFactory()
    client_of(user).post(link, {"message": message})
    return Application.objects.get(seat__user=user)


def own_page(application):
    return reverse("own_application", args=[application.key])


def told(table, user):
    gather_campaign(table.campaign.pk)
    return [alert.text for alert in inbox.listed(user.pk)]


def test_only_the_pitchs_link_shows_the_pitch(table):
    page = Client().get(share(table, most_players=5)).text
    assert all(words in page for words in ("Vigo, 1934.", "Drowning.", "No agreed pace", "3 of 5"))
    plain = Invitation.objects.get(key=inviting.invite(by(table.gm), Role.PLAYER))
    assert "Vigo" not in Client().get(reverse("invitation", args=[plain.token])).text


def test_a_page_that_was_opened_before_the_gm_chose_applications_seats_nobody(table):
    link, client = share(table, admission="at_once"), client_of(UserFactory())
    assert "Join the table" in client.get(link).text
    assert share(table) == link
    answer = client.post(link)
    assert (answer.status_code, "Apply for a seat" in answer.text) == (422, True)
    share(table, admission="at_once")
    assert client.post(link).url == table.url("new_draft")


def test_an_accepted_applicant_is_told_and_led_to_a_draft(table):
    application = apply(share(table), user := UserFactory(username="nuria"))
    assert client_of(user).get(table.url("campaign")).status_code == 404
    assert own_page(application) in client_of(user).get("/").text
    assert told(table, table.gm.user) == ["nuria applies to play"]
    assert "I play on the bus." in table.get(table.gm, "panel").text

    table.post_twice(table.gm, "answer_application", application.key, accept="")
    assert told(table, user) == ["The GM has accepted your application"]
    assert told(table, table.gm.user) == []
    assert client_of(user).get(own_page(application)).url == table.url("new_draft")
    assert seats(table.campaign).last().name == "nuria"


def test_a_declined_applicant_reads_the_note_and_can_apply_only_by_a_later_link(table):
    application = apply(link := share(table), user := UserFactory())
    table.post_twice(table.gm, "answer_application", application.key, reply="Next season.")
    assert told(table, user) == ["The GM has declined your application"]
    assert "Next season." in client_of(user).get(link, follow=True).text
    assert "Please." in client_of(user).post(link, {"message": "Please."}).text
    assert fresh(application).is_declined

    inviting.revoke(by(table.gm), pitch_link(table.campaign).key)
    assert apply(share(table), user).is_pending
    assert told(table, user) == []


def test_applying_again_replaces_the_words_and_tells_the_gm_once(table):
    first = apply(link := share(table), user := UserFactory())
    assert len(told(table, table.gm.user)) == 1
    assert apply(link, user, "Or at night.") == first
    assert (fresh(first).message, len(told(table, table.gm.user))) == ("Or at night.", 1)


def test_a_withdrawn_application_cannot_be_accepted_and_keeps_its_words(table):
    application = apply(link := share(table), user := UserFactory())
    assert told(table, table.gm.user)
    for _tap in range(2):
        assert "You have withdrawn" in client_of(user).post(own_page(application), follow=True).text
    assert told(table, table.gm.user) == []
    assert "has been withdrawn" in table.post(table.gm, "answer_application", application.key, accept="").text
    assert not fresh(application.seat).active
    assert "I play on the bus." in client_of(user).get(link).text
    assert apply(link, user).is_pending
    assert told(table, table.gm.user)


def test_a_full_table_takes_nobody_until_a_seat_is_free(table):
    link = share(table, most_players=3)
    first, second = apply(link), apply(link)
    plain = Invitation.objects.get(key=inviting.invite(by(table.gm), Role.PLAYER))
    applying.accept(by(table.gm), first.key)

    for route in ("members", "panel", "campaign"):
        page = table.get(table.gm, route).text
        assert ("The table is full" in page, "Accept the application" in page) == (True, False)
    assert "The table is full" in table.post(table.gm, "answer_application", second.key, accept="").text
    for address in link, reverse("invitation", args=[plain.token]):
        assert "The table is full" in Client().post(address, ACCOUNT).text
        late = client_of(UserFactory()).post(address, {"message": "Wait for me."})
        assert (late.status_code, "Wait for me." in late.text) == (422, True)
    assert not User.objects.filter(username="nueva").exists()

    seating.leave(by(table.other))
    table.post(table.gm, "answer_application", second.key, accept="")
    assert fresh(second.seat).active


def test_an_application_outlives_its_link(table):
    application = apply(link := share(table), user := UserFactory())
    inviting.revoke(by(table.gm), pitch_link(table.campaign).key)
    assert Client().get(link).status_code == 404
    assert client_of(user).get(link).url == own_page(application)
    table.post(table.gm, "answer_application", application.key, accept="")
    assert fresh(application.seat).active


def test_joining_by_another_link_ends_the_application(table):
    apply(share(table), user := UserFactory())
    inviting.join(user, Invitation.objects.get(key=inviting.invite(by(table.gm), Role.SPECTATOR)).token)
    assert not Application.objects.exists()


def test_deleting_the_account_deletes_its_application(table):
    application = apply(share(table), user := UserFactory())
    assert told(table, table.gm.user)
    delete_account(user, campaigns_to_delete=[])
    assert told(table, table.gm.user) == []
    assert not Application.objects.exists()
    assert table.post(table.gm, "answer_application", application.key, accept="").status_code == 404


def test_a_message_that_is_too_long_comes_back_and_makes_no_account(table):
    page = Client().post(share(table), ACCOUNT | {"message": "x" * 2001}).text
    assert "The limit is 2000 characters" in page
    assert "x" * 2001 in page
    assert not User.objects.filter(username="nueva").exists()


def test_a_second_tap_on_the_first_form_ends_where_the_first_did(table):
    link, sent = share(table), ACCOUNT | {"message": "Hola"}
    assert (
        Client().post(link, sent).url == Client().post(link, sent).url == own_page(Application.objects.get())
    )


def test_the_gm_has_only_so_many_to_answer(table, monkeypatch):
    monkeypatch.setattr(applying, "MOST_PENDING", 1)
    apply(link := share(table))
    page = client_of(UserFactory()).post(link, {"message": "Me too."}).text
    assert "which is the limit" in page
    assert "Me too." in page


@pytest.mark.parametrize(
    "ending", [lambda gm, one: applying.decline(by(gm), one.key, ""), lambda gm, one: None]
)
def test_players_cannot_tell_that_anyone_applied(table, ending):
    scene, link = table.campaign.scenes.create(title="Talk", open_to_members=True), share(table)

    def seen():
        reader = Reader(fresh(table.player))
        members = table.get(table.player, "members").context["seats"]
        return cursor(reader, access_to_scene(reader, scene.key)), members, told(table, table.player.user)

    before = seen()
    ending(table.gm, apply(link))
    assert seen() == before
