"""A gunfight of 20 with no map, and the same among 1,000 walls, part of them under fog."""

from dataclasses import replace

from rolnegro.maps.layout import Wall
from rolnegro.maps.state import Clearing
from tests.benchmarks.sweeps import Prepared
from tests.benchmarks.worlds.asking import at_table
from tests.benchmarks.worlds.fights import armed, pages, start
from tests.maps.bank import BANK, box
from tests.systems.sombra.gunfights.on_map.robbery import set_the_scene

FIGHTERS = 20


def build(_scale):
    return Prepared(
        [one for pair in zip(gunfight(on_map=False), gunfight(on_map=True), strict=True) for one in pair]
    )


def pillars():
    """250 square pillars, 3 m apart."""
    for x, y in ((1 + 3 * column, 1 + 3 * row) for column in range(25) for row in range(10)):
        corners = box(x, y, x + 0.6, y + 0.6)
        yield from map(Wall, corners, corners[1:] + corners[:1])


def gunfight(*, on_map):
    table, _ = armed(FIGHTERS)
    gang = [name for name in table.keys if name not in table.names]
    if on_map:
        stands = {"Greta": (3, 12), "Lourdes": (3, 15)}
        stands |= {name: (15 + 3 * (place // 6), 6 + 3 * (place % 6)) for place, name in enumerate(gang)}
        layout = replace(BANK, width=76, height=31, walls=tuple(pillars()), doors=())
        set_the_scene(table, stands, layout=layout, has_fog=True, clearings=(Clearing((box(0, 0, 60, 31),)),))
    start(table, (table.names, gang), **{"on_map": "on"} if on_map else {})
    move = {"go_to": "6,15"} if on_map else {"movement": "run closer"}
    tap = {"form": {"preview": 1, "what0": "shoot:a", **move}, "status": 200, "writes": False}
    return [
        *pages(table, "Gunfight", gang[0]),
        at_table(table, "A new move in the form", "Greta", "prompt", table.prompt("Greta", "declare"), **tap),
    ]
