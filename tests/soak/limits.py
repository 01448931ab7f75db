"""Each limit, at it, just past it and far past it, against a server whose memory is capped."""

import resource
import sys

from django.test import override_settings

from tests.soak import gauge, limits_files, limits_images, limits_play
from tests.soak.limits_desk import MEGABYTE, Desk
from tests.systems.sombra.chases.table import ChaseTable

CAP = 700 * MEGABYTE
"""On each process's data, the stacks of its threads included."""
MOST_HELD = 500
"""MB that the whole server may hold at any moment."""
MOST_KEPT = 250
"""MB that the whole server may hold afterwards."""
STEPS = (
    limits_play.posts,
    limits_play.nesting,
    limits_play.dice,
    limits_images.sizes,
    limits_images.crowd,
    limits_files.threads,
    limits_files.sheets,
    limits_files.archives,
    limits_play.participants,
    limits_play.sign_ins,
    limits_play.writes,
)


def run(trial):
    site = trial.site()
    with override_settings(WRITES_PER_MINUTE=sys.maxsize):
        table = ChaseTable()
        while len(table.keys) < limits_play.CROWD:
            table.recruit(f"Figurante {len(table.keys)}")
    limits_play.cool_down()
    desk = Desk(trial, site, table)
    site.start({resource.RLIMIT_DATA: CAP})
    with gauge.watching(site) as peak:
        for step in STEPS:
            step(desk)
    kept = gauge.memory(site)
    trial.count("MB at most", peak.megabytes)
    trial.count("MB afterwards", kept)
    trial.check(peak.megabytes <= MOST_HELD, f"The server reached {peak.megabytes} MB")
    trial.check(kept <= MOST_KEPT, f"The server kept {kept} MB")
    trial.check("MemoryError" not in site.output, f"The server ran out of memory:\n{site.output[-2000:]}")
