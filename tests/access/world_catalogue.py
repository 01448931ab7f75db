"""What only the GM has read in the Sistema Sombra catalogue, and a skill of the campaign's own."""

from chases.vehicles import Vehicle
from rolnegro.systems.sombra.catalogue import models
from rolnegro.systems.sombra.catalogue.actions import save_gear, save_template
from rolnegro.systems.sombra.tables.actions.traits import add_trait
from sombra.gear import Armour, Carried, Cover, Weapon
from sombra.sheets import Sheet
from sombra.tables import DamageType, Zone
from sombra.traits import Skill
from tests.access.markup import typed
from tests.access.roles import GM


def catalogue(w):
    skill = w.keys["added_skill"] = add_trait(w.by(GM), Skill("", "agility", typed("Esgrima")))
    weapon = Weapon(w.secret("shelved_weapon"), skill, DamageType.BLADE)
    armour = Armour(w.secret("shelved_armour"), 2, (Zone.CHEST,))
    w.keys["shelved_weapon"] = save_gear(w.by(GM), models.Weapon, weapon)
    save_gear(w.by(GM), models.Armour, armour)
    save_gear(w.by(GM), models.Cover, Cover(w.secret("shelved_cover"), 3))
    save_gear(w.by(GM), models.Vehicle, Vehicle(w.secret("shelved_vehicle"), 30))
    sheet = Sheet({"resistance": 5, skill: 9}, (Carried("a", weapon),), (armour,))
    words = w.secret("shelved_template"), w.secret("shelved_template_description")
    w.keys["shelved_template"] = save_template(w.by(GM), *words, sheet)
