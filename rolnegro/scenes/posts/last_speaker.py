"""The speaker whom a writer last chose in a scene, who stays chosen for their next post."""

from django.db.models import Exists, OuterRef, QuerySet

from rolnegro.characters.models import Character, Reach
from rolnegro.common.prepared import prepared
from rolnegro.scenes.access import Access
from rolnegro.scenes.met_characters import unmet
from rolnegro.scenes.models import Place, Post, Removal
from rolnegro.scenes.posts.widening import newly_exposed


def last_speaker(access: Access, speakers: list[Character]) -> Character | None:
    """The one of these characters who spoke the reader's last post, unless they have since died or left the cast."""
    for character_id, has_left in _last_spoken(access.scene.pk, access.reader.member.pk):
        if not has_left:
            return next((one for one in speakers if one.pk == character_id and not one.is_dead), None)
    return None


def strangers_to(access: Access, speaker: Character, reach: Reach, recipients: list[str]) -> list[str]:
    """The names of those who would first hear of the reader's last speaker from a post so addressed."""
    if not unmet(access, [speaker]):
        return []
    last = _composed(access.scene.pk, access.reader.member.pk).filter(character=speaker)[:1]
    return newly_exposed(access.reader, last, access.scene, reach, recipients)


def _composed(scene_id: int, member_id: int) -> QuerySet[Post]:
    """A member's posts from the composer, newest first. A turn's narration has a speaker that nobody chose."""
    written = Post.unfiltered.filter(scene=scene_id, author=member_id, action__verb="post.write")
    return written.exclude(removed=Removal.WHOLE).order_by("-position")


@prepared
def _last_spoken(scene_id: int, member_id: int) -> QuerySet[Post, tuple[int | None, bool]]:
    left = Place.objects.filter(
        scene=scene_id, character=OuterRef("character"), reads_until__gte=OuterRef("sequence")
    )
    return _composed(scene_id, member_id).values_list("character", Exists(left))[:1]
