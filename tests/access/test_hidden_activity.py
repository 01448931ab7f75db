"""What happens out of a reader's sight changes nothing that they are sent: no page, cursor, boundary or number."""

import re

import pytest

from combat.sheet_edits import Change, SheetEdit
from rolnegro.campaigns.models import Role
from rolnegro.characters.actions import casting, drafting, editing
from rolnegro.characters.profiles import Profile
from rolnegro.encounters.actions import playing, undoing
from rolnegro.maps.actions import add_token, move_token, remove_token
from rolnegro.maps.layout import Point
from rolnegro.members.actions.inviting import invite
from rolnegro.notifications import passes
from rolnegro.scenes.actions.setting_up import SceneSetup, change_setup, open_scene
from rolnegro.scenes.posts.paging import PAGE_SIZE
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import answer_test
from rolnegro.systems.gumshoe.sheets.actions import adjust
from rolnegro.votes.actions import cast_vote
from tests.access import world_fights
from tests.access.roles import GM, OTHER, PLAYER, SPECTATOR
from tests.access.route import Route
from tests.access.routes import ROUTES
from tests.access.visits import Visitor, cursor_of, rolled_back

pytestmark = pytest.mark.django_db


def secret_posts(w):
    for _ in range(PAGE_SIZE):
        w.post(GM, "harbour", "Un secreto de @Lourdes.", to=["greta"])
    w.post(PLAYER, "harbour", "Otro.", speaker="greta", to=[])
    w.post(GM, "harbour", "Y otro.", to=[], new_speaker="El soplón")


def a_private_vote_that_ties(w):
    cast_vote(w.by(PLAYER), *w.named("private_vote", "greta"), [0, 1])


def changes_to_the_map_out_of_sight(w):
    of_the_map = w.named("harbour", "map")
    move_token(w.by(GM), *of_the_map, "thief", Point(5, 5))
    add_token(w.by(GM), *of_the_map, Point(18, 2), label="El perro", hidden=False)
    remove_token(w.by(GM), *of_the_map, "guard")


def a_fight_in_another_scene(w):
    """It costs Greta points and deals her a card, while she is in a fight that the others follow."""
    fight = w.keys["cellar_fight"]
    world_fights.spend(w, fight, "greta", 1)
    world_fights.roll(w, fight, "greta", 1)
    undoing.undo(w.by(GM), fight, world_fights.latest_step(fight))
    playing.close_phase(w.by(GM), fight, "turns")


def an_edit_of_someone_elses_sheet(w):
    edit = SheetEdit(ratings={"fighting": Change(6, 0)}, pushes=Change(3, 9))
    adjust(w.by(GM), w.keys["greta"], edit, "Agotada")


def play_in_a_scene_that_they_left(w):
    answer_test(w.by(PLAYER, 3), w.prompt(w.keys["train_test"], "test", "greta"), 0)
    playing.end(w.by(GM), w.keys["fight_while_there"], refund=False)
    cast = SceneSetup(w.secret("train_title"), w.named("greta", "fabian"))
    change_setup(w.by(GM), w.keys["train"], cast, with_the_past=True)


def an_unlisted_character_in_the_cast(w):
    w.keys["spy"] = casting.add_character(w.by(GM), Profile("El espía"), {})
    scene = w.members[GM].campaign.scenes.get(key=w.keys["harbour"])
    cast = SceneSetup(scene.title, w.named("greta", "lourdes", "fabian", "spy"), open_to_spectators=True)
    change_setup(w.by(GM), scene.key, cast, with_the_past=True)
    editing.rewrite(w.by(GM), w.keys["spy"], Profile("La espía"))


def preparations(w):
    open_scene(w.by(GM), SceneSetup("El faro", w.named("greta")), Words("Amanece."))
    w.foe("El farero", minor=w.card("Quemadura"))
    drafting.save_draft(w.by(PLAYER), None, Profile("Inés"), {"group_fights": {"health": 3}}, submit=True)
    invite(w.by(GM), Role.PLAYER)


HIDDEN = [
    secret_posts,
    a_private_vote_that_ties,
    changes_to_the_map_out_of_sight,
    a_fight_in_another_scene,
    an_edit_of_someone_elses_sheet,
    play_in_a_scene_that_they_left,
    an_unlisted_character_in_the_cast,
    preparations,
]


def peek(visitor, route):
    """It leaves their posts unread, so that there are counts and marks to compare."""
    with rolled_back():
        return visitor.ask(route)


def pages(visitor):
    """All that the route table lets them read of the campaign, and the harbour's last two pages."""
    routes = [
        route
        for route in ROUTES
        if route.admits(visitor.role, "GET")
        and (route.name in {"home", "notifications"} or "campaign" in route.secret_keys)
    ]
    last = Route("scene $campaign $harbour", query={"last": "1"})
    boundary = re.search(r'\?before=(\w+)"', peek(visitor, last).text)[1]
    routes += [last, Route("scene $campaign $harbour", query={"before": boundary})]
    return [(route, peek(visitor, route)) for route in routes]


def test_hidden_activity_changes_nothing_for_a_player_or_a_spectator(world):
    for _ in range(PAGE_SIZE // 2):
        world.post(GM, "harbour", "Llueve.")
    assert passes.gather()
    before = [(visitor, pages(visitor)) for visitor in (Visitor(world, OTHER), Visitor(world, SPECTATOR))]
    greta, harbour = Visitor(world, PLAYER), Route("scene $campaign $harbour")
    gretas_page = greta.ask(harbour)
    polls = {
        (visitor, route.address): (route, cursor)
        for visitor, read in before
        for route, answer in read
        if (cursor := cursor_of(answer.text))
    }
    assert len(polls) >= 4
    for _, read in before:
        assert {"home", "campaign"} <= {route.name for route, answer in read if "unread posts" in answer.text}

    for activity in HIDDEN:
        activity(world)
        for (visitor, _), (route, cursor) in polls.items():
            answer = visitor.ask(route, "poll", seen=cursor)
            assert answer.status == 204, f"{activity.__name__} wakes {route} for {visitor.role}"

    assert passes.gather()
    for visitor, read in before:
        for route, answer in read:
            assert peek(visitor, route).text == answer.text, f"{route} changes for {visitor.role}"
    assert greta.ask(harbour, "poll", seen=cursor_of(gretas_page.text)).status == 200
