"""Greta drives and Lourdes rides in a saloon, with the two thugs after them in another."""

from rolnegro.encounters.models import Encounter
from rolnegro.systems.sombra.catalogue.queries import vehicles
from tests.play.pages import form_on
from tests.play.table import GM
from tests.systems.sombra.gunfights.table import THUGS, GunfightTable

GOOD, POOR = (2, 4, 3), (9, 9, 8)
"""Against Drive 18: a success even at +5, and a failure."""


class ChaseTable(GunfightTable):
    def __post_init__(self):
        super().__post_init__()
        for name in self.keys:
            self.change(name, scores={**self.sombra(name).scores, "drive": 12, "jump": 12, "brawl": 12})
        self.saloon = vehicles(self.members[GM]).get(name="Saloon").key

    @property
    def usual_start(self):
        usual = {
            "title": "La Nacional",
            "escape": 6,
            "alongside": 5,
            "lurch": 5,
            "tyre": 5,
            "quarry1": "0",
            "gap1": 1,
        }
        for place, (car, (driver, passenger)) in enumerate(
            {"Seat": self.names[:2], "Packard": THUGS}.items()
        ):
            usual |= {
                f"vehicle{place}": self.saloon,
                f"name{place}": car,
                f"driver{place}": self.keys[driver],
            }
            usual[f"rides_{self.keys[passenger]}"] = place
        return usual

    def start(self, **data):
        self.do(GM, "new_chase", self.scene, **self.usual_start | data)
        self.fight = Encounter.objects.latest("pk").key

    def car(self, name):
        return next(seen.car for seen in self.view.cars.values() if seen.car.name == name)

    def declare(self, name, **changes):
        """Send their plan's form as the scene draws it, but for these changes."""
        key = self.prompt(name, "plan")
        return self.send(name, "prompt", key, **form_on(self.get(name, "scene", self.scene), key) | changes)

    def adjustment(self, name):
        """A vehicle's form, as the GM finds it."""
        about = {"about": self.car(name).key}
        return form_on(self.get(GM, "give_direction", self.fight, "vehicle", **about)) | {"query": about}

    def adjust(self, name, **changes):
        return self.send(GM, "give_direction", self.fight, "vehicle", **self.adjustment(name) | changes)

    def resolve(self, *rolls, **data):
        faces = [face for roll in rolls for face in roll]
        return self.do(
            GM, "give_direction", self.fight, "resolve", stage=self.sight.phase_key, dice=faces, **data
        )
