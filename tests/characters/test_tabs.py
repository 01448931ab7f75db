import pytest

from rolnegro.characters import tabs
from rolnegro.characters.models import Tab
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from tests.access.visits import ONE_USE
from tests.campaigns.table import boxes, fresh


@pytest.mark.parametrize(
    ("tab", "address", "field"),
    [(Tab.NOTES, ["edit_tab", "notes"], "text"), (Tab.DESCRIPTION, ["edit_character"], "description")],
)
def test_two_people_editing_one_text_lose_no_words(table, lourdes, tab, address, field):
    route = [address[0], lourdes.key, *address[1:]]

    def save(member, page, words):
        return table.post(member, *route, **boxes(page) | {field: words})

    opened = table.get(table.gm, *route)
    assert save(table.player, table.get(table.player, *route), "She owes money.").status_code == 302

    refused = save(table.gm, opened, "She limps.")
    assert refused.status_code == 422
    assert "She owes money." in refused.text
    assert "She limps." in refused.text
    assert tabs.text(fresh(lourdes), tab) == "<p>She owes money.</p>"

    assert save(table.gm, refused, "She owes money, and limps.").status_code == 302
    assert tabs.text(fresh(lourdes), tab) == "<p>She owes money, and limps.</p>"


def test_the_gms_notes_change_nothing_that_the_player_sees(table, lourdes):
    def page():
        return ONE_USE.sub("", table.get(table.player, "character", lourdes.key).text)

    before = page()
    assert table.post(table.gm, "edit_tab", lourdes.key, "gm-notes", text="A traitor.").status_code == 302
    assert page() == before
    assert "gm-notes" not in before


def test_the_gear_tab_shows_the_sheets_weapons(table, gunwoman):
    assert unfiltered_sheet(gunwoman).weapons
    assert "Draw or reload" in table.get(table.player, "character_tab", gunwoman.key, "gear").text
