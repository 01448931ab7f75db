"""Bringing staged posts out, in short transactions.

Only the GM reads them, and every step leaves a scene in order. So an import that is cut short here is a smaller
import: a second copy brings the rest, and it can be taken back.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, Submission, action, begin, lock, locked_batch
from rolnegro.characters.audiences import Reader
from rolnegro.characters.creation import create_character
from rolnegro.characters.models import Character
from rolnegro.common.outages.batches import batches, id_batches, with_rests
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.models import Post, Scene, Voice
from rolnegro.scenes.posts.batch_weight import POST_LETTERS, TO_UPDATE
from rolnegro.transfer.threads import changes, placing
from rolnegro.transfer.threads.reading.values import OldPost


@dataclass(frozen=True)
class StagedImport:
    """What is left to do once the new posts are staged. Posts are named by their ids.

    `order` has all of the copy's, new or not. `newcomers` has those of each character to be made, and `reworded`
    those that take the copy's words. `compared_at` is the campaign's sequence before it was compared with the copy.
    """

    order: Sequence[placing.Dated]
    newcomers: Mapping[str, Sequence[int]]
    reworded: Mapping[int, OldPost]
    compared_at: int


def unstage(sent: Submission, staged: Scene, rest: StagedImport, into: str) -> None:
    """Finishes an import, and moves its posts `into` the scene with that key.

    With none, they stay for `close_staging_scene` to show.
    """
    _begin(sent, rest.compared_at, into)
    begun = sent.member.actions.get(form_key=sent.form_key)
    act = Act(begun, staged.campaign, sent.member, sent.dice)
    _give_voices(act, staged, rest.newcomers)
    _reword(act, rest.reworded)
    if into:
        _join(act, staged, act.campaign.scenes.get(key=into), rest.order)


def close_staging_scene(staged: Scene, *, into: str, title: str) -> str:
    """Deletes the staging scene, or makes it a real one, under the lock. Gives the key of the scene with the posts."""
    row = Scene.objects.filter(pk=staged.pk)
    if into:
        row.delete()
    else:
        row.update(title=title, staged_by="")
    return into or staged.key


@action("thread.import", gm_only=True)
def _begin(act: Act, compared_at: int, into: str) -> None:
    since = act.campaign.actions.filter(sequence__gt=compared_at, sequence__lt=act.sequence)
    if since.filter(verb__in=["thread.import", "thread.take_back"]).exists():
        raise Refused(_("Another import ended meanwhile, so this one changed nothing. Try again."))
    if into:
        access_to_scene(Reader(act.actor), into)


def _give_voices(act: Act, staged: Scene, newcomers: Mapping[str, Sequence[int]]) -> None:
    letters = dict(staged.unfiltered_posts.values_list("pk", POST_LETTERS))
    for name, spoken in with_rests(newcomers.items()):
        with locked_batch(act.campaign.pk):
            character = create_character(act, name=name, status=Character.Status.APPROVED)
        for ids in with_rests(batches(spoken, letters.__getitem__, scale=TO_UPDATE)):
            Post.unfiltered.filter(pk__in=ids).update(character=character, voice=Voice.CHARACTER)


def _reword(act: Act, reworded: Mapping[int, OldPost]) -> None:
    """Gives posts the copy's words. Each batch is an action of its own, because players may be reading them."""
    for batch in with_rests(
        batches(reworded.items(), lambda pair: len(pair[1].body + pair[1].notes), scale=0.05)
    ):
        with transaction.atomic():
            step = begin(lock(act.campaign.pk), act.actor, "thread.reword", Submission(act.actor))
            for post_id, copy in batch:
                changes.take(step, post_id, copy)


def _join(act: Act, staged: Scene, scene: Scene, copy: Sequence[placing.Dated]) -> None:
    """Moves the staged posts into a scene. They take their positions while they are still out of sight."""
    there = list(scene.unfiltered_posts.order_by("position").values_list("pk", "posted_at"))
    here = set(Post.unfiltered.filter(scene__in=[scene, staged]).values_list("pk", flat=True))
    placing.arrange(scene, placing.merged_order(there, [one for one in copy if one[0] in here]))
    for ids in with_rests(
        id_batches(staged.unfiltered_posts.order_by("position"), POST_LETTERS, scale=TO_UPDATE)
    ):
        with locked_batch(act.campaign.pk):
            Post.unfiltered.filter(pk__in=ids).update(scene=scene, changed=act.sequence)
