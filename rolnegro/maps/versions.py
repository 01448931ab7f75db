"""Reading a map whole and writing its next version, inside any action. Pages use `queries` instead."""

from django.db.models import QuerySet

from rolnegro.campaigns.write_path import Act
from rolnegro.common.prepared import prepared
from rolnegro.maps.models import CHANGING, LAYOUT, Changing, Map, StoredLayout, Version
from rolnegro.maps.state import MapState
from rolnegro.scenes.models import Scene


def unfiltered_version(scene: Scene) -> Version | None:
    """The scene's map as it is. A scene with none takes no query."""
    return next(iter(_latest(scene.pk)), None) if scene.has_map else None


@prepared
def _latest(scene_id: int) -> QuerySet[Version]:
    versions = Version.unfiltered.filter(map__scene=scene_id, map__removed=False)
    return versions.select_related("map").order_by("-pk")[:1]


def start_map(act: Act, scene: Scene, title: str, state: MapState) -> Version:
    """Give a scene a map, in place of any that it has."""
    scene.unfiltered_maps.update(removed=True)
    scene.has_map = True
    scene.save(update_fields=["has_map"])
    new = Map.objects.create(scene=scene, title=title)
    return _write(act, new, state, _store_layout(new, state))


def write_version(act: Act, latest: Version, state: MapState) -> Version:
    """Make `state` the map as it is, after its `latest` version. If nothing differs, nothing is written."""
    before = latest.unfiltered_state
    if state == before:
        return latest
    is_same_layout = state.with_open_doors(before.open_doors).layout == before.layout
    layout_key = latest.layout_id if is_same_layout else _store_layout(latest.map, state)
    return _write(act, latest.map, state, layout_key)


def _store_layout(of: Map, state: MapState) -> str:
    stored = LAYOUT.dump(state.with_open_doors(set()).layout)
    return StoredLayout.objects.create(map=of, stored=stored).key


def _write(act: Act, of: Map, state: MapState, layout_key: str) -> Version:
    open_doors = tuple(sorted(state.open_doors))
    changing = Changing(state.tokens, state.clearings, open_doors, state.has_fog, state.is_shown)
    return Version.unfiltered.create(
        map=of, action=act.action, layout_id=layout_key, stored=CHANGING.dump(changing)
    )
