"""Marking a map. Each action adds to the map as it is now, so that two tabs lose nothing of each other's."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.maps.actions import map_to_change, refuse_if_held
from rolnegro.maps.hooks import held_tokens
from rolnegro.maps.layout import Cover, Door, Layout, Place, Point
from rolnegro.maps.limits import check_limits
from rolnegro.maps.marking import editing
from rolnegro.maps.marking.undoing import UNDO, last_change
from rolnegro.maps.models import Version
from rolnegro.maps.state import MapState
from rolnegro.maps.versions import write_version


@action("map.walls", gm_only=True)
def add_walls(act: Act, scene_key: str, map_key: str, points: Sequence[Point]) -> None:
    _change(act, scene_key, map_key, lambda layout: editing.with_walls(layout, points))


@action("map.add_door", gm_only=True)
def add_door(act: Act, scene_key: str, map_key: str, start: Point, end: Point) -> None:
    _change(act, scene_key, map_key, lambda layout: editing.with_door(layout, Door(new_key(), start, end)))


@action("map.cover", gm_only=True)
def add_cover(act: Act, scene_key: str, map_key: str, start: Point, end: Point, name: str, kind: str) -> None:
    cover = Cover(new_key(), start, end, name, kind)
    _change(act, scene_key, map_key, lambda layout: editing.with_cover(layout, cover))


@action("map.place", gm_only=True)
def add_place(act: Act, scene_key: str, map_key: str, name: str, at: Point) -> None:
    _change(act, scene_key, map_key, lambda layout: editing.with_place(layout, Place(new_key(), name, at)))


@action("map.erase", gm_only=True)
def erase(act: Act, scene_key: str, map_key: str, marks: Collection[editing.Mark]) -> None:
    _change(act, scene_key, map_key, lambda layout: editing.without(layout, marks))


@action("map.grid", gm_only=True)
def set_grid(act: Act, scene_key: str, map_key: str, side: float | None) -> None:
    _change(act, scene_key, map_key, lambda layout: replace(layout, grid=side))


@action("map.scale", gm_only=True)
def rescale(act: Act, scene_key: str, map_key: str, factor: float) -> None:
    access, latest = map_to_change(act, scene_key, map_key)
    refuse_if_held(access)
    state = editing.rescaled(latest.unfiltered_state, factor)
    check_limits(state.layout)
    write_version(act, latest, state)


@action(UNDO, gm_only=True)
def undo(act: Act, scene_key: str, map_key: str, seen: int) -> None:
    """Undoes the last change, if the version that the page had `seen` is still the latest."""
    access, latest = map_to_change(act, scene_key, map_key)
    change = last_change(map_key)
    if change is None or change.latest != seen:
        raise Refused(_("The map has changed since that page was drawn, so nothing was undone."))
    restored = Version.unfiltered.get(pk=change.before).unfiltered_state
    held = held_tokens(access)
    if _in_play(restored, held) != _in_play(latest.unfiltered_state, held):
        refuse_if_held(access)
    write_version(act, latest, restored)


def _in_play(state: MapState, held: set[str]) -> object:
    """What an encounter on the map relies on."""
    return state.layout.width, [token for token in state.tokens if token.key in held]


def _change(act: Act, scene_key: str, map_key: str, change: Callable[[Layout], Layout]) -> None:
    _access, latest = map_to_change(act, scene_key, map_key)
    layout = change(latest.unfiltered_state.layout)
    check_limits(layout)
    write_version(act, latest, replace(latest.unfiltered_state, layout=layout))
