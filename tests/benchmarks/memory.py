"""The memory of a server and all its processes, at rest and at its heaviest work."""

import re
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

from django.conf import settings
from django.core.files.base import ContentFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.benchmarks import report
from tests.benchmarks.prose import POSTS, prose
from tests.benchmarks.report import NONE, at_most, figure
from tests.benchmarks.targets import AT_MOST_MB, AT_REST_MB, MOVING_MB
from tests.benchmarks.timing import LARGER
from tests.benchmarks.visitors import CSRF_TOKEN, OverHttp, WrongAnswer
from tests.benchmarks.works import Works
from tests.images.largest import LARGEST
from tests.processes import family, megabytes

LONGEST_JOB = 900
IMAGES = ("50 megapixels of JPEG, from a phone", "52 megapixels of transparent PNG", "50 megapixels of HEIC")


def measure(bench):
    site = bench.sites.get(LARGER, bench.usual)
    # A page of memory shared with another server would count for less.
    for server in {*bench.sites.values(), *bench.peers.values()} - {site}:
        server.stop()
    if not settings.configured:
        settings.configure()  # To encode an upload, Django asks its settings for the charset.
    site.works = Works(site.folder, OverHttp(site.port))
    site.works.last_page()
    (pss, rss), processes = megabytes(site.process.pid), len(family(site.process.pid))
    rows, peaks = [[f"At rest, {processes} processes", figure(pss), NONE, figure(rss), NONE]], []
    posts, archive = f"{POSTS * site.scale:,} posts", site.folder.with_suffix(".zip")
    for title, job, added in (
        (f"Exporting {posts}", partial(_export, site, archive), MOVING_MB),
        (f"Importing {posts}", partial(_import, site, archive), MOVING_MB),
        (f"The book of {posts}", partial(_book, site), MOVING_MB),
        *((f"An image: {name}", partial(_upload_image, site, LARGEST[name]()), None) for name in IMAGES),
    ):
        start = time.monotonic()
        most_pss, most_rss = _peak(site, job)
        peaks.append(most_pss)
        seconds = figure(time.monotonic() - start)
        rows.append([title, figure(most_pss), at_most(most_pss - pss, added), figure(most_rss), seconds])
    report.table("Memory, in MB", ["Work", "PSS", "Above rest", "Summed RSS", "Seconds"], rows)
    report.headline("Memory at rest", at_most(pss, AT_REST_MB, " MB"))
    report.headline("Memory at most", at_most(max(peaks), AT_MOST_MB, " MB"))


def _peak(site, job):
    samples = []
    with ThreadPoolExecutor(1) as pool:
        work = pool.submit(job)
        while not work.done():
            samples.append(megabytes(site.process.pid))
            time.sleep(0.05)
        work.result()
    return max(sample[0] for sample in samples), max(sample[1] for sample in samples)


def _export(site, archive):
    archive.write_bytes(_product(site, site.works.places["export_campaign"], {}))


def _book(site):
    book = ZipFile(BytesIO(_product(site, site.works.places["book"], {"eyes": "own", "dice": "on"})))
    if not any(prose(0)[:200].encode() in book.read(name) for name in book.namelist()):
        raise WrongAnswer("The book lacks the first post.")


def _product(site, path, form):
    gm = site.works.gm
    link = _await_link(gm, gm.submit(path, form).location, r'href="(/tasks/\w+/file/)"')
    with build_opener(ProxyHandler({})).open(Request(site.origin + link, headers=gm.headers)) as download:
        return download.read()


def _upload(member, path, content):
    form = {"form_key": secrets.token_hex(8), "file": ContentFile(content, "file")}
    headers = member.headers | {"X-CSRFToken": CSRF_TOKEN, "Content-Type": MULTIPART_CONTENT}
    return member.transport("POST", path, encode_multipart(BOUNDARY, form), headers)


def _upload_image(site, content):
    _upload(site.works.gm, site.works.places["upload_image"], content).with_status(200)


def _import(site, archive):
    gm = site.works.gm
    job = _upload(gm, "/import/", archive.read_bytes()).with_status(302)
    campaign = _await_link(gm, job.location, r'href="(/c/\w+/)')
    scenes = set(re.findall(r'href="(/c/\w+/scenes/\w+/)', gm.get(campaign).text))
    opening = "+".join(prose(POSTS * site.scale // 2).split()[:4])
    found = gm.get(f"{campaign}search/?q={opening}")
    found.require(
        any(f"{scene}?from=" in found.text for scene in scenes), "a post from the middle of the scene"
    )


def _await_link(member, path, pattern):
    deadline = time.monotonic() + LONGEST_JOB
    while True:
        page = member.get(path).with_status(200)
        if link := re.search(pattern, page.text):
            return link[1]
        page.require("data-poll" in page.text and time.monotonic() < deadline, "the job to be under way")
        time.sleep(0.5)
