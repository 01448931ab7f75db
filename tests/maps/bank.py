"""A bank, 20 by 10 metres: a hall with a counter, and a vault behind a closed door.

0           12      20
+-----------+-------+  0
|      #    |       |
| E    #    D   S   |      E entrance (2, 5)   # counter (x = 7, y 2 to 8)
|      #    |       |      D door (x = 12, y 4 to 6)   S safe (17, 5)
+-----------+-------+  10
"""

from dataclasses import replace

from django.db import transaction

from rolnegro.campaigns.write_path import Submission, begin, lock
from rolnegro.maps.layout import Cover, Door, Layout, Place, Point, Wall
from rolnegro.maps.state import Clearing, MapState
from rolnegro.maps.versions import start_map, unfiltered_version, write_version
from rolnegro.scenes.models import Scene


def box(left, top, right, bottom):
    return Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)


_OUTSIDE = box(0.0, 0.0, 20.0, 10.0)
DOOR = Door("door", Point(12.0, 4.0), Point(12.0, 6.0))
COUNTER = Cover("counter", Point(7.0, 2.0), Point(7.0, 8.0), "Counter")
ENTRANCE = Place("entrance", "Entrance", Point(2.0, 5.0))
TILLS = Place("tills", "Tills", Point(9.0, 5.0))
SAFE = Place("safe", "Safe", Point(17.0, 5.0))
BANK = Layout(
    20.0,
    10.0,
    walls=(
        *map(Wall, _OUTSIDE, _OUTSIDE[1:] + _OUTSIDE[:1]),
        Wall(Point(12.0, 0.0), DOOR.start),
        Wall(DOOR.end, Point(12.0, 10.0)),
    ),
    doors=(DOOR,),
    cover=(COUNTER,),
    places=(ENTRANCE, TILLS, SAFE),
)
HALL = Clearing((box(-0.2, -0.2, 12.2, 10.2),))
VAULT = Clearing((box(11.8, -0.2, 20.2, 10.2),))


def _act(gm):
    return begin(lock(gm.campaign_id), gm, "map.test", Submission(gm))


@transaction.atomic
def make_bank(gm, scene_key, *tokens, **changes):
    """Give a scene the bank, shown and with no fog unless `changes` to its `MapState` say so. Returns the version."""
    state = replace(MapState(BANK, tokens, is_shown=True), **changes)
    return start_map(_act(gm), Scene.objects.get(key=scene_key), "The bank", state)


@transaction.atomic
def change_map(gm, scene_key, **changes):
    latest = unfiltered_version(Scene.objects.get(key=scene_key))
    return write_version(_act(gm), latest, replace(latest.unfiltered_state, **changes))
