"""Putting imported posts in their place among a scene's."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate, pairwise

from django.db.models import F, Min

from rolnegro.scenes.models import Post, Scene

BATCH = 500

Dated = tuple[int, datetime]
"""A post's id and time."""


def woven(there: Sequence[Dated], copy: Sequence[Dated]) -> list[int]:
    """The ids of both, each keeping its order. A new post goes by its neighbours in the copy, and then by its time.

    Within one minute, a copy that began earlier is an earlier page, and goes first.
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
    """Takes the ids of all its posts. Those at the end whose ids rise stand at their ids; the rest go below zero.

    No two of a campaign share a position, so a post can move to any scene.
    """
    turns = [at for at in range(1, len(order)) if order[at] < order[at - 1]]
    earlier = [order[start:end] for start, end in pairwise([0, *turns])]
    everywhere = Post.objects.filter(scene__campaign=scene.campaign_id)
    floor = everywhere.aggregate(lowest=Min("early_position", default=0))["lowest"]
    scene.posts.exclude(early_position=None).update(early_position=None)
    for run in reversed(earlier):
        shift = floor - 1 - run[-1]
        for start in range(0, len(run), BATCH):
            Post.objects.filter(pk__in=run[start : start + BATCH]).update(early_position=F("pk") + shift)
        floor = run[0] + shift
