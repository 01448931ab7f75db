"""Tying entries to scenes, abilities and rolls, and using an ability, for tests of what is found."""

from rolnegro.case.inquiry.models import Lead
from rolnegro.case.models import Knowledge
from rolnegro.characters.models import NAMES, Character
from rolnegro.scenes.models import Scene
from tests.case.table import prepare
from tests.play.table import GM


def teach(table, name, *abilities):
    Character.objects.filter(key=table.keys[name]).update(stored_investigative=NAMES.dump(abilities))


def hide(table, title, *abilities, scene=None, sells=None, is_core=False, **fields):
    """An entry of two parts, in the table's scene or another. With `scene=""` it is in any."""
    entry = prepare(table.members[GM], title, f"{title}: primero.", f"{title}: después.", is_core=is_core)
    Lead.unfiltered.create(
        entry=entry,
        scene=Scene.objects.filter(key=table.scene if scene is None else scene).first(),
        stored_abilities=NAMES.dump(abilities),
        benefit=entry.unfiltered_parts.filter(position=sells).first(),
        **fields,
    )
    return entry


def known(table, name):
    """The title and the position of each part that a character has learned, once for each time."""
    rows = Knowledge.unfiltered.filter(character__key=table.keys[name]).order_by("pk")
    return list(rows.values_list("part__entry__title", "part__position"))
