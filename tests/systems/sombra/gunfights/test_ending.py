"""The GM ends a gunfight; and what has to wait until then."""

from rolnegro.campaigns.models import Action
from tests.access.visits import rolled_back
from tests.play.pages import errors_on
from tests.play.table import GM, Table
from tests.systems.sombra.gunfights.table import GRAZE, HIT, MISS


def test_a_refund_gives_back_wounds_and_ammunition_and_can_be_undone(gunfight):
    def sheets():
        return [gunfight.sombra(name) for name in gunfight.keys]

    before = sheets()
    gunfight.shoot("Greta", "Matón 1")
    gunfight.resolve(GRAZE, HIT, MISS)
    gunfight.resolve(MISS, MISS)
    gunfight.resolve(HIT, HIT, choice="hold")
    after = sheets()
    with rolled_back():
        gunfight.do(GM, "end_encounter", gunfight.fight, costs="keep")
        assert sheets() == after != before

    gunfight.do(GM, "end_encounter", gunfight.fight, costs="refund")
    assert sheets() == before
    assert not any(one.scars for one in gunfight.view.combatants.values())
    assert gunfight.sight.prompts == []

    gunfight.undo()
    assert sheets() == after
    assert gunfight.publish().status_code == 302


def examination(table):
    return {"medic": table.keys["Greta"], "care": table.keys["Lourdes"], "grades": 0}


def test_medicine_and_readying_weapons_wait_for_the_end(gunfight):
    greta = gunfight.keys["Greta"]
    response = gunfight.rebuffed("Greta", "tend", gunfight.scene, **examination(gunfight))
    assert "first aid is an action to declare" in errors_on(response)
    assert "takes an action" in errors_on(gunfight.rebuffed("Greta", "ready_weapons", greta, off="a"))

    gunfight.do(GM, "end_encounter", gunfight.fight, costs="keep")
    gunfight.do("Greta", "tend", gunfight.scene, dice=HIT, **examination(gunfight))
    gunfight.do("Greta", "ready_weapons", greta, off="a")


def test_someone_who_has_fled_can_declare_nothing_and_so_need_not_wait(gunfight):
    gunfight.answer("Greta", "declare", choice="flee")
    gunfight.do("Greta", "ready_weapons", gunfight.keys["Greta"], off="a")
    assert gunfight.sombra("Greta").weapons[0].grip == "off"


def test_a_group_fight_has_no_first_aid_and_so_does_not_stop_medicine(armed):
    Table.start(armed, fighters=[armed.keys["Greta"]])
    armed.do("Greta", "tend", armed.scene, dice=HIT, **examination(armed))
    assert Action.objects.latest("pk").verb == "medicine.examine"


def test_its_rule_set_stays_on_until_it_ends(gunfight):
    without = {"title": "Niebla", "rule_systems": ["group_fights"]}
    assert "is still being played" in gunfight.rebuffed(GM, "campaign_settings", **without).text
    gunfight.do(GM, "end_encounter", gunfight.fight, costs="keep")
    gunfight.do(GM, "campaign_settings", **without)
