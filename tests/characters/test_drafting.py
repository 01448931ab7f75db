import pytest

from combat.sheets import Pool, Sheet
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Audience, Cause, Character
from rolnegro.characters.queries import awaiting_approval
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from tests.campaigns.rules import gumshoe_with
from tests.campaigns.table import boxes, fresh
from tests.play.pages import form_on

FORM = {
    "name": "Inés",
    "description": "A night nurse.",
    "investigative": "Forensics\r\n\r\n Law \r\nforensics",
    "rating_fighting": 6,
    "rating_health": 4,
    "rating_driving": "",
}


def approve(table, draft):
    return table.post(table.gm, "review_draft", draft.key, approve="", revision=draft.revision)


def test_a_saved_draft_comes_back_as_typed_and_has_no_sheet(table):
    table.post_twice(table.player, "new_draft", **FORM)
    draft = Character.objects.get(player=table.player, status="draft", listed=False)
    assert draft.investigative == ("Forensics", "Law")
    assert sheet_of(draft) == Sheet()
    page = table.get(table.player, "edit_draft", draft.key)
    assert (boxes(page)["name"], boxes(page)["rating_fighting"]) == ("Inés", "6")
    assert "A night nurse." in page.text
    assert not awaiting_approval(Reader(table.gm))


@pytest.mark.parametrize("budget", [None, 10, 11])
def test_a_draft_within_the_budget_reaches_the_gm(table, budget):
    Campaign.objects.update(**gumshoe_with(point_budget=budget))
    table.post(table.player, "new_draft", **FORM, send="")
    assert [one.name for one in awaiting_approval(Reader(table.gm))] == ["Inés"]
    assert not awaiting_approval(Reader(table.other))


def test_a_draft_over_the_budget_can_be_saved_but_not_sent(table):
    Campaign.objects.update(**gumshoe_with(point_budget=9))
    page = table.post(table.player, "new_draft", **FORM, send="")
    assert "add up to 10, and the budget is 9" in page.text
    assert "A night nurse." in page.text
    assert not Character.objects.exists()
    saved = table.post(table.player, "new_draft", **FORM)
    assert "over the budget" in table.get(table.player, "character", saved.url.split("/")[-2]).text


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ({"rating_health": -1}, "greater than or equal to 0"),
        ({"rating_health": 100}, "less than or equal to 99"),
        ({"rating_health": "lots"}, "whole number"),
        ({"name": " "}, "required"),
        ({"investigative": "x" * 61}, "60 characters each"),
        ({"investigative": "\n".join(map(str, range(61)))}, "The limit is 60 abilities"),
    ],
)
def test_bad_input_says_why_and_keeps_the_text(table, bad, reason):
    page = table.post(table.player, "new_draft", **FORM | bad)
    assert page.status_code == 422
    assert reason in page.text
    assert "A night nurse." in page.text


def test_approval_writes_the_starting_sheet_and_lists_the_character(table, draft):
    revision = boxes(table.get(table.gm, "character", draft.key))["revision"]
    table.post_twice(table.gm, "review_draft", draft.key, approve="", revision=revision)
    assert sheet_of(fresh(draft)) == Sheet({"fighting": Pool(5, 5), "health": Pool(3, 3)}, pushes=2)
    assert {line.cause for line in draft.unfiltered_ledger.all()} == {Cause.CREATION}
    assert "Inés Valcárcel" in table.get(table.other, "characters").text


def test_a_second_approval_adds_nothing(table, draft):
    approve(table, draft)
    assert "no longer awaiting approval" in approve(table, draft).text
    assert sheet_of(fresh(draft)).pushes == 2


def test_the_gm_never_approves_numbers_that_they_have_not_seen(table, draft):
    table.post(table.player, "edit_draft", draft.key, **FORM | {"rating_fighting": 17}, send="")
    page = approve(table, draft)
    assert "changed the draft" in page.text
    assert "17/17" in page.text
    assert not fresh(draft).is_approved
    table.post(table.gm, "review_draft", draft.key, approve="", revision=boxes(page)["revision"])
    assert sheet_of(fresh(draft)).points("fighting") == 17


@pytest.mark.parametrize("systems", [["group_fights"], ["sombra"], ["group_fights", "sombra", "free"]])
def test_an_empty_sheet_is_saved_but_not_sent(table, systems):
    Campaign.objects.update(rule_systems=systems)
    refused = table.post(table.player, "new_draft", name="Inés", description="Vende lotería.", send="")
    assert ("The sheet is empty" in refused.text, "Vende lotería." in refused.text) == (True, True)
    assert table.post(table.player, "new_draft", name="Inés").status_code == 302
    assert "The sheet is empty" in table.post(table.player, "send_draft", Character.objects.get().key).text


def test_an_ability_retired_meanwhile_is_left_out_only_once_the_player_knows(table):
    table.post(table.player, "new_draft", name="Inés", rating_driving=3, rating_health=1, send="")
    table.post(table.gm, "edit_ability", "driving", name="Driving", group="physical", retired="on")
    draft = Character.objects.get()
    refused = table.post(table.gm, "review_draft", draft.key, approve="", revision=draft.revision)
    assert "Return it, so that its player can choose again" in refused.text
    table.post(table.gm, "review_draft", draft.key, revision=draft.revision, note="No cars.")
    assert "Edit it before you send it" in table.post(table.player, "send_draft", draft.key).text
    for route in "character", "edit_draft":
        assert "no longer on its sheet: Driving." in table.get(table.player, route, draft.key).text
    table.post(table.player, "edit_draft", draft.key, name="Inés", rating_health=1, send="")
    approve(table, Character.objects.get())
    assert sheet_of(Character.objects.get()).pools == {"health": Pool(1, 1)}


def test_a_returned_draft_shows_its_player_the_note(table, draft):
    assert "what to change" in table.post(table.gm, "review_draft", draft.key, revision=draft.revision).text
    table.post_twice(table.gm, "review_draft", draft.key, revision=draft.revision, note="Less Fighting.")
    assert fresh(draft).status == "draft"
    for route in ("character", "edit_draft"):
        assert "Less Fighting." in table.get(table.player, route, draft.key).text


@pytest.mark.parametrize("button", [{}, {"send": ""}])
def test_a_note_on_a_draft_that_changed_is_kept(table, draft, button):
    table.post(table.player, "edit_draft", draft.key, **FORM, **button)
    page = table.post(table.gm, "review_draft", draft.key, revision=draft.revision, note="Less Fighting.")
    assert page.status_code == 422
    assert "Less Fighting." in page.text


def test_after_approval_the_draft_is_closed(table, draft):
    approve(table, draft)
    assert table.get(table.player, "edit_draft", draft.key).url == table.url("character", draft.key)
    page = table.post(table.player, "edit_draft", draft.key, **FORM | {"description": "Late words."})
    assert "already approved" in page.text
    assert "Late words." in page.text
    assert "cannot be deleted" in table.post(table.player, "delete_draft", draft.key).text
    assert (fresh(draft).is_approved, fresh(draft).name) == (True, "Inés Valcárcel")


@pytest.mark.parametrize("who", ["player", "gm"])
def test_a_draft_is_deleted_whole(table, draft, who):
    table.post_twice(getattr(table, who), "delete_draft", draft.key)
    assert not Character.objects.exists()
    assert not Audience.objects.exists()


def test_a_draft_is_not_sent_without_a_sheet_that_was_turned_off_meanwhile(table):
    shown = form_on(table.get(table.player, "new_draft"))
    Campaign.objects.update(rule_systems=["sombra"])

    answer = table.post(table.player, "new_draft", **shown | FORM, send="")

    assert (answer.status_code, Character.objects.count()) == (422, 0)
    assert "The GM has turned off a set of rules" in answer.text
    again = form_on(answer) | {"archetype": "medic"}
    assert table.post(table.player, "new_draft", **again).status_code == 302
    assert Character.objects.get().name == "Inés"


@pytest.mark.parametrize("while_open", [True, False])
def test_what_was_drafted_in_a_system_is_there_when_it_is_turned_on_again(table, while_open):
    both, shown = table.campaign.rule_systems, form_on(table.get(table.player, "new_draft"))
    if while_open:
        Campaign.objects.update(rule_systems=["sombra"])
        table.post(
            table.player, "new_draft", **form_on(table.post(table.player, "new_draft", **shown | FORM))
        )
        key = Character.objects.get().key
    else:
        table.post(table.player, "new_draft", **shown | FORM)
        Campaign.objects.update(rule_systems=["sombra"])
        key = Character.objects.get().key
    again = form_on(table.get(table.player, "edit_draft", key))
    assert "rating_fighting" not in again
    assert table.post(table.player, "edit_draft", key, **again).status_code == 302
    still_open = form_on(table.get(table.player, "edit_draft", key))

    Campaign.objects.update(rule_systems=both)
    assert table.post(table.player, "edit_draft", key, **still_open).status_code == 302

    typed = boxes(table.get(table.player, "edit_draft", key))
    assert (typed["rating_fighting"], typed["rating_health"]) == ("6", "4")
    assert Character.objects.get().investigative == ("Forensics", "Law")
