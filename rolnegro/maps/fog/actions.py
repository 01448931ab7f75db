from collections.abc import Collection

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.refusals import Refused
from rolnegro.maps.actions import map_to_change
from rolnegro.maps.areas import Area
from rolnegro.maps.fog import clearing
from rolnegro.maps.state import MapState
from rolnegro.maps.versions import write_version

CLEAR, COVER = "map.clear_fog", "map.cover_with_fog"


@action(CLEAR, gm_only=True)
def clear(act: Act, scene_key: str, map_key: str, area: Area, characters: Collection[str] = ()) -> None:
    """For the characters who have these keys, or with none for everyone."""
    _access, latest = map_to_change(act, scene_key, map_key)
    before = latest.unfiltered_state
    if not before.has_fog:
        raise Refused(_("This map has no fog yet. Cover it first."))
    write_version(act, latest, _checked(clearing.cleared(before, area, characters)))


@action(COVER, gm_only=True)
def cover(act: Act, scene_key: str, map_key: str, area: Area, characters: Collection[str] = ()) -> None:
    _access, latest = map_to_change(act, scene_key, map_key)
    before = latest.unfiltered_state
    after = clearing.covered(before, area, characters)
    if characters and after == clearing.covered(before, ()):
        raise Refused(_("None of that was cleared for them alone. To cover it for everyone, tick nobody."))
    write_version(act, latest, _checked(after))


def _checked(state: MapState) -> MapState:
    if clearing.corners(state) > clearing.MOST_CORNERS:
        message = _("A map’s fog can have %(limit)d corners. Clear a wider area, or clear it for everyone.")
        raise Refused(message % {"limit": clearing.MOST_CORNERS})
    return state
