"""What a tour is made of: a generator of filled-in forms, each of which is sent before the next is asked for."""

from typing import NamedTuple

from rolnegro.encounters.models import Encounter

PROSE = "La niebla <b>sube</b> & el perro calla."


class Sending(NamedTuple):
    """A form that `may_be_blank` means something with every field left out."""

    who: str
    route: str
    args: tuple
    data: dict
    dice: tuple = ()
    query: dict | None = None
    may_be_blank: bool = False


def senders(table):
    """Short ways to fill in a prompt, a form of the scene and a form of the latest encounter."""

    def answer(name, kind, *dice, may_be_blank=False, **data):
        return Sending(name, "prompt", (table.prompt(name, kind),), data, dice, may_be_blank=may_be_blank)

    def in_scene(who, route, /, *dice, **data):
        return Sending(who, route, (table.scene,), data, dice)

    def in_fight(who, route, /, *args, dice=(), query=None, **data):
        return Sending(who, route, (Encounter.objects.latest("pk").key, *args), data, dice, query)

    return answer, in_scene, in_fight


def send(table, form, **changes):
    data = {name: value for name, value in (form.data | changes).items() if value is not None}
    return table.send(form.who, form.route, *form.args, dice=form.dice, query=form.query, **data)
