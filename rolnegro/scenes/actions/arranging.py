"""Ordering, pinning, sharing and reopening scenes. Closing one is in `encounters`, which knows what is under way."""

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.scenes.access import access_to_scene, readable_scenes
from rolnegro.scenes.models import Scene
from rolnegro.scenes.ordering import group_of, rank


@action("scene.move", gm_only=True)
def move_scene(act: Act, key: str, *, up: bool) -> None:
    """Swaps a scene with its neighbour in its group. At the end of the group it stays where it is."""
    moved = _scene(act, key)
    ranked = sorted(readable_scenes(Reader(act.actor)), key=rank)
    places = [place for place, scene in enumerate(ranked) if group_of(scene) == group_of(moved)]
    here = ranked.index(moved)
    beyond = [one for one in reversed(places) if one < here] if up else [one for one in places if one > here]
    if not beyond:
        return
    ranked[here], ranked[beyond[0]] = ranked[beyond[0]], ranked[here]
    # From 1, so that a new scene of the story still comes first.
    for position, scene in enumerate(ranked, start=1):
        scene.position = position
    Scene.objects.bulk_update(ranked, ["position"])


@action("scene.pin", gm_only=True)
def pin_scene(act: Act, key: str, *, pinned: bool) -> None:
    Scene.objects.filter(pk=_scene(act, key).pk).update(pinned=pinned)


@action("scene.share", gm_only=True)
def share_scene(act: Act, key: str, *, shared: bool) -> None:
    """Sets whether the list of who is awaited has the scene even while some player is not in it."""
    Scene.objects.filter(pk=_scene(act, key).pk).update(in_shared_list=shared)


@action("scene.reopen", gm_only=True)
def reopen_scene(act: Act, key: str) -> None:
    Scene.objects.filter(pk=_scene(act, key).pk).update(closed=False)


def _scene(act: Act, key: str) -> Scene:
    return access_to_scene(Reader(act.actor), key).scene
