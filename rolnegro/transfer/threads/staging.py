"""Imported posts gather in a scene that nobody can open, until `unstaging.py` brings them out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction

from rolnegro.campaigns.models import Action
from rolnegro.campaigns.write_path import Act, action, lock
from rolnegro.characters.models import Character, Reach
from rolnegro.common.folding import folded
from rolnegro.common.outages.batches import each_batch
from rolnegro.scenes.models import Aside, Post, PostWords, Scene, Voice
from rolnegro.scenes.posts.batch_weight import POST_LETTERS
from rolnegro.scenes.posts.mentions import note_mentions
from rolnegro.scenes.word_index.entries import entry
from rolnegro.transfer.threads.models import Origin
from rolnegro.transfer.threads.reading.values import OldPost
from rolnegro.transfer.threads.storing import origin_fields, stored_hidden_rolls, stored_shown_rolls


@dataclass(frozen=True)
class StagingScene:
    """The hidden scene of an import under way. `speakers` has the characters that exist already, by folded name."""

    scene: Scene
    action: Action
    speakers: Mapping[str, Character]


@action("thread.stage", gm_only=True)
def open_staging_scene(act: Act, job_key: str) -> str:
    return Scene.objects.create(campaign=act.campaign, staged_by=job_key).key


def write_batch(staged: StagingScene, batch: Sequence[tuple[OldPost, datetime]]) -> list[Post]:
    """Stores posts as part of the action that opened the scene. The rows are made ready before the lock is taken."""
    opened = staged.action
    address = {"action": opened, "sequence": opened.sequence, "author_id": opened.actor_id, "reach": Reach.GM}
    posts, origins, words, asides = [], [], [], []
    for old, moment in batch:
        speaker = staged.speakers.get(folded(old.author))
        post = Post(
            scene=staged.scene,
            voice=Voice.CHARACTER if speaker else Voice.DIRECTOR,
            character=speaker,
            body=old.body,
            notes=old.notes,
            stored_notice=stored_shown_rolls(old),
            posted_at=moment,
            imported=True,
            changed=opened.sequence,
            **address,
        )
        posts.append(post)
        origins.append(Origin(post=post, **origin_fields(old)))
        if (indexed := entry(opened.campaign_id, old.body, old.notes))["terms"]:
            words.append(PostWords(post=post, **indexed))
        if secret := stored_hidden_rolls(old):
            asides.append(Aside(post=post, stored_secret=secret, **address))
    note_mentions(opened.campaign, posts)
    with transaction.atomic():
        lock(opened.campaign_id)
        Post.unfiltered.bulk_create(posts)
        Origin.objects.bulk_create(origins)
        PostWords.objects.bulk_create(words)
        Aside.unfiltered.bulk_create(asides)
    return posts


def size_of(posts: Iterable[OldPost | Post]) -> int:
    """What imported posts count in their GM's quota, in bytes."""
    return sum(len((post.body + post.notes).encode()) for post in posts)


def remove(job_key: str) -> None:
    for scene in Scene.objects.filter(staged_by=job_key):
        for batch in each_batch(scene.unfiltered_posts.all(), POST_LETTERS):
            with transaction.atomic():
                Aside.unfiltered.filter(post__in=batch).delete()
                batch.delete()
        scene.delete()
