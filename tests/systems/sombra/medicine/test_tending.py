"""Treating and examining outside an encounter."""

import re

import pytest
from django.db import transaction

from sombra import harm
from sombra.rules import Rules
from sombra.sheets import Condition, Sheet
from sombra.tables import Location
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, text
from tests.replays import replayed
from tests.sombra.examples import hurt
from tests.systems.sombra.table import FAILURE, SUCCESS, THUG, WATCHER, SombraTable


@pytest.fixture
def table(db):
    return replayed(SombraTable)


def care(table, patient, wound=""):
    return {"medic": table.keys["Greta"], "care": f"{table.keys[patient]} {wound}".strip(), "grades": 0}


def tend(table, patient, wound="", dice=SUCCESS, **data):
    table.do("Greta", "tend", table.scene, dice=dice, **care(table, patient, wound), **data)


def left(table, name):
    return table.sombra(name).hit_points(Rules()).wounds


@pytest.mark.parametrize("patient", ["Lourdes", "Greta", THUG])
def test_a_treatment_stops_the_bleeding_and_restores_points_once(table, patient):
    table.hurt(patient, 10)
    assert f"Treat {patient}: chest, grave, bleeding" in table.read("Greta", "tend", table.scene)
    tend(table, patient, "a", body="Aprieto la venda.")

    assert (left(table, patient), table.sombra(patient).wounds[0].bleeds_every) == (8, 0)
    told = (
        f"Aprieto la venda. Treatment for {patient}: chest. The bleeding stops. It restores up to 3 points."
    )
    assert told in table.read(WATCHER)
    table.rebuffed("Greta", "tend", table.scene, **care(table, patient, "a"))


def test_after_a_failure_a_second_try_restores_nothing(table):
    table.hurt("Lourdes", 10)
    tend(table, "Lourdes", "a", FAILURE)
    tend(table, "Lourdes", "a")
    assert (left(table, "Lourdes"), "restores" in table.read("Greta")) == (5, False)


def test_a_hidden_wound_changes_nothing_for_a_medic_who_has_not_found_it(table):
    def seen():
        refused = table.rebuffed("Greta", "tend", table.scene, **care(table, "Lourdes", "a"))
        return table.source("Greta", "tend"), text(refused)

    before = seen()
    table.hurt("Lourdes", 10, hidden=10)
    table.hurt("Greta", 10, Location.RIGHT_LEG, hidden=10)
    tend(table, "Lourdes", dice=FAILURE)
    assert seen() == before
    assert "grave" not in table.read("Greta")


def test_an_examination_tells_the_truth_to_the_medic_and_the_gm_alone(table):
    table.hurt("Lourdes", 11, hidden=11)
    tend(table, "Lourdes")
    for who, reads in {"Greta": True, GM: True, "Lourdes": False, WATCHER: False}.items():
        page = table.read(who)
        assert "Examination of Lourdes." in page
        assert ("Chest: grave wound, 11 points" in page, "4/15" in page) == (reads, reads)


def test_a_wound_that_only_the_medic_knows_is_treated_in_secret(table):
    table.hurt("Lourdes", 11, hidden=11)
    tend(table, "Lourdes")
    assert "Treat Lourdes in secret: chest, grave, bleeding" in table.read("Greta", "tend", table.scene)
    table.read("Lourdes")  # The first look marks posts as new.
    before = table.source("Lourdes")

    tend(table, "Lourdes", "a", body="Sin que lo note.")

    assert (left(table, "Lourdes"), table.source("Lourdes")) == (7, before)
    assert "Treatment for Lourdes: chest." in table.read("Greta")


def test_a_patient_reads_the_same_whatever_is_hidden_in_them(table):
    def pages(hidden):
        with transaction.atomic():
            table.hurt("Lourdes", 2 + hidden, hidden=hidden)
            tend(table, "Lourdes")
            tend(table, "Lourdes", "a")
            read = table.read("Lourdes") + table.read("Lourdes", "character", table.keys["Lourdes"])
            transaction.set_rollback(True)
        return re.sub(r"\d+:\d\d( [ap]\.m\.)?", "", read)

    table.client("Greta"), table.client("Lourdes")
    assert pages(hidden=0) == pages(hidden=10)


def test_a_patient_with_no_sheet_is_found_unhurt(table):
    table.outfit(THUG, Sheet())
    tend(table, THUG)
    assert "Only for the medic and the GM No wounds." in table.read("Greta")


def test_nobody_examines_themselves_or_tends_the_absent_or_while_down(table):
    table.rebuffed("Greta", "tend", table.scene, **care(table, "Greta"))
    table.rebuffed("Lourdes", "tend", table.scene, **care(table, THUG))
    table.restage("Greta", THUG)
    table.rebuffed("Greta", "tend", table.scene, **care(table, "Lourdes"))
    table.hurt("Greta", 15)
    assert "not conscious" in errors_on(table.rebuffed("Greta", "tend", table.scene, **care(table, THUG)))


def test_the_odds_can_be_seen_before_a_patient_is_chosen(table):
    fields = form_on(table.get("Greta", "tend", table.scene)) | {
        "grades": -1,
        "body": "A ver.",
        "preview": "odds",
    }
    page = table.rebuffed("Greta", "tend", table.scene, status=200, **fields)
    assert "Medicine: you need 14 or less Grades of difficulty −5" in text(page)
    assert (form_on(page)["body"], errors_on(page)) == ("A ver.", "")


def test_treating_the_dying_does_what_its_post_says(table):
    table.hurt("Lourdes", 40)
    tend(table, "Lourdes", "a")
    assert left(table, "Lourdes") == 3
    assert "It restores up to 3 points. Lourdes comes round." in table.read(WATCHER)
    assert "chest: regains 3 points" in table.read("Lourdes", "character", table.keys["Lourdes"]).lower()


def test_a_patient_who_stays_down_is_said_to(table):
    table.hurt("Lourdes", 20, Location.HEAD)
    tend(table, "Lourdes", "a")
    assert "Lourdes is no longer dying, but does not wake." in table.read(WATCHER)


def test_a_bruise_on_the_dying_is_not_said_to_restore_anything(table):
    table.outfit("Lourdes", hurt(hurt(table.sombra("Lourdes"), 4, lethal=False), 20, key="b"))
    tend(table, "Lourdes", "a")
    assert (left(table, "Lourdes"), "restores" in table.read(WATCHER)) == (0, False)


def test_a_medic_is_shown_who_bleeds_and_offers_first_aid_with_the_wound_chosen(table):
    before = table.source("Greta")
    table.hurt("Lourdes", 6, hidden=6)
    table.hurt(THUG, 10)
    assert table.source("Greta") == before

    table.hurt("Lourdes", 5, key="b")
    link = re.search(r'Lourdes is bleeding.*?href="(.*?)"', table.source("Greta"), re.DOTALL)[1]
    form = form_on(table.client("Greta").get(link.replace("&amp;", "&")), "")
    assert (form["medic"], form["care"]) == (table.keys["Greta"], f"{table.keys['Lourdes']} b")
    assert "Offer first aid" not in table.read(WATCHER) + table.read(GM)
    tend(table, "Lourdes", "b")
    assert "Offer first aid" not in table.read("Greta")


@pytest.mark.parametrize(("damage", "hidden", "is_offered"), [(15, 0, True), (14, 0, False), (15, 5, True)])
def test_first_aid_is_offered_to_whoever_is_knocked_out(table, damage, hidden, is_offered):
    sheet = table.sombra("Lourdes")
    blow = harm.inflict(sheet, "a", Location.LEFT_LEG, damage, Rules(), lethal=False, hidden=hidden)
    table.outfit("Lourdes", harm.after(blow.effects, sheet))
    assert ("Lourdes is not conscious. Offer first aid" in table.read("Greta")) is is_offered
    tend(table, "Lourdes", "a")
    assert table.sombra("Lourdes").condition(Rules()) is Condition.UP
    assert "Offer first aid" not in table.read("Greta")


def test_the_untrained_and_the_unconscious_are_not_asked_for_first_aid(table):
    table.outfit("Greta", Sheet({"resistance": 5}))
    table.hurt("Lourdes", 15)
    assert "Offer first aid" not in table.read("Greta") + table.read("Lourdes")
