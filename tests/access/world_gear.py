"""Greta's patient was granted rounds and asks for more, and has left a vest in a scene of its own."""

from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.systems.sombra.catalogue.actions import save_gear
from rolnegro.systems.sombra.catalogue.models import Armour
from rolnegro.systems.sombra.gear.asking.actions import ask, grant
from rolnegro.systems.sombra.gear.handing.actions import GROUND, hand_over
from rolnegro.systems.sombra.gear.models import Handover
from rolnegro.systems.sombra.sheets.actions.editing import give_gear
from sombra import gear
from sombra.tables import Zone
from tests.access.markup import typed
from tests.access.roles import GM, PLAYER


def armoury(w):
    patient = w.keys["patient"]
    vest = gear.Armour(w.secret("armour_left_in_a_hidden_scene"), 1, (Zone.CHEST,))
    give_gear(w.by(GM), patient, [save_gear(w.by(GM), Armour, vest)], "Prestado")
    w.keys["armoury"] = open_scene(w.by(GM), SceneSetup(typed("La armería"), [patient]))
    hand_over(w.by(PLAYER), w.keys["armoury"], patient, GROUND, [f"armour {vest.name}"])
    w.keys["handover"] = Handover.objects.get(giver__key=patient).key
    w.keys["granted_gear"] = grant(w.by(GM), ask(w.by(PLAYER), patient, [], ["a"]))
    w.keys["gear_request"] = ask(w.by(PLAYER), patient, [], ["a"], w.secret("note_on_the_gear"))
