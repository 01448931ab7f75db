import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat.sheets import Sheet
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.sombra.sheets.actions.gangs import make_gang
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from tests.campaigns.table import boxes, fresh
from tests.factories import by
from tests.play.table import text
from tests.systems.sombra.sheets.table import FIVES, SHEET, inflict, sombra_of, template

ATTRIBUTES = {f"score_{key}": value for key, value in FIVES.items()}


def test_a_drafted_sheet_is_the_one_approved(table):
    scores = {
        "score_speed": 8,
        "score_handguns": 9,
        "score_ambidextrous": "on",
        "score_secondary_initiative": 7,
    }
    table.post(table.player, "new_draft", name="Inés", send="", **ATTRIBUTES | scores)
    draft = Character.objects.get()
    assert unfiltered_sheet(draft).is_blank
    assert "primary 13, secondary 7" in text(table.get(table.gm, "character", draft.key))
    form = table.get(table.player, "edit_draft", draft.key)
    assert boxes(form)["score_handguns"] == "9"
    assert 'placeholder="13"' in form.text
    table.post(table.gm, "review_draft", draft.key, approve="", revision=draft.revision)
    wanted = {"speed": 8, "handguns": 9, "ambidextrous": 1, "secondary_initiative": 7}
    assert (sombra_of(draft).scores, sheet_of(fresh(draft))) == (FIVES | wanted, Sheet())
    assert "Cards in hand" not in table.get(table.player, "character", draft.key).text


def test_half_a_sheet_can_be_saved_but_not_sent(table):
    refused = table.post(table.player, "new_draft", name="Inés", score_strength=4, send="")
    assert "needs every attribute, each from 1 to 10" in text(refused)
    assert boxes(refused)["score_strength"] == "4"
    table.post(table.player, "new_draft", name="Inés", score_strength=4)
    assert "Strength 4" in text(table.get(table.player, "character", Character.objects.get().key))


@pytest.mark.parametrize("value", [0, 11, "²", "9" * 5000])
def test_an_attribute_runs_from_one_to_ten(table, value):
    refused = table.post(table.player, "new_draft", name="Inés", **ATTRIBUTES | {"score_speed": value})
    assert list(refused.context["form"].errors) == ["score_speed"]


def test_investigative_abilities_outlast_an_edit_with_group_fights_off(table, draft):
    Campaign.objects.update(rule_systems=["sombra"])
    table.post(table.player, "edit_draft", draft.key, name="Inés")
    assert (fresh(draft).name, fresh(draft).investigative) == ("Inés", ("Forensics",))


def test_the_gm_creates_from_a_template_or_from_scratch(table):
    table.post(table.gm, "new_character", name="Boss", template=template(table), score_will=9)
    table.post(table.gm, "new_character", name="Clerk", **ATTRIBUTES)
    assert table.post(table.gm, "new_character", name="Half", score_will=9).status_code == 422
    boss, clerk = (unfiltered_sheet(one) for one in Character.objects.order_by("name"))
    assert (boss.scores, boss.weapons) == ({**SHEET.scores, "will": 9}, SHEET.weapons)
    assert (clerk.scores, clerk.weapons) == (FIVES, ())


def test_a_character_is_saved_as_a_template_without_wounds(table, gunwoman):
    inflict(table, gunwoman, 3)
    table.post_twice(table.gm, "save_as_template", gunwoman.key, name="Gunwoman")
    assert table.campaign.templates.get(name="Gunwoman").as_rule() == SHEET


def test_a_gang_is_numbered_and_hidden_and_reinforcements_count_on(table):
    key = template(table, "Matón")
    table.post_twice(table.gm, "new_gang", template=key, number=2)
    first = make_gang(by(table.gm), key, "Matón", 9)
    gang = Character.objects.order_by("pk")
    assert [one.name for one in gang] == [f"Matón {number}" for number in range(1, 12)]
    assert gang.get(key=first).name == "Matón 3"
    assert all(unfiltered_sheet(one) == SHEET for one in gang)
    assert "Matón Hidden from the players 1 2 3 4 5 6 7 8 9 10 11" in text(table.get(table.gm, "characters"))
    assert "Matón" not in table.get(table.player, "characters").text


@pytest.mark.parametrize("bad", [{"number": 60}, {"number": 0}, {"template": "gone"}, {"name": "x" * 71}])
def test_a_bad_gang_is_refused(table, bad):
    refused = table.post(table.gm, "new_gang", **{"template": template(table), "number": 3} | bad)
    assert list(refused.context["form"].errors) == list(bad)
    assert not Character.objects.exists()


def test_the_panel_sums_up_every_sheet_at_the_same_cost(table, gunwoman):
    def panel():
        with CaptureQueriesContext(connection) as queries:
            return text(table.get(table.gm, "panel")), len(queries)

    inflict(table, gunwoman, 6, hidden=2)
    before = panel()[1]
    make_gang(by(table.gm), template(table), "Thug", 3)
    page, queries = panel()
    assert "Stamina 9/15 Life 9/15 Apparent stamina 11, life 11 Old pistol /8 Save Bleeding" in page
    assert "Thug 3 Stamina 15/15 Life 15/15 Old pistol /8" in page
    assert queries == before
