"""The campaign's list of investigative abilities, and the sheets that pick from it."""

import pytest
from django.utils.translation import override

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.systems.gumshoe.investigation import ability_list, names
from rolnegro.systems.gumshoe.sheets.ready_mades import ready_mades
from tests.play.table import GM


def character(table, name):
    return Character.objects.get(key=table.keys[name])


def give(table, name, *abilities):
    ability_list.store(character(table, name), abilities)


def listed(table):
    table.campaign.refresh_from_db()
    return ability_list.listed(table.campaign)


def holders(table):
    table.members[GM].campaign.refresh_from_db()
    return {one.name: one.holders for one in ability_list.coverage(Reader(table.members[GM]))}


def edit(table, ability, **data):
    return table.do(GM, "edit_investigative", query={"ability": ability}, **{"name": ability, **data})


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_starter_list_has_no_repeats_and_covers_the_ready_made_characters(language):
    with override(language):
        starter = [str(name) for name in names.STARTER]
        assert [names.identity(name) for name in starter] == list(range(len(starter)))
        assert {name for one in ready_mades() for name in one.investigative} <= set(starter)


def test_what_was_typed_is_matched_whatever_its_case_accents_or_language(table):
    give(table, "Greta", "medicina  FORENSE", "Teología")
    give(table, "Lourdes", "Forensic medicine", "teologia")
    known = holders(table)
    assert known["Forensic medicine"] == known["Teología"] == ["Greta", "Lourdes"]
    page = table.read(GM, "investigative")
    assert page.index("Teología Not on the list") < page.index("Nobody has these") < page.index("Ballistics")


def test_the_dead_and_the_gms_characters_cover_nothing(table):
    give(table, "Greta", "Law")
    give(table, "Lourdes", "Law")
    Character.objects.filter(name="Greta").update(is_dead=True)
    Character.objects.filter(name="Lourdes").update(player=None)
    assert holders(table)["Law"] == []


def test_saving_a_sheet_keeps_what_was_typed(table):
    give(table, "Greta", "medicina forense", "Teología")
    form = table.get(GM, "edit_character", table.keys["Greta"]).context["form"]
    assert form["investigative_listed"].value() == ["Forensic medicine"]
    assert form["investigative"].value() == "Teología"
    sent = {"investigative_listed": ["Forensic medicine", "Law"], "investigative": "Teología\nderecho"}
    table.do(GM, "edit_character", table.keys["Greta"], name="Greta", **sent)
    assert character(table, "Greta").investigative == ("medicina forense", "Law", "Teología")


def test_the_limit_counts_ticked_and_typed_together(table):
    sent = {"investigative_listed": ["Law"], "investigative": "\n".join(map(str, range(60)))}
    assert "at most 60" in table.rebuffed("Greta", "new_draft", name="Inés", **sent).text


def test_a_draft_picks_from_the_list_and_sees_nobody_elses_words(table):
    give(table, "Lourdes", "Nigromancia")
    table.do(GM, "investigative", names="Ocultismo\n ocultismo\nDERECHO")
    assert len(listed(table)) == len(names.STARTER) + 1
    page = table.read("Greta", "new_draft")
    assert "Ocultismo" in page
    assert "Nigromancia" not in page


def test_renaming_follows_onto_sheets_and_can_join_two(table):
    give(table, "Greta", "Cotilleo", "Derecho")
    give(table, "Lourdes", "cotilleo", "Gossip")
    edit(table, "Cotilleo", name="Gossip")
    edit(table, "Law", name="Leyes")
    assert character(table, "Greta").investigative == ("Gossip", "Leyes")
    assert character(table, "Lourdes").investigative == ("Gossip",)
    assert {"Law", "Leyes", "Cotilleo"} & {*listed(table)} == {"Leyes"}
    assert edit(table, "Law", name="Leyes").url == table.url("investigative")


def test_a_retired_ability_stays_on_its_sheets_and_can_come_back(table):
    give(table, "Greta", "Law")
    edit(table, "Law", retire="")
    assert "Law" not in listed(table)
    assert holders(table)["Law"] == ["Greta"]
    edit(table, "Law", list="")
    assert "Law" in listed(table)


@pytest.mark.parametrize(
    ("typed", "said"),
    [("", "required"), ("x" * 61, "60 characters"), ("\n".join(map(str, range(80))), "at most 100")],
)
def test_the_lists_limits_are_stated(table, typed, said):
    assert said in table.rebuffed(GM, "investigative", names=typed).text


def test_a_character_learns_an_ability_once(table):
    greta = character(table, "Greta")
    ability_list.teach(greta, "Derecho")
    assert "Law" not in ability_list.lacked_by(character(table, "Greta"), table.campaign)
    with pytest.raises(Refused, match="already has Law"):
        ability_list.teach(greta, "law")
