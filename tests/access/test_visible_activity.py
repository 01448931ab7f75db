"""Whatever changes an open page moves its cursor, so that the next poll brings it."""

import pytest

from combat.ability_tests import AbilityTest
from combat.sheet_edits import Change, SheetEdit
from rolnegro.campaigns.models import Campaign, Role
from rolnegro.characters.actions import casting, editing
from rolnegro.characters.profiles import Profile
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.scenes.actions.setting_up import SceneSetup, change_setup
from rolnegro.scenes.models import Prompt
from rolnegro.systems.gumshoe.abilities.actions import edit_ability
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import ask_for_test
from rolnegro.systems.gumshoe.sheets.actions import adjust
from rolnegro.systems.gumshoe.system import gumshoe_rules
from tests.access.roles import PLAYER, SPECTATOR
from tests.access.route import Route
from tests.access.routes import ROUTES
from tests.access.visits import ONE_USE, Visitor, cursor_of, rolled_back
from tests.factories import by, make_character
from tests.play.table import GM, Table

pytestmark = pytest.mark.django_db


def story(table):
    """Plays one step at a time, and says what it was. Lourdes arrives after the first test was asked for."""
    gm, keys = table.members[GM], table.keys

    def stage(*names, title="La brecha"):
        staging = SceneSetup(title, [keys[name] for name in names], open_to_spectators=True)
        change_setup(by(gm), table.scene, staging, with_the_past=False)

    stage("Greta")
    ask_for_test(by(gm), table.scene, [keys["Greta"]], AbilityTest("health", 4))
    stage("Greta", "Lourdes")
    keys["Fabian"] = make_character(gm, None, "Fabian").key
    table.start(fighters=[keys["Greta"], keys["Lourdes"]])
    yield "the start"
    waive(by(gm), Prompt.unfiltered.get(key=table.prompt("Greta", "test")))
    yield "a test waived"
    table.post(GM, "Alto.", speaker="new", new_speaker="El sereno")
    yield "a post"
    editing.rewrite(by(gm), table.campaign.characters.get(name="El sereno").key, Profile("Don Braulio"))
    yield "a speaker renamed"
    stage("Greta", "Lourdes", "Fabian", title="El muro")
    yield "a new title"
    casting.set_listed(by(gm), keys["Fabian"], listed=True)
    yield "a character revealed"
    stage("Greta", "Lourdes", title="El muro")
    yield "a character leaving"
    editing.rewrite(by(gm), keys["Greta"], Profile("Greta Lund"))
    yield "a character renamed"
    ask_for_test(by(gm), table.scene, [keys["Greta"]], AbilityTest("stealth", 4))
    yield "a test asked for"
    stealth = gumshoe_rules(table.campaign).all_abilities["stealth"]
    edit_ability(by(gm), stealth.key, "Escurrirse", stealth.group, retired=False)
    yield "an ability renamed"
    table.answer("Greta", "spend", spend=2)
    yield "a declaration"
    table.undo()
    yield "an undo"
    adjust(by(gm), keys["Lourdes"], SheetEdit(points={"fighting": Change(6, 1)}), "Cansada")
    yield "her own sheet"


def test_visible_activity_moves_the_cursor():
    table = Table()
    table.seat("spectator", Role.SPECTATOR)
    steps, missed = story(table), []
    next(steps)

    def look(who, route, key):
        page = table.get(who, route, key).text
        return cursor_of(page), ONE_USE.sub("", page).replace(cursor_of(page), "")

    open_pages = [("Lourdes", "scene", table.scene), ("spectator", "combat_log", table.fight)]
    seen = {page: look(*page) for page in open_pages}
    for step in steps:
        before, seen = seen, {page: look(*page) for page in open_pages}
        changed = [page for page in open_pages if seen[page][1] != before[page][1]]
        assert changed, f"{step} shows on no page"
        missed += [(step, *page[:2]) for page in changed if seen[page][0] == before[page][0]]
    assert missed == []


OPEN_PAGES = [
    *((PLAYER, f"scene $campaign ${scene}") for scene in ("harbour", "clinic", "garage", "motorway")),
    (PLAYER, "combat_log $campaign $fight"),
    (SPECTATOR, "scene $campaign $harbour"),
]


def test_no_form_on_the_site_changes_an_open_page_without_moving_its_cursor(world):
    """The table of routes has every form, so a new feature's is tried too."""
    visitors = {role: Visitor(world, role) for role in world.members}

    def look():
        polls = {(role, page): visitors[role].ask(Route(page), "poll").text for role, page in OPEN_PAGES}
        return {
            page: (cursor_of(text), text.replace(str(cursor_of(text)), "")) for page, text in polls.items()
        }

    def editions():
        return set(Campaign.objects.values_list("edition"))

    look()  # It marks posts as read.
    before, untouched, shown, missed = look(), editions(), set(), []
    for route in ROUTES:
        if not (senders := sorted(role for role in visitors if route.admits(role, "POST"))):
            continue
        with rolled_back():
            visitors[senders[0]].ask(route, "POST")
            for page, (cursor, text) in look().items() if editions() != untouched else ():
                if text != before[page][1]:
                    shown.add(route.name)
                    missed += [(str(route), *page)] if cursor == before[page][0] else []

    assert {"portrait", "new_post", "add_modifier"} <= shown
    assert missed == []
