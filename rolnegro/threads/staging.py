"""Imported posts gather in a scene that nobody can open, and leave it all at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Action
from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, action, lock
from rolnegro.characters.audiences import Reader
from rolnegro.characters.creation import create_character
from rolnegro.characters.models import Character, Reach
from rolnegro.folding import folded
from rolnegro.scenes import access
from rolnegro.scenes.mentions import note_mentions
from rolnegro.scenes.models import Aside, Post, PostWords, Scene, Voice
from rolnegro.scenes.search.entries import entry
from rolnegro.threads import changes, placing, queries
from rolnegro.threads.models import Origin
from rolnegro.threads.reading.values import OldPost
from rolnegro.threads.storing import origin_fields, stored_hidden_rolls, stored_shown_rolls

BATCH = 200


@dataclass(frozen=True)
class Stage:
    """`speakers` has the characters that exist already, by folded name."""

    scene: Scene
    action: Action
    speakers: Mapping[str, Character]


@dataclass(frozen=True)
class Arrival:
    """What is left to do once the new posts are staged. Posts are named by their ids.

    `order` has all of the copy's, new or not. `newcomers` has those of each character to be made, and `reworded`
    those that take the copy's words. `known` is how many imported posts the campaign had when it was compared.
    """

    order: Sequence[placing.Dated]
    newcomers: Mapping[str, Sequence[int]]
    reworded: Mapping[int, OldPost]
    known: int


@action("thread.stage", gm_only=True)
def open_stage(act: Act, job_key: str) -> str:
    return Scene.objects.create(campaign=act.campaign, staged_by=job_key).key


def write_batch(stage: Stage, batch: Sequence[tuple[OldPost, datetime]]) -> list[Post]:
    """It continues the action that opened the stage. The rows are made ready before the lock is taken."""
    opened = stage.action
    address = {"action": opened, "sequence": opened.sequence, "author_id": opened.actor_id, "reach": Reach.GM}
    posts, origins, words, asides = [], [], [], []
    for old, moment in batch:
        speaker = stage.speakers.get(folded(old.author))
        post = Post(
            scene=stage.scene,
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
        Post.objects.bulk_create(posts)
        Origin.objects.bulk_create(origins)
        PostWords.objects.bulk_create(words)
        Aside.objects.bulk_create(asides)
    return posts


@action("thread.import", gm_only=True)
def publish(act: Act, staged: Scene, arrival: Arrival, *, into: str, title: str) -> str:
    """Into the scene with that key, or else a new one."""
    if queries.origins(act.campaign).count() != arrival.known:
        raise Refused(_("Another import ended meanwhile, so this one changed nothing. Try again."))
    for name, ids in arrival.newcomers.items():
        character = create_character(act, name=name, status=Character.Status.APPROVED)
        for start in range(0, len(ids), BATCH):
            spoken = Post.objects.filter(pk__in=ids[start : start + BATCH])
            spoken.update(character=character, voice=Voice.CHARACTER)
    for post_id, copy in arrival.reworded.items():
        changes.take(act, post_id, copy)
    if not into:
        Scene.objects.filter(pk=staged.pk).update(title=title, staged_by="")
        return staged.key
    _join(act, staged, access.to_scene(Reader(act.actor), into).scene, arrival.order)
    return into


def _join(act: Act, staged: Scene, scene: Scene, copy: Sequence[placing.Dated]) -> None:
    there = list(scene.posts.order_by("position").values_list("pk", "posted_at"))
    staged.posts.update(scene=scene, changed=act.sequence)
    Scene.objects.filter(pk=staged.pk).delete()
    here = set(scene.posts.values_list("pk", flat=True))
    placing.arrange(scene, placing.woven(there, [one for one in copy if one[0] in here]))


def remove(job_key: str) -> None:
    """In short transactions too."""
    for scene in Scene.objects.filter(staged_by=job_key):
        while ids := list(scene.posts.values_list("pk", flat=True)[:BATCH]):
            with transaction.atomic():
                Aside.objects.filter(post__in=ids).delete()
                Post.objects.filter(pk__in=ids).delete()
        scene.delete()
