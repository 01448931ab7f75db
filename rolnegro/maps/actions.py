"""What a GM does to a scene's map. Each action names the map that its page showed, which may have gone since."""

from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.maps.hooks import HIDES_A_TOKEN, held_tokens, is_held
from rolnegro.maps.layout import Layout, Point
from rolnegro.maps.limits import MOST_TOKENS
from rolnegro.maps.models import Map, MapChange, Version
from rolnegro.maps.state import MapState, Token
from rolnegro.maps.versions import start_map, unfiltered_version, write_version
from rolnegro.scenes.access import Access, access_to_scene


def add_to_scene(act: Act, scene_key: str, title: str, state: MapState) -> str:
    """Give a map to a scene that has none, inside a GM's action. Gives the map's key."""
    scene = access_to_scene(Reader(act.actor), scene_key).scene
    if unfiltered_version(scene):
        raise Refused(_("This scene already has a map. Remove it first."))
    return start_map(act, scene, title, state).map.key


def map_to_change(act: Act, scene_key: str, map_key: str) -> tuple[Access, Version]:
    """The GM's access and the map as it is, inside an action."""
    access = access_to_scene(Reader(act.actor), scene_key)
    latest = unfiltered_version(access.scene)
    if latest is None or latest.map.key != map_key:
        raise Refused(removed())
    return access, latest


def removed() -> str:
    return _("That map has been removed from the scene, so nothing was changed.")


def refuse_if_held(access: Access) -> None:
    if is_held(access):
        raise Refused(_("A fight is under way on this map. That must wait until it ends."))


@action("map.add_blank", gm_only=True)
def add_blank_sheet(act: Act, scene_key: str, title: str, layout: Layout) -> str:
    return add_to_scene(act, scene_key, title, MapState(layout))


@action("map.reuse", gm_only=True)
def reuse_map(act: Act, scene_key: str, map_key: str) -> str:
    """Copies a map of the campaign as it was before play: with no tokens, no fog cleared and no door open."""
    versions = Version.unfiltered.filter(map__scene__campaign=act.campaign, map__key=map_key)
    if (source := versions.select_related("map").order_by("pk").last()) is None:
        raise Refused(_("What you chose is no longer on offer. Choose again."))
    state = source.unfiltered_state.with_open_doors(set())
    return add_to_scene(act, scene_key, source.map.title, MapState(state.layout, has_fog=state.has_fog))


@action("map.remove", gm_only=True)
def remove_map(act: Act, scene_key: str, map_key: str, *, for_good: bool = False) -> None:
    """A map is kept to be used again, unless it goes `for_good`, now or later, which lets its picture go too."""
    found = Map.objects.filter(scene__campaign=act.campaign, scene__key=scene_key, key=map_key).first()
    if not (found and found.removed and for_good):
        access, latest = map_to_change(act, scene_key, map_key)
        refuse_if_held(access)
        found = latest.map
    if not for_good:
        found.removed = True
        found.save(update_fields=["removed"])
    elif MapChange.objects.filter(after__map=found).exists():
        raise Refused(_("A post shows this map, so it can be removed but not deleted."), field="for_good")
    else:
        found.delete()


@action("map.show", gm_only=True)
def show_map(act: Act, scene_key: str, map_key: str, *, is_shown: bool) -> None:
    access, latest = map_to_change(act, scene_key, map_key)
    if not is_shown:
        refuse_if_held(access)
    write_version(act, latest, replace(latest.unfiltered_state, is_shown=is_shown))


@action("map.door", gm_only=True)
def set_door(act: Act, scene_key: str, map_key: str, door_key: str, *, is_open: bool) -> None:
    _access, latest = map_to_change(act, scene_key, map_key)
    state = latest.unfiltered_state
    if not any(door.key == door_key for door in state.layout.doors):
        raise Refused(_("That door is no longer on the map."))
    opened = state.open_doors | {door_key} if is_open else state.open_doors - {door_key}
    write_version(act, latest, state.with_open_doors(opened))


@action("map.add_token", gm_only=True)
def add_token(
    act: Act, scene_key: str, map_key: str, at: Point, *, character: str = "", label: str = "", hidden: bool
) -> None:
    """Places the token of the `character` with that key, or else a plain one with a `label`."""
    access, latest = map_to_change(act, scene_key, map_key)
    state = latest.unfiltered_state
    approved = act.campaign.characters.filter(status=Character.Status.APPROVED)
    if not (approved.filter(key=character).exists() if character else label):
        raise Refused(_("What you chose is no longer on offer. Choose again."))
    if state.token(character):
        raise Refused(_("That character is already on the map."))
    if len(state.tokens) >= MOST_TOKENS:
        raise Refused(_("A map can have %(limit)d tokens. Remove one first.") % {"limit": MOST_TOKENS})
    _require_on_the_map(state, at)
    token = Token(character or new_key(), at, "" if character else label, hidden)
    if any(hides(access, token) for hides in HIDES_A_TOKEN):
        token = replace(token, hidden=True)
    write_version(act, latest, state.with_tokens(token))


@action("map.move_token", gm_only=True)
def move_token(act: Act, scene_key: str, map_key: str, token_key: str, to: Point) -> None:
    latest, token = _token(act, scene_key, map_key, token_key)
    _require_on_the_map(latest.unfiltered_state, to)
    write_version(act, latest, latest.unfiltered_state.with_tokens(replace(token, at=to)))


@action("map.hide_token", gm_only=True)
def hide_token(act: Act, scene_key: str, map_key: str, token_key: str, *, hidden: bool) -> None:
    latest, token = _token(act, scene_key, map_key, token_key)
    write_version(act, latest, latest.unfiltered_state.with_tokens(replace(token, hidden=hidden)))


@action("map.remove_token", gm_only=True)
def remove_token(act: Act, scene_key: str, map_key: str, token_key: str) -> None:
    latest, token = _token(act, scene_key, map_key, token_key)
    write_version(act, latest, latest.unfiltered_state.without_token(token.key))


def _token(act: Act, scene_key: str, map_key: str, token_key: str) -> tuple[Version, Token]:
    """A token that the GM may change. While an encounter holds the map, those who are in it are its own."""
    access, latest = map_to_change(act, scene_key, map_key)
    if (token := latest.unfiltered_state.token(token_key)) is None:
        raise Refused(_("That token is no longer on the map."))
    if token.key in held_tokens(access):
        raise Refused(_("That character is in the fight. Move or hide them from its board, in the scene."))
    return latest, token


def _require_on_the_map(state: MapState, point: Point) -> None:
    if not state.layout.has(point):
        raise Refused(_("That point is off the map."))
