from django.test import Client
from django.urls import reverse

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.encounters.models import Encounter
from rolnegro.scenes.models import Prompt
from tests.demo.pages import FIRST_AID, OFFICE, TAXI, TRAM, USERNAMES, address, scene_url, seats, sit, switch
from tests.factories import UserFactory


def test_the_front_door_leads_to_the_waiting_fight(demo, client):
    door = client.get("/", follow=True)
    assert sorted(seats(door)) == sorted(USERNAMES)
    assert seats(door, "aria-current") == []

    page = switch(client, door, "greta")
    assert address(page) == scene_url(TRAM)
    assert "How much Fighting do you spend?" in page.text
    assert seats(page, "aria-current") == ["greta"]
    assert seats(page, "has a decision to make") == [
        "director",
        "greta",
        "hector",
        "mariejane",
        "jeanpol",
        "fabian",
        "reme",
        "tristan",
    ]


def test_a_new_seat_keeps_the_page_that_it_may_see(demo, client):
    wanted = f"{scene_url(OFFICE)}?a=1&b=2"
    page = client.get(wanted, follow=True)
    for username in (one for one in USERNAMES if one not in ("reme", "tristan")):  # Not in that scene's cast.
        page = switch(client, page, username)
        assert (address(page), seats(page, "aria-current")) == (wanted, [username])


def test_otherwise_it_goes_to_its_best_page(demo, client):
    key = Campaign.objects.get().key
    panel, campaign = reverse("panel", args=[key]), reverse("campaign", args=[key])
    assert address(sit(client, "director", panel)) == panel
    for username in ("greta", "lourdes", "espectador"):
        assert address(sit(client, username, panel)) == scene_url(TRAM)
    vote = sit(client, "jeanpol", scene_url(TRAM))
    assert "How does Jean Pol vote?" in vote.text
    ballot = Prompt.unfiltered.get(kind="ballot", answered=False)
    client.post(reverse("prompt", args=[key, ballot.key]), {"options": 0})
    for username in ("fabian", "jeanpol"):
        assert address(sit(client, username, scene_url(TRAM))) == scene_url(FIRST_AID)
    assert address(sit(client, "tristan", scene_url(OFFICE))) == scene_url(TAXI)
    Encounter.objects.filter(scene__title=FIRST_AID).update(ended=1)
    assert address(sit(client, "jeanpol", scene_url(TRAM))) == campaign

    Membership.objects.filter(name="fabian").update(active=False)
    assert address(sit(client, "fabian", campaign)) == "/"


def test_an_address_that_is_no_page_is_ignored(demo, client):
    others = [
        "/demo/seat/",
        "/accounts/login/",
        "/accounts/",
        f"{scene_url(OFFICE)}post/",
        "/nowhere/",
        "//[",
        "x",
    ]
    for other in others:
        assert address(sit(client, "greta", other)) == scene_url(TRAM)
    response = client.post("/demo/seat/", {"seat": "greta", "page": "https://example.invalid/credits/"})
    assert response.url == "/credits/"


def test_only_a_form_of_the_site_takes_a_seat_and_only_one_of_the_demos(demo, client):
    assert client.get("/demo/seat/", {"seat": "greta"}).status_code == 405
    assert Client(enforce_csrf_checks=True).post("/demo/seat/", {"seat": "greta"}).status_code == 403
    for stranger in (UserFactory().username, "nobody", ""):
        assert sit(client, stranger).status_code == 404
    assert "_auth_user_id" not in client.session


def test_there_is_no_switcher_outside_the_demo(built, client):
    assert sit(client, "director").status_code == 404
    assert "_auth_user_id" not in client.session
    assert "seats" not in client.get("/accounts/login/").text
    client.force_login(User.objects.get(username="director"))
    assert "seats" not in client.get("/").text
