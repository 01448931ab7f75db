"""A whole case on phones: it is prepared, given to a split party by hand and by ability, and explained."""

import pytest
from playwright.sync_api import expect

from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from tests.browser.people import PHONE, answered
from tests.case.leads import teach
from tests.case.table import CaseTable
from tests.factories import by
from tests.play.table import GM

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

KEY = {"title": "La llave", "body": "Es de latón y huele a escabeche"}
WOUND = {"title": "La herida", "body": "La hizo un zurdo"}
INK = {"title": "La tinta", "body": "Todavía está fresca"}


def prepare(gm, clue, scene=None):
    """With a `scene`, the clue is free there for whoever uses Forensic medicine."""
    gm.fill(**clue)
    if scene:
        gm.unfold("How it is found")
        gm.page.locator("[name=lead-scene]").select_option(scene)
        gm.pick("lead-abilities", "Forensic medicine")
        gm.page.get_by_label("Free for the asking").check()
    gm.press("Save and add another")


def examine(player):
    player.unfold("Inquire")
    player.pick("investigate", "Forensic medicine")
    with answered(player.page):
        player.page.locator("#composer .button--primary").click()


def has_only(player, own, others):
    for clue in own:
        expect(player.page.locator("main")).to_contain_text(clue["body"])
    for clue in others:
        player.does_not_see(clue["title"])
        player.does_not_see(clue["body"])


def test_a_split_party_gets_its_own_clues_by_hand_and_by_ability_and_files_a_theory(person):
    table = CaseTable(names=("Greta", "Lourdes"))
    scenes = {}
    for name, title in [("Greta", "El depósito"), ("Lourdes", "El juzgado")]:
        teach(table, name, "Forensic medicine")
        scenes[name] = open_scene(by(table.members[GM]), SceneSetup(title, [table.keys[name]]))
    gm, greta, lourdes = (person(table.client(who), screen=PHONE) for who in (GM, *table.names))

    gm.visit(table.url("new_case_entry"))
    prepare(gm, KEY)
    prepare(gm, WOUND, scenes["Greta"])
    prepare(gm, INK, scenes["Lourdes"])

    greta.visit(table.url("scene", scenes["Greta"]))
    lourdes.visit(table.url("scene", scenes["Lourdes"]))
    has_only(greta, [], [KEY, WOUND, INK])
    gm.visit(table.url("scene", scenes["Greta"]))
    gm.page.locator("#open-case").click()
    gm.page.get_by_role("link", name="Give La llave").click()
    gm.press("Give", "an entry")
    greta.sees(KEY["body"])

    for player, own, others in [(greta, [KEY, WOUND], [INK]), (lourdes, [INK], [KEY, WOUND])]:
        examine(player)
        has_only(player, own, others)
        player.visit(table.url("case"))
        has_only(player, own, others)

    greta.follow("La herida")
    greta.follow("Start a theory from this")
    greta.fill(title="Fue el cerrajero")
    greta.page.get_by_label("La llave").check()
    greta.pick("reach", "everyone")
    greta.press("Save the theory")
    greta.follow("See it on the board")
    expect(greta.page.locator(".pinned:visible")).to_have_count(3)

    lourdes.follow("Theories")
    lourdes.follow("Fue el cerrajero")
    has_only(lourdes, [], [KEY, WOUND])
