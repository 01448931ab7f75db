"""Preparing scenes and posts through the GM's forms."""

from rolnegro.scenes.models import Scene, UnpublishedPost
from tests.play.table import GM


def prepare_scene(table, *names, title="El faro", **data):
    cast = [table.keys[name] for name in names]
    table.do(GM, "new_scene", title=title, cast=cast, unpublished="1", **data)
    return Scene.objects.latest("pk").key


def save(table, body, scene=None, **data):
    form = {"body": body, "speaker": "director", "reach": "everyone", **data}
    table.do(GM, "save_unpublished", scene or table.scene, **form)
    return UnpublishedPost.unfiltered.latest("pk").key


def waiting(scene):
    return list(
        UnpublishedPost.unfiltered.filter(scene__key=scene).order_by("pk").values_list("key", flat=True)
    )


def publish(table, *keys, scene=None):
    """Gives the page that the GM lands on."""
    response = table.do(GM, "publish", scene or table.scene, posts=" ".join(keys))
    return table.client(GM).get(response.url)
