"""Imported posts gather in a scene that nobody can open, and leave it all at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from zoneinfo import ZoneInfo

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
from rolnegro.scenes.models import Aside, Post, PostWords, Scene, Voice
from rolnegro.scenes.notices import NOTICE, SECRET
from rolnegro.scenes.old_rolls import OldRolls
from rolnegro.scenes.search.entries import entry
from rolnegro.threads import queries
from rolnegro.threads.models import Origin
from rolnegro.threads.reading.repeats import fingerprint
from rolnegro.threads.reading.values import OldPost

BATCH = 200


@dataclass(frozen=True)
class Stage:
    """`speakers` has the characters that exist already, by folded name."""

    scene: Scene
    action: Action
    zone: ZoneInfo
    speakers: Mapping[str, Character]


@action("thread.stage", gm_only=True)
def open_stage(act: Act, job_key: str) -> str:
    return Scene.objects.create(campaign=act.campaign, staged_by=job_key).key


def write_batch(stage: Stage, batch: Sequence[OldPost]) -> list[Post]:
    """It continues the action that opened the stage. The rows are made ready before the lock is taken."""
    opened = stage.action
    address = {"action": opened, "sequence": opened.sequence, "author_id": opened.actor_id, "reach": Reach.GM}
    posts, origins, words, asides = [], [], [], []
    for old in batch:
        speaker = stage.speakers.get(folded(old.author))
        shown, hidden = (tuple(one for one in old.rolls if one.hidden is which) for which in (False, True))
        post = Post(
            scene=stage.scene,
            voice=Voice.CHARACTER if speaker else Voice.DIRECTOR,
            character=speaker,
            body=old.body,
            notes=old.notes,
            stored_notice=NOTICE.dump(OldRolls(shown)) if shown else None,
            posted_at=old.written.replace(tzinfo=stage.zone),
            imported=True,
            changed=opened.sequence,
            **address,
        )
        posts.append(post)
        origins.append(
            Origin(
                post=post, fingerprint=fingerprint(old), source_id=old.source_id, private=old.stays_private
            )
        )
        if (indexed := entry(opened.campaign_id, old.body, old.notes))["terms"]:
            words.append(PostWords(post=post, **indexed))
        if hidden:
            asides.append(Aside(post=post, stored_secret=SECRET.dump(OldRolls(hidden)), **address))
    with transaction.atomic():
        lock(opened.campaign_id)
        Post.objects.bulk_create(posts)
        Origin.objects.bulk_create(origins)
        PostWords.objects.bulk_create(words)
        Aside.objects.bulk_create(asides)
    return posts


@action("thread.import", gm_only=True)
def publish(
    act: Act, staged: Scene, *, into: str, title: str, newcomers: Mapping[str, Sequence[int]], known: int
) -> str:
    """Into the scene with that key, or else a new one. `newcomers` has the posts of each character to be made.

    `known` is how many imported posts the campaign had when this import looked for repeats.
    """
    if queries.origins(act.campaign).count() != known:
        raise Refused(_("Another import ended meanwhile, so this one changed nothing. Try again."))
    for name, ids in newcomers.items():
        character = create_character(act, name=name, status=Character.Status.APPROVED)
        for start in range(0, len(ids), BATCH):
            spoken = Post.objects.filter(pk__in=ids[start : start + BATCH])
            spoken.update(character=character, voice=Voice.CHARACTER)
    if not into:
        Scene.objects.filter(pk=staged.pk).update(title=title, staged_by="")
        return staged.key
    staged.posts.update(scene=access.to_scene(Reader(act.actor), into).scene, changed=act.sequence)
    Scene.objects.filter(pk=staged.pk).delete()
    return into


def remove(job_key: str) -> None:
    """In short transactions too."""
    for scene in Scene.objects.filter(staged_by=job_key):
        while ids := list(scene.posts.values_list("pk", flat=True)[:BATCH]):
            with transaction.atomic():
                Aside.objects.filter(post__in=ids).delete()
                Post.objects.filter(pk__in=ids).delete()
        scene.delete()
