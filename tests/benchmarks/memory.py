"""The memory of a server and all its processes, at rest and while it exports and imports the long campaign."""

import re
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, Request, build_opener

from django.conf import settings
from django.core.files.base import ContentFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.benchmarks import report
from tests.benchmarks.prose import POSTS, prose
from tests.benchmarks.report import NONE, at_most, figure
from tests.benchmarks.targets import MOVING_MB, SERVER_MB
from tests.benchmarks.visitors import CSRF_TOKEN
from tests.processes import family, megabytes

LONGEST_JOB = 900


def measure(site):
    settings.configure()  # To encode an upload, Django asks its settings for the charset.
    (pss, rss), processes = megabytes(site.process.pid), len(family(site.process.pid))
    rows = [
        [f"At rest after serving, {processes} processes", at_most(pss, SERVER_MB, " MB"), figure(rss), NONE]
    ]
    posts, archive = POSTS * site.scale, site.folder.with_suffix(".zip")
    for verb, job in (("exporting", _export), ("importing", _import)):
        start = time.monotonic()
        most_pss, most_rss = _peak(site, job, archive)
        added = at_most(most_pss - pss, MOVING_MB, " MB")
        seconds = figure(time.monotonic() - start)
        rows.append([f"Peak above that, {verb} {posts:,} posts", added, figure(most_rss - rss), seconds])
    report.table("Memory", ["Measure", "PSS", "Summed RSS, MB", "Seconds"], rows)


def _peak(site, job, archive):
    samples = []
    with ThreadPoolExecutor(1) as pool:
        work = pool.submit(job, site, archive)
        while not work.done():
            samples.append(megabytes(site.process.pid))
            time.sleep(0.05)
        work.result()
    return max(sample[0] for sample in samples), max(sample[1] for sample in samples)


def _export(site, archive):
    gm = site.works.gm
    job = gm.submit(f"/c/{site.works.campaign}/table/export/", {})
    link = _await_link(gm, job.location, r'href="(/tasks/\w+/file/)"')
    with build_opener(ProxyHandler({})).open(Request(site.origin + link, headers=gm.headers)) as download:
        archive.write_bytes(download.read())


def _import(site, archive):
    gm = site.works.gm
    form = {"form_key": secrets.token_hex(8), "file": ContentFile(archive.read_bytes(), archive.name)}
    headers = gm.headers | {"X-CSRFToken": CSRF_TOKEN, "Content-Type": MULTIPART_CONTENT}
    job = gm.transport("POST", "/import/", encode_multipart(BOUNDARY, form), headers).with_status(302)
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
