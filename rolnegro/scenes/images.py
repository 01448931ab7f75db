"""Who may see an image: whoever may see something that shows it."""

from collections.abc import Callable

from django.db.models import Q

from rolnegro.characters.audiences import Reader
from rolnegro.characters.images import may_see_outside_scenes
from rolnegro.characters.models import Character
from rolnegro.images.models import Image
from rolnegro.scenes.access import access_to_all_scenes, readable_scenes
from rolnegro.scenes.models import Post
from rolnegro.scenes.passages.reading import in_sight
from rolnegro.scenes.posts.history import revisions

SHOWS_IMAGE: list[Callable[[Reader, Image], bool]] = []
"""Each says whether a feature shows the reader an image in some place of its own."""


def may_see(reader: Reader, image: Image) -> bool:
    return (
        may_see_outside_scenes(reader, image)
        or readable_scenes(reader).filter(banner=image).exists()
        or (reader.is_gm and image.unfiltered_unpublished.exists())
        or _is_in_their_posts(reader, image)
        or any(shows(reader, image) for shows in SHOWS_IMAGE)
    )


def _is_in_their_posts(reader: Reader, image: Image) -> bool:
    """Whether the image is in a post, a passage or a version that the reader may read, or beside its speaker."""
    portrayed = Character.objects.filter(portrait=image).values("pk")
    showing = Q(pk__in=image.unfiltered_posts.values("pk")) | Q(character__in=portrayed)
    scenes = {*Post.unfiltered.filter(showing).values_list("scene", flat=True).distinct()}
    scenes |= {*image.unfiltered_revisions.values_list("post__scene", flat=True)}
    scenes |= {*image.unfiltered_passages.values_list("post__scene", flat=True)}
    return bool(scenes) and any(
        access.posts.filter(showing).exists()
        or revisions(access.read_filter).filter(images=image, post__in=access.posts).exists()
        or in_sight(access).filter(images=image).exists()
        for access in access_to_all_scenes(reader)
        if access.scene.pk in scenes
    )
