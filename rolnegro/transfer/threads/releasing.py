"""Letting characters read imported posts."""

from collections.abc import Collection
from datetime import datetime
from functools import partial

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, Submission, earlier_result
from rolnegro.characters.audiences import Reader, to_characters
from rolnegro.characters.models import Grant, Reach
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.models import Place, Post, Scene
from rolnegro.scenes.queries import whole_cast
from rolnegro.transfer.threads import queries
from rolnegro.transfer.threads.batched_actions import act_in_batches


def would_open(scene: Scene) -> bool:
    """Whether a release to everyone opens the scene to all players: it never had a cast, nor a post for one."""
    has_had_a_cast = scene.places.exclude(reads_until=0).exists()
    has_posts_for_one = scene.unfiltered_posts.filter(imported=False, reach=Reach.EVERYONE).exists()
    return not (scene.open_to_members or has_had_a_cast or has_posts_for_one)


def release(
    sent: Submission,
    scene_key: str,
    keys: Collection[str],
    first: datetime | None = None,
    last: datetime | None = None,
    *,
    to_everyone: bool = False,
) -> str:
    """Adds these characters, or everyone in the scene, to the readers of the posts between two times, both included.

    It takes no reader away, and marks nothing as unread: the group has read it all before. Gives the number of posts.
    """
    if (earlier := earlier_result(sent)) is not None:
        return earlier
    access = access_to_scene(Reader(sent.member), scene_key)
    posts = queries.releasable(access).exclude(reach=Reach.EVERYONE)
    posts = posts.filter(posted_at__gte=first) if first else posts
    posts = posts.filter(posted_at__lte=last) if last else posts
    if not posts.exists():
        raise Refused(_("There is no post to release between those times."))
    widen = partial(_widen, scene_key=scene_key, keys=keys, to_everyone=to_everyone)
    return act_in_batches(sent, "thread.release", posts.order_by("position"), widen)


def _widen(
    act: Act, posts: QuerySet[Post], *, scene_key: str, keys: Collection[str], to_everyone: bool
) -> None:
    scene = access_to_scene(Reader(act.actor), scene_key).scene
    chosen = set(queries.characters(act.campaign).filter(key__in=keys))
    if len(chosen) < len(set(keys)):
        raise Refused(_("Only approved characters can be in a scene."), field="readers")
    if to_everyone and would_open(scene):
        scene.open_to_members = True
        scene.save(update_fields=["open_to_members"])
    cast = set(whole_cast(scene)) if to_everyone else set()
    for audience in set(posts.values_list("audience", flat=True).distinct()):
        had = {one.character for one in Grant.objects.filter(audience=audience).select_related("character")}
        these = posts.filter(audience=audience)
        if to_everyone and (scene.open_to_members or had | chosen <= cast):
            # As if they were posted now, so that it does not matter when each of the cast came in.
            these.update(reach=Reach.EVERYONE, audience=None, sequence=act.sequence, changed=act.sequence)
        elif not chosen | cast <= had:
            wider = to_characters(act, had | chosen | cast)
            these.update(reach=wider.reach, audience=wider.audience, changed=act.sequence)
    # A stay that ended before the first action opens the scene, and witnesses nothing in it.
    placed = set(scene.places.values_list("character", flat=True))
    Place.objects.bulk_create(
        Place(scene=scene, character=one, reads_from=0, reads_until=0)
        for one in chosen
        if one.pk not in placed
    )
