import re
from pathlib import Path

from django.urls import reverse

from rolnegro.campaigns.models import Campaign
from rolnegro.scenes.models import Scene
from tests.demo.pages import FIRST_AID, OFFICE, TAXI, TRAM, address, scene_url, seats

ROOT = Path(__file__).parents[2]


def tried(client, seat):
    return client.post("/demo/", {"seat": seat}, follow=True)


def test_each_suggestion_takes_its_seat_and_its_place(demo, client):
    key = Campaign.objects.get().key
    places = {
        "lourdes": scene_url(OFFICE),
        "greta": scene_url(TRAM),
        "mariejane": scene_url(FIRST_AID),
        "reme": scene_url(TAXI),
        "jeanpol": scene_url(FIRST_AID),
        "director": reverse("panel", args=[key]),
        "espectador": reverse("cover", args=[key]),
    }
    offered = re.compile(r'class="suggestion" name="seat" value="(\w+)"')
    assert offered.findall(client.get("/", follow=True).text) == [*places]
    for seat, place in places.items():
        page = tried(client, seat)
        assert (address(page), seats(page, "aria-current")) == (place, [seat])
    assert "#post-" in client.post("/demo/", {"seat": "lourdes"}).url
    assert offered.findall(client.get("/demo/").text) == [*places]


def test_it_outlasts_a_renamed_scene_and_seats_nobody_else(demo, client):
    Scene.objects.filter(title=TAXI).update(title="Otra")
    assert address(tried(client, "reme")) == scene_url("Otra")
    assert tried(client, "hector").status_code == 404


def test_everyone_and_every_scene_of_the_story_has_a_small_picture_with_its_source(built):
    campaign = Campaign.objects.get()
    assert campaign.cover
    assert not campaign.characters.filter(portrait=None)
    assert not campaign.scenes.filter(out_of_character=False, banner=None)
    pictures = list((ROOT / "static/demo").iterdir())
    assert {one.stem for one in pictures} == {one.stem for one in (ROOT / "rolnegro/demo/drawings").iterdir()}
    assert max(one.stat().st_size for one in pictures) < 50_000
