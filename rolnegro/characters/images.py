"""The images that a reader may see without opening a scene."""

from rolnegro.characters import queries, tabs
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.images.models import Image


def may_see_outside_scenes(reader: Reader, image: Image) -> bool:
    """Whether the cover, a portrait or a tab that they may see shows the image, or it is their unused upload."""
    if image.key == reader.campaign.cover:
        return True
    if queries.visible(reader).filter(portrait=image).exists():
        return True
    if tabs.illustrations(reader).filter(image=image).exists():
        return True
    if image.uploader_id != reader.member.pk or reader.is_viewing_as:
        return False
    uses = (
        image.unfiltered_posts,
        image.unfiltered_passages,
        image.unfiltered_revisions,
        image.illustrations,
        image.headed_scenes,
        Character.objects.filter(portrait=image),
    )
    return not any(use.exists() for use in uses)
