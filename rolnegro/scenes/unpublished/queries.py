"""A scene's unpublished posts, which only a GM gets."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.characters.models import Reach
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.mentions import Mention
from rolnegro.common.richtext.passages import split
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions.writing import NewPost
from rolnegro.scenes.models import UnpublishedPost
from rolnegro.scenes.posts.mentions import MentionFinder
from rolnegro.scenes.posts.posting import Words


@dataclass(frozen=True)
class WaitingPost:
    """An unpublished post, as it will look."""

    key: str
    speaker: str
    words: Words
    mentions: tuple[Mention, ...]
    is_secret: bool
    readers: list[str]


def unpublished_posts(access: Access) -> list[UnpublishedPost]:
    if not (access.reader.is_gm and access.scene.has_unpublished_posts):
        return []
    return list(access.scene.unfiltered_unpublished.order_by("pk"))


def as_new_post(post: UnpublishedPost) -> NewPost:
    return NewPost(
        words=Words(split(post.body), Html(post.notes)),
        speaker=post.speaker,
        new_speaker=post.new_speaker,
        reach=Reach(post.reach),
        recipients=post.recipients.split(),
        sources=post.sources.split(),
        widened_to=post.widened_to,
    )


def waiting_posts(access: Access) -> list[WaitingPost]:
    if not (posts := unpublished_posts(access)):
        return []
    reader, finder = access.reader, MentionFinder(access.reader.campaign, access.reader)
    names = dict(reader.campaign.memberships.values_list("key", "name"))
    names |= {one.key: reader.name_of(one) for one in reader.campaign.characters.all()}
    narrator = reader.member.name if access.scene.out_of_character else _("Director")
    return [
        WaitingPost(
            key=post.key,
            speaker=post.new_speaker or names.get(post.speaker, narrator),
            words=as_new_post(post).words,
            mentions=finder.find(post.body + post.notes),
            is_secret=post.reach != Reach.EVERYONE,
            readers=[names[key] for key in post.recipients.split() if key in names],
        )
        for post in posts
    ]
