"""The order of a campaign's scenes."""

from rolnegro.scenes.models import Scene


def group_of(scene: Scene) -> tuple[bool, bool]:
    """A scene's group: the pinned come first and the closed last. A scene is moved only within its group."""
    return scene.closed, scene.closed or not scene.pinned


def rank(scene: Scene) -> tuple[int, int]:
    """A scene's place in its group. Until the GM moves one: the story, newest first, then the talk, oldest first."""
    return scene.position, scene.pk if scene.out_of_character else -scene.pk


def scene_order(scene: Scene) -> tuple[tuple[bool, bool], tuple[int, int]]:
    return group_of(scene), rank(scene)
