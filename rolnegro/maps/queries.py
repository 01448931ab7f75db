"""What a reader is shown of a map. `shown_to` is the one place where that is decided."""

from django.db.models import Exists, OuterRef

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.maps.areas import Area
from rolnegro.maps.clipping import clipped, is_cleared
from rolnegro.maps.models import Map, MapChange, Version
from rolnegro.maps.state import MapState, Token
from rolnegro.maps.versions import unfiltered_version
from rolnegro.maps.view import MapView, ShownToken
from rolnegro.scenes.access import Access, read_once


def present_map(access: Access) -> MapView | None:
    """The scene's map as it is, for someone who is in the scene now. It is read once for each `Access`."""
    return next(iter(_present_maps(access)), None)


@read_once
def _present_maps(access: Access) -> list[MapView]:
    version = unfiltered_version(access.scene) if access.is_present else None
    view = shown_to(access, version) if version else None
    return [view] if view else []


def shown_to(access: Access, version: Version, post_key: str = "") -> MapView | None:
    """A version as the reader knows it, or None if the GM was still preparing it."""
    reader, state = access.reader, version.unfiltered_state
    if not knows_of(reader, state):
        return None
    cleared = _cleared_for(reader, state)
    return MapView(
        campaign_key=reader.campaign.key,
        scene_key=access.scene.key,
        map_key=version.map.key,
        title=version.map.title,
        layout=state.layout if cleared is None else clipped(state.layout, cleared),
        tokens=tokens_shown(access, state),
        cleared=cleared,
        is_shown=state.is_shown,
        post_key=post_key,
        clearings=state.clearings if reader.is_gm and state.has_fog else None,
    )


def knows_of(reader: Reader, state: MapState) -> bool:
    return state.is_shown or reader.is_gm


def tokens_shown(access: Access, state: MapState) -> tuple[ShownToken, ...]:
    """The tokens of the reader's view, without the work of the rest. A player always finds their own."""
    reader = access.reader
    own, cleared = _own_keys(reader), _cleared_for(reader, state)

    def is_in_sight(token: Token) -> bool:
        return not token.hidden and (cleared is None or is_cleared(token.at, cleared))

    seen = [one for one in state.tokens if reader.is_gm or one.key in own or is_in_sight(one)]
    names = dict(_names(access.reader)) if any(not token.label for token in seen) else {}
    tokens = (
        ShownToken(one.key, one.label or names[one.key], one.at, not one.label, one.key in own, one.hidden)
        for one in seen
        if one.label or one.key in names
    )
    return tuple(sorted(tokens, key=lambda one: (one.name, one.at.x, one.at.y)))


def maps_to_reuse(reader: Reader) -> list[Map]:
    """Every map of a GM's campaign, the newest first. Choosing one that was removed brings its marks back."""
    if not reader.is_gm:
        return []
    return list(Map.objects.filter(scene__campaign=reader.campaign).select_related("scene").order_by("-pk"))


def maps_to_delete(gm: Reader) -> list[Map]:
    """The maps that were removed from their scenes, and that no post shows."""
    removed = Map.objects.filter(scene__campaign=gm.campaign, removed=True).select_related("scene")
    return list(removed.exclude(Exists(MapChange.objects.filter(after__map=OuterRef("pk")))).order_by("-pk"))


def _own_keys(reader: Reader) -> set[str]:
    return set() if reader.is_gm else {character.key for character in reader.characters}


def _cleared_for(reader: Reader, state: MapState) -> Area | None:
    return None if reader.is_gm else state.cleared_for(_own_keys(reader))


@read_once
def _names(reader: Reader) -> list[tuple[str, str]]:
    return list(Character.objects.filter(campaign=reader.campaign).values_list("key", "name"))
