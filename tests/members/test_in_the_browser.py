"""From a pitch to an armed character's first post."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rolnegro.campaign_setup.actions.founding import found_campaign
from rolnegro.campaigns.models import Admission, Invitation
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.members.actions.pitching import save_pitch
from rolnegro.notifications.gathering import gather_campaign
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from tests.browser.people import PHONE
from tests.campaigns.table import client_of
from tests.factories import PASSWORD, UserFactory, by, thin_starter_deck


def counting(person):
    """The forms that reach the server from now on, with or without leaving the page.

    Submit events would not do: a form with a draft may hold its first one back, and fire another.
    """
    sent = []

    def note(request):
        is_a_preview = "hx-request" in request.headers
        if request.method == "POST" and not is_a_preview and "/unsent/" not in request.url:
            sent.append(request.url)

    person.page.on("request", note)
    return sent


def follow_the_bell(person, campaign, news):
    gather_campaign(campaign.pk)
    person.visit(reverse("notifications"))
    person.follow(news)


@pytest.mark.browser
@pytest.mark.django_db(transaction=True)
def test_a_stranger_posts_as_an_armed_character_within_five_submissions_and_two_of_the_gms(
    person, live_server
):
    with thin_starter_deck():
        seat = found_campaign(UserFactory(username="amparo"), new_key(), "Niebla", "", ["sombra"])
    open_scene(by(seat), SceneSetup("El muelle"), Words("Llueve sobre los tinglados."))
    pitch = {"synopsis": "Vigo, 1934.", "content_warnings": "Ahogamientos.", "most_players": 4}
    link = Invitation.objects.get(key=save_pitch(by(seat), **pitch, admission=Admission.BY_APPLICATION))
    gm, stranger = person(), person(screen=PHONE)
    gm.sign_in_as(client_of(seat.user), live_server.url)
    by_the_gm, by_the_stranger = counting(gm), counting(stranger)

    stranger.visit(reverse("invitation", args=[link.token]))
    stranger.sees("Ahogamientos.")
    stranger.fill(username="nuria", password1=PASSWORD, password2=PASSWORD, message="Escribo en el autobús.")
    stranger.press("Create my account and apply")

    gm.visit(reverse("panel", args=[seat.campaign.key]))
    gm.press("Accept the application")

    follow_the_bell(stranger, seat.campaign, "The GM has accepted your application")
    stranger.write("Name", "Inés")
    stranger.page.get_by_label("Veteran").check()
    expect(stranger.page.locator(".totals__gear")).to_be_visible()
    stranger.press("Send to the GM")

    gm.sees("A new character from nuria")
    gm.page.get_by_label("First scene").select_option(label="El muelle")
    gm.check()
    gm.press("Approve the character")

    follow_the_bell(stranger, seat.campaign, "The GM has approved Inés")
    stranger.follow("Write your first post")
    stranger.sees("Llueve sobre los tinglados.")
    stranger.page.get_by_role("textbox", name="Your post").click()
    expect(stranger.page.locator("#composer .editor__page").first).to_be_focused()
    stranger.page.keyboard.insert_text("Inés amartilla el arma.")
    stranger.press("Post for everyone")

    expect(stranger.page.locator("article").last).to_contain_text("Inés amartilla el arma.")
    assert (len(by_the_stranger), len(by_the_gm)) == (3, 2), (by_the_stranger, by_the_gm)
    weapons = unfiltered_sheet(Character.objects.get(name="Inés")).weapons
    assert any(one.weapon.firearm and one.loaded and one.spare for one in weapons)
