"""A picture is as secret as the part that shows it, and a person's portrait as their entry."""

from django.db.models import Q

from rolnegro.case import queries
from rolnegro.case.models import Delivery, Entry, Part
from rolnegro.characters.audiences import Reader
from rolnegro.images.models import Image
from rolnegro.scenes import many_scenes
from rolnegro.scenes.access import access_to_all_scenes


def shows(reader: Reader, image: Image) -> bool:
    """Whether the image is in the reader's file, or on a card in a post that they read."""
    if not reader.campaign.has_case:
        return False
    source, entries = f'src="/images/{image.key}/"', Entry.unfiltered.filter(campaign=reader.campaign)
    illustrated = Part.unfiltered.filter(entry__in=entries, body__contains=source)
    if reader.is_gm:
        return illustrated.exists() or entries.filter(gm_notes__contains=source).exists()
    portrayed = entries.filter(character__portrait=image)
    showing = Delivery.unfiltered.filter(Q(parts__in=illustrated) | Q(entry__in=portrayed))
    posts = list(showing.values_list("post", flat=True))
    return bool(posts) and (
        queries.deliveries(reader).filter(post__in=posts).exists()
        or many_scenes.posts(access_to_all_scenes(reader)).filter(pk__in=posts).exists()
    )
