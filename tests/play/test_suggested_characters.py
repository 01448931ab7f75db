"""Whom the GM's forms come with already chosen."""

from tests.play.pages import form_on
from tests.play.table import GM


def test_no_form_suggests_the_wrong_character(fight):
    assert form_on(fight.get(GM, "give_direction", fight.fight, "excuse"))["who"] == ""
    fight.wound("Greta", times=3)
    assert form_on(fight.get(GM, "ask_for_post", fight.scene))["who"] == [fight.keys["Lourdes"]]
