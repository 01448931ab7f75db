"""The memory of the largest default server: after real use, and while it moves a campaign out and in."""

import sys
from concurrent.futures import ThreadPoolExecutor

from django.test import override_settings
from django.urls import reverse

from rolnegro.scenes.models import Post
from tests.benchmarks.big_table import FIGHTERS, PLAYERS, THUGS, BigTable
from tests.benchmarks.stories import fill
from tests.soak import gauge
from tests.soak.limits_desk import Desk, finished
from tests.soak.limits_files import picture
from tests.soak.limits_play import cool_down

WORKERS, POSTS, ROUNDS = 4, 50_000, 24
MOST, MOST_TO_MOVE = 250, 100


def run(trial):
    site = trial.site(ROLNEGRO_WORKERS=str(WORKERS))
    with override_settings(WRITES_PER_MINUTE=sys.maxsize):
        table = BigTable()
        pages = _play(table)
    cool_down()
    desk = Desk(trial, site, table)
    site.start()
    _use(desk, pages)
    used = gauge.memory(site)
    trial.count("MB after use", used.pss)
    trial.count("MB of summed RSS", used.rss)
    trial.check(used.pss <= MOST, f"The server takes {used.pss} MB")

    with gauge.watching(site) as exporting:
        exported = finished(desk.sender(table.url("export_campaign"), having="form_key")())
        archive = desk.browser.get(reverse("job_file", args=[exported.key])).body
    posts = Post.objects.count()
    with gauge.watching(site) as importing:
        send = desk.sender(reverse("import_campaign"), having="file")
        failure = finished(send(files={"file": ("partida.zip", archive)})).failure
    trial.check(Post.objects.count() == 2 * posts, f"The import fell short: {failure}")
    for what, peak in {"export": exporting, "import": importing}.items():
        trial.count(f"MB more to {what}", peak.pss - used.pss)
        trial.check(peak.pss - used.pss <= MOST_TO_MOVE, f"The {what} took {peak.pss - used.pss} MB more")


def _play(table):
    pages = [reverse("home"), table.url("panel"), table.url("members"), table.url("search") + "?q=niebla"]
    table.stage("El muelle", FIGHTERS)
    table.start_fight()
    pages += [table.url("scene", table.scene), table.url("combat_log", table.fight)]
    table.stage("La gasolinera", PLAYERS + THUGS)
    table.start_gunfight()
    pages += [table.url("scene", table.scene), table.url("combat_log", table.fight)]
    fill(table.stage("La saga", PLAYERS), table.authors, POSTS, recent=20)
    return [*pages, table.url("scene", table.scene)]


def _use(desk, pages):
    """Enough at once to reach every thread of every worker. Some posts bring a phone's photo."""
    photo, send = picture(4032, 3024, "JPEG"), desk.composer()

    def visit(number):
        statuses = {desk.browser.get(page).status for page in pages}
        files = {"file": ("foto.jpg", photo)} if number % 3 == 0 else None
        statuses.add(send(body=f"Llueve, {number}.", files=files).status)
        desk.trial.check(statuses == {200, 302}, f"A visit got {statuses}")

    with ThreadPoolExecutor(3 * WORKERS) as visitors:
        list(visitors.map(visit, range(ROUNDS)))
