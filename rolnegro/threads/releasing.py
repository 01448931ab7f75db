"""Letting characters read imported posts."""

from collections.abc import Collection
from datetime import datetime

from django.utils.translation import gettext as _

from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader, to_characters
from rolnegro.characters.models import Grant, Reach
from rolnegro.scenes import access
from rolnegro.scenes.models import Place
from rolnegro.threads import queries


@action("thread.release", gm_only=True)
def release(
    act: Act,
    scene_key: str,
    keys: Collection[str],
    first: datetime | None = None,
    last: datetime | None = None,
) -> str:
    """Adds these characters to the readers of the posts between two times, both included. Gives their number.

    It marks nothing as unread: the group has read it all before.
    """
    seat = access.to_scene(Reader(act.actor), scene_key)
    chosen = set(queries.characters(act.campaign).filter(key__in=keys))
    if not chosen or len(chosen) < len(set(keys)):
        raise Refused(_("Only approved characters can be in a scene."), field="readers")
    posts = queries.releasable(seat).exclude(reach=Reach.EVERYONE)
    posts = posts.filter(posted_at__gte=first) if first else posts
    posts = posts.filter(posted_at__lte=last) if last else posts
    if not (count := posts.count()):
        raise Refused(_("There is no post to release between those times."))
    for audience in set(posts.values_list("audience", flat=True).distinct()):
        had = {one.character for one in Grant.objects.filter(audience=audience).select_related("character")}
        if not chosen <= had:
            wider = to_characters(act, had | chosen)
            posts.filter(audience=audience).update(
                reach=wider.reach, audience=wider.audience, changed=act.sequence
            )
    # A stay that ended before the first action opens the scene, and witnesses nothing in it.
    placed = set(seat.scene.places.values_list("character", flat=True))
    Place.objects.bulk_create(
        Place(scene=seat.scene, character=one, reads_from=0, reads_until=0)
        for one in chosen
        if one.pk not in placed
    )
    return str(count)
