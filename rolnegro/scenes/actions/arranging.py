"""Ordering, pinning, sharing and reopening scenes. Closing one is in `encounters`, which knows what is under way."""

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.scenes.access import access_to_scene, readable_scenes
from rolnegro.scenes.models import Scene
from rolnegro.scenes.ordering import rank, shelf


@action("scene.move", gm_only=True)
def move_scene(act: Act, key: str, *, up: bool) -> None:
    """It changes places with its neighbour on the shelf. At the end of one it stays where it is."""
    moved = _scene(act, key)
    ranked = sorted(readable_scenes(Reader(act.actor)), key=rank)
    places = [place for place, scene in enumerate(ranked) if shelf(scene) == shelf(moved)]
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
    """Whether the list of who is awaited has it even while some player is not in it."""
    Scene.objects.filter(pk=_scene(act, key).pk).update(in_shared_list=shared)


@action("scene.reopen", gm_only=True)
def reopen_scene(act: Act, key: str) -> None:
    Scene.objects.filter(pk=_scene(act, key).pk).update(closed=False)


def _scene(act: Act, key: str) -> Scene:
    return access_to_scene(Reader(act.actor), key).scene
