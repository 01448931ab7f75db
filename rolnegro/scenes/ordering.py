"""The order of a campaign's scenes."""

from rolnegro.scenes.models import Scene


def shelf(scene: Scene) -> tuple[bool, bool]:
    """Pinned scenes come first and closed ones last. A scene is moved only among those on its shelf."""
    return scene.closed, scene.closed or not scene.pinned


def rank(scene: Scene) -> tuple[int, int]:
    """Until the GM moves one: the story, newest first, and then the table's talk, oldest first."""
    return scene.position, scene.pk if scene.out_of_character else -scene.pk


def scene_order(scene: Scene) -> tuple[tuple[bool, bool], tuple[int, int]]:
    return shelf(scene), rank(scene)
