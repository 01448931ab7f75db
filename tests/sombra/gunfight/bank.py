"""A bank to have gunfights in: the people and the dice of `street.py`, on a floor plan.

   0             14     20         30
 0 +--------------------+----------+
 2 |              #     |          |
 4 |    hall      #     D  office  |      # is the counter, half cover
 6 |              #     D          |      D is the door, closed
 7 |              #     |          |
10 +--------------------+----------+
"""

from dataclasses import replace

from sombra.floor.plan import Barrier, Door, Floor
from sombra.floor.shapes import Point
from sombra.gear import Cover
from sombra.gunfight import commands as c
from sombra.gunfight import engine
from sombra.gunfight.declarations import Movement, Pace
from sombra.gunfight.positions import Position
from sombra.gunfight.terrain import Fog, Terrain
from tests.sombra.gunfight.street import PISTOL, PLAYERS, Street, person

COUNTER = Cover("Counter", 4)
BANK = Floor(
    walls=((20, 0, 20, 4), (20, 6, 20, 10)),
    doors=(Door("door", (20, 4, 20, 6)),),
    barriers=(Barrier((14, 2, 14, 7), COUNTER),),
    size=(30, 10),
)


def step_to(x, y):
    return Movement(Pace.HALF_WALK, to=Point(x, y))


def run_to(x, y):
    return Movement(Pace.RUN, to=Point(x, y))


class Bank(Street):
    """Each person is given as their x and y, and perhaps a sheet: otherwise they have a pistol.

    The fog covers all from `fog_from` metres on, except for those who are `let_in`. Like a map, this keeps the doors.
    """

    map_key = "bank"

    def __init__(self, *, floor=BANK, fog_from=None, let_in=(), rules=None, hidden=(), **people):
        self.floor, self.fog_from, self.let_in, self.fight = floor, fog_from, let_in, None
        self.points = {key: Point(*one[:2]) for key, one in people.items()}
        sheets = {key: one[2] if one[2:] else person(PISTOL) for key, one in people.items()}
        super().__init__(rules=rules, hidden=hidden, **sheets)

    @property
    def terrain(self):
        return Terrain(self.floor, None if self.fog_from is None else Fog(self._covers, self._known_floor))

    def _covers(self, point, characters):
        return point.x >= self.fog_from and set(characters).isdisjoint(self.let_in)

    def _known_floor(self, character):
        def known(line):
            return character in self.let_in or max(line[0], line[2]) < self.fog_from

        return replace(
            self.floor,
            walls=tuple(filter(known, self.floor.walls)),
            doors=tuple(one for one in self.floor.doors if known(one.line)),
            barriers=tuple(one for one in self.floor.barriers if known(one.line)),
        )

    def joining(self, key, **how):
        recruit = c.Recruit(key, key.title(), key not in PLAYERS, self.points.get(key))
        return c.Join(self.them if recruit.gm_run else self.us, (recruit,), **how)

    def _keep(self, step):
        if self.fight:
            self.swing(**engine.door_changes(self.fight, step.state))
        return super()._keep(step)

    def undo_to(self, earlier):
        """The sheets are for the caller to restore."""
        state = engine.undone_to(earlier, self.fight)
        self.swing(**engine.door_changes(self.fight, state))
        self.fight = state
        return self

    def swing(self, **is_open):
        """The doors change on the map."""
        if is_open:
            doors = (
                replace(one, closed=not is_open.get(one.key, not one.closed)) for one in self.floor.doors
            )
            self.floor = replace(self.floor, doors=tuple(doors))
        return self

    def put(self, key, x, y):
        return self.do(c.Place(key, Position(point=Point(x, y))))

    def spot(self, key="ana"):
        """Where they are, to the nearest ten centimetres."""
        point = self.at(key).point
        return round(point.x, 1), round(point.y, 1)
