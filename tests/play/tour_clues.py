"""Greta finds a core clue with an ability and buys its benefit, and her roll finds another that is held back."""

from tests.case.leads import hide, teach
from tests.play.table import GM
from tests.play.tour import PROSE, senders
from tests.systems.sombra.table import SUCCESS


def every_form(table):
    answer, in_scene, _ = senders(table)
    teach(table, "Greta", "Law")
    table.deal("Lourdes", "Temblor")
    clue = hide(table, "El contrato", "Law", sells=1, is_core=True)
    hide(table, "La colilla", trait="notice", result="low_success")
    greta = {"speaker": table.keys["Greta"], "reach": "everyone"}

    yield in_scene("Greta", "new_post", investigate="Law", body=PROSE, **greta)
    yield answer(GM, "investigation", choice="nothing")
    table.post("Greta", "", investigate="Law")
    yield answer(GM, "investigation", clue=clue.key)
    yield answer(GM, "investigation", benefit=clue.key)
    yield answer("Greta", "benefit", choice="waive", may_be_blank=True)
    yield answer(GM, "interval")
    yield in_scene("Greta", "new_post", *SUCCESS, trait="notice", **greta)
    yield answer(GM, "clue_by_roll", body=PROSE)
