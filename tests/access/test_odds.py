"""A player's odds are worked out from what they may see, so they give away nobody's cards or pools."""

import pytest

from combat.sheet_edits import Change, SheetEdit
from rolnegro.systems.gumshoe.sheets.actions import adjust
from tests.access.visits import ONE_USE
from tests.factories import by
from tests.play.table import GM, Table, text

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("spends_locked", [False, True])
def test_odds_do_not_depend_on_another_characters_cards_or_pools(spends_locked):
    """With Fabian staying out, Greta's spend of 0 costs her a point, if she has one."""
    table = Table(("Greta", "Lourdes", "Fabian"))
    table.start()
    table.answer("Fabian", "spend", choice="stay_out")
    table.spend(*[0, 1][: 1 + spends_locked])
    gm, greta = table.members[GM], table.keys["Greta"]

    def pages():
        prompt = table.prompt("Lourdes", "roll" if spends_locked else "spend")
        wanted = {"scene": table.scene, "combat_log": table.fight, "prompt": prompt}
        return [ONE_USE.sub("", table.get("Lourdes", *page).text) for page in wanted.items()]

    pages()  # The first look marks posts as new.
    before, true_chances = pages(), [table.view.chance]
    adjust(by(gm), greta, SheetEdit(), "Un golpe", deal=table.campaign.cards.get(title="Mordisco").key)
    true_chances.append(table.view.chance)
    adjust(by(gm), greta, SheetEdit(points={"fighting": Change(6, 0)}), "Agotada")
    true_chances.append(table.view.chance)

    assert true_chances[0] > true_chances[1] > true_chances[2]
    assert "Chance of victory" in text(table.get("Lourdes", "combat_log", table.fight))
    assert pages() == before
