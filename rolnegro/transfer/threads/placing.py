"""Putting imported posts in their place among a scene's."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate, pairwise

from django.db.models import Expression, F, Min

from rolnegro.campaigns.write_path import locked_batch
from rolnegro.common.outages.batches import batches, with_rests
from rolnegro.scenes.models import Post, Scene
from rolnegro.scenes.posts.batch_weight import POST_LETTERS, TO_UPDATE

Dated = tuple[int, datetime]
"""A post's id and time."""


def merged_order(there: Sequence[Dated], copy: Sequence[Dated]) -> list[int]:
    """The ids of a scene's posts and a copy's, each in its own order.

    A new post goes by its neighbours in the copy, and then by its time. Within one minute, a copy that began
    earlier is an earlier page, and goes first.
    """
    places = {pk: place for place, (pk, _time) in enumerate(there)}
    # A scene may be out of order, so a post goes after the last that is earlier.
    times = list(accumulate((time.timestamp() for _pk, time in reversed(there)), min))[::-1]
    limits = list(accumulate((places.get(pk, len(there)) for pk, _time in reversed(copy)), min))[::-1]
    before, place = defaultdict(list), 0
    for (pk, time), limit in zip(copy, limits, strict=True):
        if pk in places:
            place = max(place, places[pk] + 1)
        else:
            search = bisect_right if time == copy[0][1] else bisect_left
            place = max(place, min(search(times, time.timestamp()), limit))
            before[place].append(pk)
    return [*(one for pk, at in places.items() for one in (*before[at], pk)), *before[len(there)]]


def arrange(scene: Scene, order: Sequence[int]) -> None:
    """Puts all of a scene's posts in this order.

    Those at the end whose ids rise stand at their ids, and the rest go below zero. No two of a campaign share a
    position, so a post can move to any scene. The scene is in order after each batch, because the first go down
    from the front, below every position in use, and the last from the back.
    """
    turns = [0, *(at for at in range(1, len(order)) if order[at] < order[at - 1])]
    everywhere = Post.unfiltered.filter(scene__campaign=scene.campaign_id)
    floor = everywhere.aggregate(lowest=Min("early_position", default=0))["lowest"]
    shifts: list[tuple[Sequence[int], Expression | None]] = []
    for run in reversed([order[start:end] for start, end in pairwise(turns)]):
        shift = floor - 1 - run[-1]
        shifts.append((run, F("pk") + shift))
        floor = run[0] + shift
    early = set(scene.unfiltered_posts.exclude(early_position=None).values_list("pk", flat=True))
    last = [pk for pk in reversed(order[turns[-1] :]) if pk in early]
    letters = dict(everywhere.values_list("pk", POST_LETTERS))
    steps = (
        (ids, position)
        for run, position in [*reversed(shifts), (last, None)]
        for ids in batches(run, lambda pk: letters.get(pk, 0), scale=TO_UPDATE)
    )
    for ids, position in with_rests(steps):
        with locked_batch(scene.campaign_id):
            Post.unfiltered.filter(pk__in=ids).update(early_position=position)
