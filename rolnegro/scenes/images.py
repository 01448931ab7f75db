"""Who may see an image: whoever may see something that shows it."""

from django.db.models import Q

from rolnegro.characters.audiences import Reader
from rolnegro.characters.images import may_see_outside_scenes
from rolnegro.characters.models import Character
from rolnegro.images.models import Image
from rolnegro.scenes import access
from rolnegro.scenes.history import revisions
from rolnegro.scenes.models import Post


def may_see(reader: Reader, image: Image) -> bool:
    return may_see_outside_scenes(reader, image) or _is_in_their_posts(reader, image)


def _is_in_their_posts(reader: Reader, image: Image) -> bool:
    """In a post, beside its speaker, or in a version of it."""
    portrayed = Character.objects.filter(portrait=image).values("pk")
    showing = Q(pk__in=image.unfiltered_posts.values("pk")) | Q(character__in=portrayed)
    scenes = {*Post.unfiltered.filter(showing).values_list("scene", flat=True).distinct()}
    scenes |= {*image.unfiltered_revisions.values_list("post__scene", flat=True)}
    return bool(scenes) and any(
        seat.posts.filter(showing).exists()
        or revisions(seat.vantage).filter(images=image, post__in=seat.posts).exists()
        for seat in access.to_all_scenes(reader)
        if seat.scene.pk in scenes
    )
