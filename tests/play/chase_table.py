"""Greta drives and Lourdes rides in a saloon, with the two thugs after them in another."""

from rolnegro.decks.queries import vehicles
from rolnegro.encounters.models import Encounter
from tests.play.gunfight_table import THUGS, GunfightTable
from tests.play.table import GM

GOOD, POOR = (2, 4, 3), (9, 9, 8)
"""Against Drive 18: a success even at +5, and a failure."""


class ChaseTable(GunfightTable):
    def __post_init__(self):
        super().__post_init__()
        for name in self.keys:
            self.change(name, scores={**self.sombra(name).scores, "drive": 12, "jump": 12, "brawl": 12})
        self.saloon = vehicles(self.members[GM]).get(name="Saloon").key

    def start(self, **data):
        usual = {"title": "La Nacional", "escape": 6, "alongside": 5, "lurch": 5, "quarry1": "0", "gap1": 1}
        for place, (car, (driver, passenger)) in enumerate(
            {"Seat": self.names[:2], "Packard": THUGS}.items()
        ):
            usual |= {
                f"vehicle{place}": self.saloon,
                f"name{place}": car,
                f"driver{place}": self.keys[driver],
            }
            usual[f"rides_{self.keys[passenger]}"] = place
        self.do(GM, "new_chase", self.scene, **usual | data)
        self.fight = Encounter.objects.latest("pk").key

    def car(self, name):
        return next(seen.car for seen in self.view.cars.values() if seen.car.name == name)

    def resolve(self, *rolls, **data):
        faces = [face for roll in rolls for face in roll]
        return self.do(
            GM, "give_direction", self.fight, "resolve", stage=self.sight.stage, dice=faces, **data
        )
