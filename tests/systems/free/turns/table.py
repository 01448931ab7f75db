"""A table of the free system with a turn list, played through the pages."""

from rolnegro.encounters.models import Encounter
from tests.play.table import GM
from tests.systems.free.table import FreeTable

TURN = "free_turn"


class TurnsTable(FreeTable):
    """By Destreza, Greta goes at 70, the dog at 50 and Lourdes at 40."""

    def starting(self, **data):
        who = [self.keys[name] for name in self.names]
        usual = {"title": "El patio", "order": "each", "notation": "Destreza", "side": "opposition"}
        return {**usual, "who": who, "extras": "Perro: 50", **data}

    def start(self, dice=(), **data):
        self.do(GM, "new_turns", self.scene, dice=dice, **self.starting(**data))
        self.fight = Encounter.objects.latest("pk").key

    def take(self, name, body="Actúo.", **data):
        return self.answer(name, TURN, body=body, **data)

    def key_of(self, name):
        return next(row.key for row in self.view.rows if row.name == name)

    def about(self, name, direction, **data):
        return self.do(
            GM, "give_direction", self.fight, direction, query={"about": self.key_of(name)}, **data
        )

    def join(self, **data):
        return self.direct("join", side="opposition", **data)

    @property
    def due(self):
        view = self.view
        return view.round, *(row.name for row in view.due)
