"""Which change to a map is the next to undo. Undoing writes a version too, so that nothing is ever removed."""

from dataclasses import dataclass
from itertools import pairwise

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from rolnegro.maps.models import Version

UNDO = "map.undo"
LOOKS_BACK = 200

UNDOABLE: dict[str, Promise | str] = {
    "map.walls": _("Undo the last walls"),
    "map.add_door": _("Undo the last door"),
    "map.cover": _("Undo the last cover"),
    "map.place": _("Undo the last named place"),
    "map.erase": _("Bring back what was erased"),
    "map.scale": _("Undo the change of scale"),
    "map.grid": _("Undo the change of grid"),
    "map.door": _("Put the door back as it was"),
    "map.add_token": _("Undo placing the token"),
    "map.move_token": _("Undo the token's move"),
    "map.hide_token": _("Undo hiding or revealing the token"),
    "map.remove_token": _("Bring back the token"),
}
"""The button that undoes each action, by its verb. Undoing stops at any other, such as a player's move."""


@dataclass(frozen=True)
class LastChange:
    """`latest` is the id of the map's latest version, and `before` of the one that undoing restores."""

    button: Promise | str
    latest: int
    before: int


def last_change(map_key: str) -> LastChange | None:
    versions = Version.unfiltered.filter(map__key=map_key).order_by("-pk")
    history = list(versions.values_list("pk", "action__verb")[:LOOKS_BACK])
    undone = 0
    for (_id, verb), (before, _verb) in pairwise(history):
        if verb == UNDO:
            undone += 1
        elif undone:
            undone -= 1
        else:
            return LastChange(UNDOABLE[verb], history[0][0], before) if verb in UNDOABLE else None
    return None
