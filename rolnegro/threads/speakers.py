"""Correcting who speaks an imported post."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, action
from rolnegro.scenes.models import Post, Voice
from rolnegro.threads import queries
from rolnegro.threads.models import Origin


def find(campaign: Campaign, key: str) -> Post:
    """An imported post, or a 404."""
    return get_object_or_404(queries.posts(campaign).select_related("origin", "character", "scene"), key=key)


def with_its_likes(campaign: Campaign, post: Post) -> QuerySet[Post]:
    """The scene's posts that came under its name and have its speaker. With no stored name, the speaker decides."""
    same = queries.posts(campaign).filter(scene=post.scene, character=post.character)
    return same.filter(origin__name=post.origin.name)


@action("thread.speaker", gm_only=True)
def correct_speaker(act: Act, key: str, speaker: str, *, and_its_likes: bool) -> str:
    """`speaker` is a character's key or the director. The readers stay as they are. Gives the number of posts."""
    post, character = find(act.campaign, key), queries.characters(act.campaign).filter(key=speaker).first()
    if character is None and speaker != queries.DIRECTOR:
        raise Refused(_("That character no longer exists."), field="speaker")
    posts = with_its_likes(act.campaign, post) if and_its_likes else Post.objects.filter(pk=post.pk)
    Origin.objects.filter(post__in=posts).update(corrected_alone=not and_its_likes)
    voice = Voice.CHARACTER if character else Voice.DIRECTOR
    return str(posts.update(character=character, voice=voice, changed=act.sequence))
