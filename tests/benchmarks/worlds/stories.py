"""Filling a scene with posts: the old ones in bulk, with the rows that writing them leaves, and the latest by hand."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from rolnegro.campaigns.models import Action, Membership
from rolnegro.campaigns.write_path import lock
from rolnegro.characters.models import Audience, Character, Grant, Reach
from rolnegro.common.keys import new_key
from rolnegro.notifications.models import Watermark
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.models import Post, PostWords, Scene, Voice
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.word_index.entries import entry
from tests.benchmarks.prose import SECRET_WORD, as_html, prose
from tests.factories import by

BATCH = 1000
BETWEEN_POSTS = timedelta(minutes=20)


@dataclass(frozen=True)
class Author:
    member: Membership
    character: Character | None = None


@dataclass(frozen=True)
class Line:
    author: Author
    text: str
    confidant: Character | None

    @property
    def reach(self):
        return Reach.NAMED if self.confidant else Reach.EVERYONE


def line(number, authors):
    """The authors are the GM, the measured player, and the rest.

    Every fifth post is private. The player may read one of those in four, and the others hold the secret word.
    """
    gm, player, *others = authors
    if number % 5 != 2:
        return Line(authors[number % len(authors)], prose(number), None)
    if number % 20 == 2:
        return Line(gm, prose(number), player.character)
    return Line(gm, prose(number, SECRET_WORD), others[number % len(others)].character)


def fill(scene_key, authors, count, *, recent):
    """The `recent` posts go through the real action, so they are unread and the clock has alerts to gather."""
    scene = Scene.objects.get(key=scene_key)
    for start in range(0, count - recent, BATCH):
        numbers = range(start, min(start + BATCH, count - recent))
        times = [timezone.now() - BETWEEN_POSTS * (count - number) for number in numbers]
        _insert(scene, [line(number, authors) for number in numbers], times)
    for number in range(count - recent, count):
        one = line(number, authors)
        speaker = one.author.character.key if one.author.character else ""
        recipients = [one.confidant.key] if one.confidant else []
        draft = NewPost(Words(one.text), speaker, reach=one.reach, recipients=recipients)
        write_post(by(one.author.member), scene_key, draft)


@transaction.atomic
def _insert(scene, lines, times):
    campaign = lock(scene.campaign_id)
    actions, posts, grants = [], [], []
    for one, at in zip(lines, times, strict=True):
        campaign.sequence += 1
        sequence, member, key = campaign.sequence, one.author.member, new_key()
        done = {"verb": "post.write", "form_key": new_key(), "result": key, "at": at}
        actions.append(Action(campaign=campaign, sequence=sequence, actor=member, **done))
        audience = Audience(campaign=campaign) if one.confidant else None
        if audience:
            grants.append(Grant(audience=audience, character=one.confidant, sequence=sequence))
        voice = Voice.CHARACTER if one.author.character else Voice.DIRECTOR
        said = {"voice": voice, "character": one.author.character, "body": as_html(one.text), "posted_at": at}
        addressed = {"author": member, "reach": one.reach, "audience": audience, "sequence": sequence}
        posts.append(Post(key=key, scene=scene, action=actions[-1], changed=sequence, **said, **addressed))
    Action.objects.bulk_create(actions)
    Audience.objects.bulk_create(grant.audience for grant in grants)
    Grant.objects.bulk_create(grants)
    Post.unfiltered.bulk_create(posts)
    PostWords.objects.bulk_create(PostWords(post=post, **entry(campaign.pk, post.body, "")) for post in posts)
    campaign.save(update_fields=["sequence"])
    Watermark.objects.update_or_create(campaign=campaign, defaults={"sequence": campaign.sequence})
