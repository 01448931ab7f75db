"""The free table, with rolls on its sheet."""

from dataclasses import replace

from rolnegro.systems.free.rolls import usual
from rolnegro.systems.free.rules.field_rolls import FieldRoll
from tests.play.table import GM
from tests.systems.free.table import PERCENTILE, FreeTable

THUG = "El matón"


def with_rolls(template, **rolls):
    def rolling(section):
        return replace(
            section, fields=tuple(replace(one, roll=rolls.get(one.key, one.roll)) for one in section.fields)
        )

    return replace(template, sections=tuple(map(rolling, template.sections)))


class RollingTable(FreeTable):
    """Buscar is rolled under, Vigor over a target, and Vida as a pool. Equipo is a roll with no bands."""

    def __init__(self):
        rolls = {
            "search": usual.under_the_value(),
            "vigour": usual.over_a_target(),
            "life": usual.pool_of_d10s(),
        }
        super().__init__(with_rolls(PERCENTILE, gear=FieldRoll("1d6 + Vigor / 5"), **rolls))
        self.add(THUG, search=7351, vigour=4217)
        self.restage("Greta", "Lourdes", THUG)

    def give(self, **rolls):
        self.use(with_rolls(self.template, **rolls))

    def roll_as(self, name, *dice, rolled="search", **data):
        who = GM if name == THUG else name
        return self.post(who, "Lo intento.", speaker=self.keys[name], rolled=rolled, dice=dice, **data)

    def request(self, rolled="search", who=("Greta", "Lourdes"), **data):
        keys = [self.keys[name] for name in who]
        return self.do(GM, "request_roll", self.scene, kind="field", rolled=rolled, who=keys, **data)
