"""Two players' characters and two thugs, ready for a gunfight played through the pages."""

import re
from dataclasses import replace

from rolnegro.characters.models import Character
from rolnegro.encounters.models import Encounter
from rolnegro.systems.sombra.catalogue import models
from rolnegro.systems.sombra.catalogue.actions import save_gear
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from sombra.gear import Carried, Cover, Feed, Firearm, Grip, Weapon
from sombra.sheets import Sheet
from sombra.tables import DamageType
from tests.factories import by, make_character, make_sombra
from tests.play.pages import form_on
from tests.play.table import GM, Table

RANGES = (2, 5, 15, 30, 60)
PISTOL = Carried(
    "a", Weapon("Pistola", "handguns", DamageType.PISTOL, firearm=Firearm(RANGES, 8)), Grip.MAIN, 8, 16
)
SMG = Carried(
    "a",
    Weapon("Subfusil", "handguns", DamageType.PISTOL, firearm=Firearm(RANGES, 30, Feed.MAGAZINE, rate=3)),
    Grip.MAIN,
    30,
)
SCORES = {"resistance": 5, "strength": 5, "coordination": 6, "agility": 5, "handguns": 12, "medicine": 10}
THUGS = ("Matón 1", "Matón 2")
HIT, GRAZE, MISS = (2, 4, 3), (2, 1, 3), (9, 9, 8)
"""Against 18 at the usual 10 m. A hit does 7 to the chest, a light wound; a graze does 4."""
CRITICAL, FUMBLE = (3, 3, 3), (9, 9, 9)
SNIPER = "La tiradora"


class GunfightTable(Table):
    """Everyone has 15 hit points. They act in the order Greta, Lourdes, and then each thug."""

    def __post_init__(self):
        super().__post_init__()
        for name in THUGS:
            self.keys[name] = make_character(self.members[GM], None, name).key
        for place, name in enumerate(self.keys):
            scores = SCORES | {"primary_initiative": 30 - 6 * place}
            self.outfit(name, Sheet(scores, (SMG if name == "Greta" else PISTOL,)))

    def outfit(self, name, sheet):
        make_sombra(self.members[GM], Character.objects.get(key=self.keys[name]), sheet)

    def recruit(self, name, **scores):
        """One more of the GM's characters, who acts last."""
        self.keys[name] = make_character(self.members[GM], None, name).key
        self.outfit(name, Sheet(SCORES | {"primary_initiative": 1} | scores, (PISTOL,)))
        return self.keys[name]

    def cover(self, name="Muro"):
        return save_gear(by(self.members[GM]), models.Cover, Cover(name, 30, full=True))

    def sombra(self, name):
        return unfiltered_sheet(Character.objects.get(key=self.keys[name]))

    def change(self, name, **changes):
        self.outfit(name, replace(self.sombra(name), **changes))

    @property
    def usual_start(self):
        return {
            "title": "La gasolinera",
            "first_name": "Nosotras",
            "first_members": [self.keys[name] for name in self.names],
            "first_at": 0,
            "second_name": "Ellos",
            "second_members": [self.keys[name] for name in THUGS],
            "second_at": 10,
        }

    def start(self, **data):
        self.do(GM, "new_gunfight", self.scene, **self.usual_start | data)
        self.fight = Encounter.objects.latest("pk").key

    def shoot(self, name, target, **data):
        self.answer(name, "declare", what0="shoot:a", target0=self.keys[target], **data)

    def declare_for(self, *names, **data):
        """With no action they wait."""
        self.order("declare", *names, round=self.view.round, **data)

    def order(self, direction, *names, **data):
        self.do(GM, "give_direction", self.fight, direction, who=[self.keys[name] for name in names], **data)

    def place(self, key, **data):
        self.do(GM, "give_direction", self.fight, "place", query={"about": key}, **data)

    def side(self, name):
        return next(seen.side for seen in self.view.sides if seen.side.name == name)

    def seen(self, name):
        return self.view.combatants[self.keys[name]]

    def loaded(self, name):
        return self.sombra(name).weapons[0].loaded

    def review(self):
        """The form of a round that is held, as the GM finds it."""
        return form_on(self.get(GM, "resolve_round", self.fight))

    def publish(self, *, hide=None, backfire=False, **data):
        """Send that form, ruling alike on every wound and every fumble."""
        form = self.review()
        if hide is not None:
            form |= {name: hide for name in form if name.startswith("hide-")}
        if backfire:
            page = self.get(GM, "resolve_round", self.fight).text
            form |= dict.fromkeys(re.findall(r'name="(hurt-[^"]+)"', page), "on")
        return self.send(GM, "resolve_round", self.fight, **form | data)

    def resolve(self, *rolls, **data):
        """Each of `rolls` is three faces."""
        faces = [face for roll in rolls for face in roll]
        return self.do(GM, "resolve_round", self.fight, round=self.view.round, dice=faces, **data)
