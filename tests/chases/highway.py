"""A road to have chases on, so that a test reads like a rulebook's example.

Everyone has 15 to roll under unless a test says otherwise, and a crash or a fall does a pistol's damage.
"""

from dataclasses import replace

from chases import commands as c
from chases import engine, starting
from chases.decisions import decisions
from chases.events import Occurred, PhasePlayed
from chases.plans import Plan
from chases.state import Car, Settings
from chases.vehicles import Vehicle
from sombra.fingerprints import fingerprint
from sombra.gunfight.commands import Recruit
from sombra.gunfight.declarations import Declaration
from sombra.rules import Rules
from sombra.sheets import PRIMARY, SECONDARY
from sombra.tables import DamageType
from sombra.traits import DRIVE
from tests.sombra.gunfight.street import PLAYERS, Street, Throws, person

SALOON = Vehicle("Saloon", hit_points=30, bodywork=4, speed=3, weight=2)

CRITICAL, SUCCESS, LOW_SUCCESS = (2, 2, 2), (1, 2, 3), (1, 1, 2)
LOW_FAILURE, FAILURE, FUMBLE = (10, 1, 3), (8, 9, 10), (9, 9, 9)
"""The low failure is one only against 13 or less."""
LEVEL = (SUCCESS, SUCCESS)
"""A contest that leaves the gap as it is."""
BUMP = (1, 2, 3)
"""5 points, to a vehicle or to a chest."""


def driver(target):
    return person(**{DRIVE: target - 6})


def car(key, crew, after="", gap=0, vehicle=SALOON, side="", **changes):
    """The first of the crew drives."""
    name = key.title()
    made = Car(key, name, f"{name}'s tyres", vehicle, vehicle.penalty, DamageType.PISTOL, after, gap)
    first, *rest = (Recruit(one, one.title(), gm_run=one not in PLAYERS) for one in crew.split())
    return starting.Crew(replace(made, **changes), first, tuple(rest), side)


class Highway(Street):
    """People act in the order in which the crews name them. Whoever is given no sheet is unarmed."""

    def __init__(self, *crews, settings=None, rules=None, **sheets):
        self.rules, self.dice_for, self.told, self.sheets = rules or Rules(), Throws(), [], {}
        for place, one in enumerate(one for crew in crews for one in (crew.driver, *crew.passengers)):
            sheet = sheets.get(one.key) or person()
            self.sheets[one.key] = replace(sheet, scores={PRIMARY: 20, SECONDARY: 50 - place, **sheet.scores})
        self._keep(starting.start("chase", "Getaway", crews, settings or Settings(), self.sheets, self.rules))

    def do(self, command, *rolls, gm_run=None):
        self.dice_for.script = list(rolls)
        step = engine.step(self.chase, command, self.sheets, self.rules, self.dice_for, gm_run)
        assert not self.dice_for.script, "dice were left unrolled"
        return self._keep(step)

    def _keep(self, step):
        super()._keep(step)
        self.chase, self.fight = step.state, step.state.fight
        return self

    def declaration(self, who, *actions, **plan):
        acts = {"declaration": Declaration(actions)} if actions else {}
        return c.Declare(self.chase.cycle, who, Plan(**acts | plan))

    def phase(self, *rolls):
        return self.do(c.Resolve(self.chase.stage), *rolls)

    def cycle(self, *rolls):
        return self.do(c.Resolve(self.chase.stage, onward=True), *rolls)

    def grading(self, who, grades):
        return c.GradeStunt(who, grades, fingerprint(self.chase.rider(who).plan.stunt))

    def judging(self, who, judgement):
        return c.Judge(who, judgement, fingerprint(self.chase.rider(who).plan.wish))

    def turns(self, key):
        """What the last step told of a vehicle or a person."""
        return [event.turn for event in self.events(Occurred) if event.name == key.title()]

    def car(self, key):
        return self.chase.car(key)

    def gap(self, key="patrol"):
        return self.car(key).gap

    def seat(self, who):
        rider = self.chase.rider(who)
        return rider.car, rider.seat

    @property
    def out(self):
        return {one.key: one.status for one in self.chase.cars if not one.runs}

    @property
    def phases(self):
        return [event.phase for event in self.events(PhasePlayed)]

    @property
    def waiting(self):
        return [(one.kind, one.who) for one in decisions(self.chase) if not one.answered]


def pursuit(gap=2, van="ana", patrol="cop", **setting):
    """The patrol is after the van."""
    return Highway(car("van", van), car("patrol", patrol, "van", gap), **setting)
