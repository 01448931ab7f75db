"""Sistema Sombra sheets. Greta's player also has a patient, with one hidden wound that Lourdes has examined."""

from dataclasses import replace

from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.audiences import Reader
from rolnegro.characters.profiles import Profile
from rolnegro.systems.sombra.catalogue.actions import save_template
from rolnegro.systems.sombra.sheets.actions import editing
from rolnegro.systems.sombra.sheets.actions.gangs import make_gang
from rolnegro.systems.sombra.sheets.actions.passing_time import preview
from rolnegro.systems.sombra.system import SOMBRA
from sombra.effects import Examined
from sombra.gear import Carried, Grip
from sombra.rules import Rules
from sombra.sheet_edits import wounding
from sombra.sheets import Sheet
from sombra.tables import Location
from tests.access.markup import typed
from tests.access.roles import GM, PLAYER
from tests.systems.sombra.sheets.table import FIVES, PISTOL, VEST


def sheets(w):
    def template(weapon):
        carried = Carried("a", replace(PISTOL, name=weapon), Grip.MAIN, 2, 9)
        sheet = Sheet(FIVES | {"resistance": 10}, (carried,), (replace(VEST, name=typed("Chaleco")),))
        return save_template(w.by(GM), typed("Pistolero"), "", sheet)

    def hide(key, damage):
        def edit(sheet):
            return wounding(sheet, key, Location.CHEST, damage, Rules(), lethal=True, hidden=damage)

        editing.adjust(w.by(GM), patient, edit, w.secret("hidden_wound_reason"))

    player, own = w.members[PLAYER].key, template(w.secret("carried_weapon"))
    patient = w.keys["patient"] = add_character(
        w.by(GM), Profile(typed("Paciente")), {}, player=player, templates={SOMBRA: own}
    )
    hide("examined", 13)
    hide("unseen", 11)
    editing.adjust(w.by(GM), patient, lambda _: [Examined(w.keys["lourdes"], "examined")], "Reconocimiento")
    w.keys["thug_template"] = template(w.secret("gang_weapon"))
    w.keys["thug"] = make_gang(w.by(GM), w.keys["thug_template"], w.secret("gang_name"), 2)
    w.keys["a_minute"] = preview(Reader(w.members[GM]), [patient], 16).key
