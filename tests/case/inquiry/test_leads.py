"""The GM says how an entry is found, on its form."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rolnegro.case.inquiry.models import Lead
from rolnegro.case.models import Entry
from tests.case.leads import hide, known, teach
from tests.play.pages import errors_on, form_on
from tests.play.table import GM

ENTRY = {"kind": "clue", "title": "La herida", "body": "De navaja.", "more": "De un zurdo."}


def lead(**fields):
    return {f"lead-{name}": value for name, value in {"drawn": "True", **fields}.items()}


def resave(table, entry, **changes):
    sent = form_on(table.get(GM, "edit_case_entry", entry.key), "/edit/")
    table.do(GM, "edit_case_entry", entry.key, **{**sent, **changes})


def test_a_new_clue_is_tied_to_a_scene_abilities_and_a_roll_in_one_form(table):
    teach(table, "Greta", "Teología")
    ties = lead(
        scene=table.scene, abilities=["Teología"], unheld=["Law"], benefit="1", trait="notice", is_free="on"
    )
    table.do(GM, "new_case_entry", **ENTRY, **ties)
    page = table.read(GM, "case_entry", Entry.unfiltered.get().key)
    assert "La brecha · Free for the asking · Has a benefit to buy" in page
    assert all(means in page for means in ("Law (nobody has it)", "Teología", "Notice: Low success"))
    table.post("Greta", "Miro.", investigate="Teología")
    assert known(table, "Greta") == [("La herida", 0)]
    assert "How it is found" not in table.read("Greta", "case_entry", Entry.unfiltered.get().key)


def test_an_entry_with_no_ties_has_no_lead(table):
    table.do(GM, "new_case_entry", **ENTRY, **lead(result="low_success"))
    entry = hide(table, "El contrato")
    resave(table, entry, **lead(scene=""))
    assert not Lead.unfiltered.exists()


@pytest.mark.parametrize("systems", [["group_fights", "sombra"], ["sombra"], ["group_fights"]])
def test_saving_the_form_as_it_is_keeps_the_lead_whichever_rules_are_on(table, systems):
    entry = hide(
        table,
        "La herida",
        "Ocultismo",
        sells=1,
        is_offered=True,
        is_free=True,
        trait="notice",
        result="critical",
    )
    before = Lead.unfiltered.values().get()
    table.configure(rule_systems=systems)
    resave(table, entry)
    assert Lead.unfiltered.values().get() == before


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        (lead(is_free="on"), "nothing finds it"),
        (lead(benefit="1"), "through an ability"),
        (lead(benefit="1", abilities=["Law"]) | {"more": ""}, "has no text"),
        (lead(scene="gone"), "no longer on offer"),
    ],
)
def test_a_lead_that_cannot_work_is_refused_and_nothing_is_lost(table, sent, said):
    refused = table.rebuffed(GM, "new_case_entry", **ENTRY | sent)
    assert said in errors_on(refused)
    assert "De navaja." in refused.text
    assert not Entry.unfiltered.exists()


def test_taking_back_a_core_clue_withdraws_its_interval(table):
    clue = hide(table, "La herida", is_core=True)
    table.do(GM, "take_back_delivery", table.give(clue).key)
    assert table.asked("interval") == set()
    assert "La herida" in table.read(GM, "case_unfound")


def test_more_clues_take_no_more_queries(table):
    teach(table, "Greta", "Law")

    def queries():
        for number in range(3):
            hide(table, f"Pista {number}", "Law", sells=number, is_core=True)
        table.post("Greta", "Miro.", investigate="Law")
        table.read(GM)
        with CaptureQueriesContext(connection) as made:
            table.read(GM), table.read(GM, "case_unfound")
            table.read(GM, "prompt", table.prompt(GM, "investigation"))
        return len(made)

    assert queries() == queries()
