"""A new player always has one next step, up to their first post."""

import re

import pytest
from django.urls import reverse

from rolnegro.campaign_setup.actions.founding import found_campaign
from rolnegro.campaigns.models import Campaign, Invitation, Role
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.members.actions import seating
from rolnegro.members.actions.inviting import invite
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Scene
from rolnegro.scenes.posts.posting import Words
from tests.campaigns.rules import gumshoe_with
from tests.campaigns.table import client_of
from tests.factories import UserFactory, by, thin_starter_deck
from tests.play.visitor import Visitor

POST = (
    "Post for everyone Post for those ticked Post for the GM alone"  # The style sheet shows one of the three.
)


def visitor(user, address):
    one = Visitor(reverse("credits"))
    one.client.force_login(user)
    one.address = address
    one.reload()
    return one


@pytest.fixture
def both(db):
    """The GM at the panel, and a player who has just joined."""
    with thin_starter_deck():
        seat = found_campaign(UserFactory(), new_key(), "Niebla", "", ["group_fights"])
    open_scene(by(seat), SceneSetup("El muelle"), Words("Llueve."))
    token = Invitation.objects.get(key=invite(by(seat), Role.PLAYER)).token
    player = visitor(UserFactory(), reverse("invitation", args=[token]))
    player.press("Join the table")
    return visitor(seat.user, reverse("panel", args=[seat.campaign.key])), player


def step(player):
    """The one button that the campaign's page puts first, if it has any."""
    player.follow("Scenes")
    return re.findall(r'button--primary"[^>]*>([^<]+)<', player.page)


def approve(gm, **choice):
    gm.reload()
    gm.press("Approve the character", **choice)


def test_each_step_leads_to_the_next(both):
    gm, player = both
    assert step(player) == ["Draft your character"]
    player.follow("Draft your character")
    player.press("Save the draft", name="Inés", rating_health=4)
    assert step(player) == ["Finish and send the draft"]
    player.follow("Finish and send the draft")
    player.press("Send to the GM")
    assert step(player) == ["Meanwhile, say hello in “Off-topic”"]
    player.follow("Meanwhile")
    player.press(POST, body="Hola.")

    approve(gm, first_scene=Scene.objects.get(title="El muelle").key)
    assert "Nothing needs you now" in gm.text
    assert step(player) == ["Write your first post"]
    player.follow("Write your first post")
    assert "Llueve." in player.text
    player.press(POST, body="Entro.")
    assert step(player) == []


def test_a_character_who_is_approved_into_no_scene_still_needs_the_gm(both):
    gm, player = both
    player.press("Send to the GM", name="Inés", rating_health=4)
    approve(gm)
    assert "cannot start until this character is in the cast" in gm.text
    player.reload()
    assert "has yet to bring them into a scene" in player.text
    assert "El muelle" not in player.text


def test_a_player_who_comes_back_is_told_that_the_gm_has_their_character(both):
    gm, player = both
    player.press("Send to the GM", name="Inés", rating_health=4)
    approve(gm)
    seat = Character.objects.get().player
    seating.leave(by(seat))
    link = Invitation.objects.get(key=invite(by(seat.campaign.memberships.get(role=Role.GM)), Role.PLAYER))
    back, stranger = (
        visitor(user, reverse("invitation", args=[link.token])) for user in (seat.user, UserFactory())
    )
    back.press("Join the table")
    assert "Inés is with the GM" in back.text
    stranger.press("Join the table")
    assert step(stranger) == ["Draft your character"]


def test_a_scene_that_was_closed_meanwhile_approves_nothing(both):
    _, player = both
    player.press("Send to the GM", name="Inés", rating_health=4)
    character, scene = Character.objects.get(), Scene.objects.get(title="El muelle")
    Scene.objects.update(closed=True)
    sent = {"approve": "", "revision": character.revision, "first_scene": scene.key}
    address = reverse("review_draft", args=[scene.campaign.key, character.key])
    page = client_of(scene.campaign.memberships.get(role=Role.GM).user).post(address, sent)
    assert "no longer open" in page.text
    assert Character.objects.get().awaits_approval


def test_a_saved_draft_is_checked_when_it_is_sent_from_its_page(both):
    _, player = both
    Campaign.objects.update(**gumshoe_with(point_budget=3))
    player.press("Save the draft", name="Inés", rating_health=4)
    with pytest.raises(AssertionError, match="add up to 4, and the budget is 3"):
        player.press("Send to the GM")
    assert not Character.objects.get().awaits_approval
