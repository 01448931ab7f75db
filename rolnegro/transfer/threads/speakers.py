"""Correcting who speaks an imported post."""

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act, Submission
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Post, Voice
from rolnegro.transfer.threads import queries
from rolnegro.transfer.threads.batched_actions import act_in_batches
from rolnegro.transfer.threads.models import Origin


def find(campaign: Campaign, key: str) -> Post:
    """An imported post, or a 404."""
    return get_object_or_404(queries.posts(campaign).select_related("origin", "character", "scene"), key=key)


def posts_under_its_name(campaign: Campaign, post: Post) -> QuerySet[Post]:
    """The scene's posts that came under its name and have its speaker. With no stored name, the speaker decides."""
    same = queries.posts(campaign).filter(scene=post.scene, character=post.character)
    return same.filter(origin__name=post.origin.name)


def correct_speaker(sent: Submission, key: str, speaker: str, *, whole_name: bool) -> str:
    """Gives posts a `speaker`, a character's key or the director, and keeps their readers. Gives their number."""
    campaign = sent.member.campaign
    post = find(campaign, key)
    posts = posts_under_its_name(campaign, post) if whole_name else Post.unfiltered.filter(pk=post.pk)

    def correct(act: Act, some: QuerySet[Post]) -> None:
        character = queries.characters(act.campaign).filter(key=speaker).first()
        if character is None and speaker != queries.DIRECTOR:
            raise Refused(_("That character no longer exists."), field="speaker")
        Origin.objects.filter(post__in=some).update(corrected_alone=not whole_name)
        voice = Voice.CHARACTER if character else Voice.DIRECTOR
        some.update(character=character, voice=voice, changed=act.sequence)

    # The post itself goes last, so that it still finds its likes if this is cut short.
    return act_in_batches(
        sent, "thread.speaker", posts.alias(own=Q(pk=post.pk)).order_by("own", "pk"), correct
    )
