"""Times the pages of a gunfight of 20, with no map and among 1,000 walls. To run it, name it to pytest -s."""

import sys
from dataclasses import replace
from statistics import median
from time import process_time

import pytest

from rolnegro.campaigns.models import Campaign
from rolnegro.common.keys import new_key
from rolnegro.maps.layout import Wall
from rolnegro.maps.state import Clearing
from tests.access.visits import rolled_back
from tests.maps.bank import BANK, box
from tests.play.table import GM
from tests.systems.sombra.gunfights.on_map.robbery import preview, set_the_scene
from tests.systems.sombra.gunfights.table import THUGS

VISITS = 21


def pillars():
    """250 square pillars, 3 m apart."""
    for x, y in ((1 + 3 * column, 1 + 3 * row) for column in range(25) for row in range(10)):
        corners = box(x, y, x + 0.6, y + 0.6)
        yield from map(Wall, corners, corners[1:] + corners[:1])


def forget_the_maps():
    for name, module in sys.modules.items():
        if name.startswith(("rolnegro.maps.", "rolnegro.systems.sombra.gunfights.on_map.")):
            for one in vars(module).values():
                if getattr(one, "__module__", None) == name and hasattr(one, "cache_clear"):
                    one.cache_clear()


def timed(table, visit):
    """Median processor milliseconds, with the map read afresh and with it kept."""
    times = []
    for number in range(2 * VISITS):
        Campaign.objects.filter(pk=table.campaign.pk).update(edition=new_key())
        if number % 2 == 0:
            forget_the_maps()
        start = process_time()
        assert visit(number // 2).status_code == 200
        times.append(1000 * (process_time() - start))
    return median(times[::2]), median(times[1::2])


def pages(table, *, on_map):
    def tap(number):
        move = {"go_to": f"{6 + number / 4},15"} if on_map else {"movement": "run closer"}
        return preview(table, "Greta", what0="shoot:a", **move)

    return {
        "a player's scene": timed(table, lambda _: table.get("Greta", "scene", table.scene)),
        "a new move in the form": timed(table, tap),
        "the GM's scene": timed(table, lambda _: table.get(GM, "scene", table.scene)),
        "the GM's panel": timed(table, lambda _: table.get(GM, "direct_encounter", table.fight)),
    }


@pytest.mark.parametrize("fog", [False, True])
def test_pages(armed, fog):
    gang = [*THUGS, *(f"Matón {number}" for number in range(3, 19))]
    for name in gang[2:]:
        armed.recruit(name)
    members = [armed.keys[name] for name in gang]
    for who in armed.members:
        armed.client(who)
    with rolled_back():
        armed.start(second_members=members)
        plain = pages(armed, on_map=False)
    stands = {"Greta": (3, 12), "Lourdes": (3, 15)}
    stands |= {name: (15 + 3 * (place // 6), 6 + 3 * (place % 6)) for place, name in enumerate(gang)}
    layout = replace(BANK, width=76, height=31, walls=tuple(pillars()), doors=())
    set_the_scene(armed, stands, layout=layout, has_fog=fog, clearings=(Clearing((box(0, 0, 60, 31),)),))
    armed.start(second_members=members, on_map="on")
    for page, (afresh, kept) in pages(armed, on_map=True).items():
        without = plain[page][1]
        figures = f"{without:5.1f} ms, afresh {afresh / without:.2f}x, kept {kept / without:.2f}x"
        print(f"{page:24} {figures}")  # noqa: T201
