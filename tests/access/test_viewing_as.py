"""A GM who views as a character gets what that character's player gets through them."""

import re
from html import unescape

import pytest
from django.urls import reverse

from rolnegro.campaigns.models import Role
from rolnegro.characters.models import Character
from rolnegro.characters.page_access import reader_for
from rolnegro.members.actions import seating
from rolnegro.scenes.models import Place, Post, Scene
from rolnegro.systems.gumshoe.fights.models import Plan
from tests.access.markers import markers
from tests.access.roles import GM, OUTSIDER, PLAYER
from tests.access.routes import ROUTES
from tests.access.visits import Visitor, database
from tests.factories import MemberFactory, by

pytestmark = pytest.mark.django_db

THE_DOOR = {"view_as", "stop_viewing_as"}
PERSONAL = {"saved_drafts", "draft_copies"}
IN_THE_CAMPAIGN = [one for one in ROUTES if one.secret_keys[:1] == ["campaign"] and one.name not in THE_DOOR]


def url(world, name, *keys):
    return reverse(name, args=world.named("campaign", *keys))


def viewing(world, character):
    visitor = Visitor(world, GM)
    visitor.client.post(url(world, "view_as"), {"character": world.keys[character]})
    return visitor


def test_greta_finds_what_her_player_finds_through_her_and_nothing_else(world):
    """The measure is a newcomer who is given her: her own player has drafts and other characters too."""
    borrowed, newcomer = viewing(world, "greta"), Visitor(world, OUTSIDER)
    seat = MemberFactory(campaign=world.members[GM].campaign, user=world.users[OUTSIDER])
    planted = markers(world)

    def walk(visitor, routes):
        answers = {str(route): visitor.ask(route) for route in routes}
        return {
            where: (answer.status, {name for marker, name, _ in planted if marker in answer.text})
            for where, answer in answers.items()
        }

    routes = [one for one in ROUTES if one in IN_THE_CAMPAIGN or one.name == "image"]
    hers = [one for one in routes if one.admits(PLAYER, "GET") and one.name not in PERSONAL]
    others = [one for one in routes if one.admits(GM, "GET") and one not in hers]
    untouched = database()
    seen = walk(borrowed, hers)
    assert [one for one in walk(borrowed, others).items() if one[1] != (404, set())] == []
    assert database() == untouched

    Character.objects.filter(key=world.keys["greta"]).update(player=seat)
    Plan.objects.filter(character__player=seat).update(author=seat)  # Or it would lapse with the handover.
    assert [
        (where, seen[where], got) for where, got in walk(newcomer, hers).items() if seen[where] != got
    ] == []
    found = set().union(*(names for _, names in seen.values()))
    assert {"private_post", "hidden_scene_post", "whisper_between_players", "ledger_reason"} <= found
    assert found <= {name for _, name, readers in planted if PLAYER in readers}
    assert not found & {"draft_name", "players_declaration"}


def test_every_form_is_refused(world):
    visitor, untouched = viewing(world, "greta"), database()
    for route in {one.name: one for one in IN_THE_CAMPAIGN if one.admits(GM, "POST")}.values():
        assert visitor.ask(route, "POST").status == 409, route
    assert database() == untouched


def test_a_refused_form_keeps_every_field_and_can_be_sent_as_the_gm(world):
    client, address = viewing(world, "greta").client, url(world, "new_post", "harbour")
    form = {"body": 'Un "susurro".', "reach": "named", "recipients": world.named("greta", "lourdes")}
    page = client.post(address, {**form, "speaker": "director"}).text
    assert "readonly>Un &#34;susurro&#34;.</textarea>" in page

    again = {"stop_viewing_as": "1"}
    for name, value in re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)">', page):
        again.setdefault(name, []).append(unescape(value))
    assert "Viewing as" not in client.post(address, again, follow=True).text
    post = Post.unfiltered.latest("pk")
    assert (post.body, post.author, post.audience.grants.count()) == (
        "<p>Un &quot;susurro&quot;.</p>",
        world.members[GM],
        2,
    )


def test_a_character_with_no_player_sees_their_own_scenes(world):
    client = viewing(world, "unlisted").client
    assert world.marker("unplayed_scene_post") in client.get(url(world, "scene", "attic")).text
    assert world.marker("gm_only_post") not in client.get(url(world, "scene", "harbour")).text
    assert client.get(url(world, "character", "unlisted")).status_code == 200
    assert client.get(url(world, "scene", "cellar")).status_code == 404


@pytest.mark.parametrize(("character", "scene"), [("sniper", "garage"), ("biker", "motorway")])
def test_a_gms_combatant_can_look_at_their_encounter(world, character, scene):
    combatant = Character.objects.get(key=world.keys[character])
    Place.objects.create(scene=Scene.objects.get(key=world.keys[scene]), character=combatant, reads_from=0)
    client = viewing(world, character).client
    page = client.get(url(world, "scene", scene))
    assert page.status_code == 200
    assert world.marker("players_declaration") not in page.text
    assert world.marker("players_stunt") not in page.text


def test_a_page_for_the_gm_offers_to_leave_and_open_it(world):
    client, panel = viewing(world, "greta").client, url(world, "panel")
    page = client.get(panel)
    assert "cannot see this page" in page.text
    assert reader_for(page.wsgi_request, world.members[GM].campaign_id).is_viewing_as

    opened = client.post(re.findall(r'action="([^"]*/view-as/stop/[^"]*)"', page.text)[-1], follow=True)
    assert (opened.redirect_chain, opened.status_code) == ([(panel, 302)], 200)


def test_a_poll_never_draws_one_readers_page_in_anothers_tab(world):
    def poll_of(page):
        return re.sub(r"seen=\w+", "seen=stale", unescape(re.search(r'hx-get="([^"]*seen=[^"]*)"', page)[1]))

    client, harbour, htmx = Visitor(world, GM).client, url(world, "scene", "harbour"), {"HX-Request": "true"}
    own = poll_of(client.get(harbour).text)
    client.post(url(world, "view_as"), {"character": world.keys["greta"]})
    borrowed = poll_of(client.get(harbour).text)

    world.post(GM, "harbour", "Para Greta.", to=["greta"])
    news = client.get(borrowed, headers=htmx).text
    assert "Para Greta." in news
    assert world.marker("gm_only_post") not in news
    assert client.get(own, headers=htmx).status_code == 204
    client.post(url(world, "stop_viewing_as"))
    assert client.get(borrowed, headers=htmx)["HX-Refresh"] == "true"


@pytest.mark.parametrize("roles", [[Role.PLAYER], [Role.PLAYER, Role.GM]])
def test_it_ends_when_they_stop_being_the_gm(world, roles):
    client, gm = viewing(world, "greta").client, world.members[GM]
    other = gm.campaign.memberships.exclude(pk=gm.pk).get(role=Role.GM)
    for role in roles:
        seating.change_role(by(other), gm.key, role)

    assert "Viewing as" not in client.get(url(world, "campaign")).text
    assert client.get(url(world, "panel")).status_code == (200 if Role.GM in roles else 404)


def test_only_an_approved_character_can_be_chosen(world):
    client = Visitor(world, GM).client
    assert client.post(url(world, "view_as"), {"character": world.keys["draft"]}).status_code == 404
