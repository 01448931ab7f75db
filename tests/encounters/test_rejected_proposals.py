"""A rejected proposal returns only if the GM reopens it."""

import pytest

from rolnegro.encounters.models import DifficultyModifier
from tests.play.pages import errors_on
from tests.play.table import GM


@pytest.mark.django_db
@pytest.mark.parametrize("kind", ["fight", "gunfight", "chase"])
def test_a_rejected_proposal_returns_only_if_the_gm_reopens_it(request, kind):
    table = request.getfixturevalue(kind)
    key = table.propose("Greta", "Niebla tóxica", "-1")
    table.rebuffed(GM, "reopen_modifier", table.fight, key)
    table.do(GM, "rule_on_modifier", table.fight, key, reject="")

    again = table.rebuffed("Lourdes", "propose_modifier", table.fight, label="NIEBLA  toxica", value="-2")
    assert "already rejected" in str(errors_on(again))
    assert (
        table.url("reopen_modifier", table.fight, key) in table.get(GM, "direct_encounter", table.fight).text
    )

    table.do(GM, "reopen_modifier", table.fight, key)
    assert [row.key for row in table.sight.proposals] == [key]
    table.undo()
    assert DifficultyModifier.unfiltered.get(key=key).is_rejected


def test_nothing_is_reopened_once_spends_lock(fight):
    key = fight.propose("Greta", "Niebla", "-1")
    fight.do(GM, "rule_on_modifier", fight.fight, key, reject="")
    fight.spend(1, 1)
    assert "Proposals are closed" in str(errors_on(fight.rebuffed(GM, "reopen_modifier", fight.fight, key)))
