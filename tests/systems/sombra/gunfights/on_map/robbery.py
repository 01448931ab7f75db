"""A gunfight in the bank: Greta and Lourdes at the entrance, and two thugs behind the counter."""

from dataclasses import replace

from rolnegro.maps.layout import Point
from rolnegro.maps.state import Token
from rolnegro.maps.versions import unfiltered_version
from rolnegro.scenes.models import Scene
from tests.maps.bank import BANK, COUNTER, HALL, make_bank
from tests.play.table import GM

STANDS = {"Greta": (2, 5), "Lourdes": (2, 7), "Matón 1": (8, 4), "Matón 2": (8, 7)}
FOG = {"has_fog": True, "clearings": (HALL,)}
BEHIND_THE_COUNTER = "9,1"


def set_the_scene(table, stands=STANDS, hidden=(), layout=BANK, **changes):
    """The counter is full cover. The vault is under the fog if `changes` are `FOG`."""
    layout = replace(layout, cover=(replace(COUNTER, kind=table.cover()),))
    tokens = (Token(table.keys[name], Point(*at), hidden=name in hidden) for name, at in stands.items())
    return make_bank(table.members[GM], table.scene, *tokens, layout=layout, **changes)


def the_map(table):
    return unfiltered_version(Scene.objects.get(key=table.scene)).unfiltered_state


def tokens(table):
    names = {key: name for name, key in table.keys.items()}
    return {names[one.key]: (round(one.at.x, 1), round(one.at.y, 1)) for one in the_map(table).tokens}


def preview(table, name, **data):
    return table.send(name, "prompt", table.prompt(name, "declare"), preview="1", **data)
