"""Uploads and downloads that stand still, straight to the server and behind Caddy, while a GM goes on playing."""

import os
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

from django.db import connection
from django.urls import reverse

from rolnegro.hosting.network.gateway import STALL_TIMEOUT
from rolnegro.scenes.models import Post
from tests.play.table import Table
from tests.processes import family
from tests.soak import gauge
from tests.soak.browser import Browser, Unanswered, narrow_connection
from tests.soak.limits_desk import MEGABYTE, Desk, finished

STALLED = 200
"""By each way in: half are downloads, and half of the uploads are from strangers."""
MOST_MEMORY = 400
MOST_CONNECTIONS = 7
"""To PostgreSQL, as docs/hosts/many-servers.md promises for one worker and the clock."""
PLAIN = "application/x-www-form-urlencoded"
CADDYFILE = """
{
    admin off
}
http://127.0.0.1:%d {
    bind 127.0.0.1
    reverse_proxy 127.0.0.1:%d
}
"""


def run(trial):
    site = trial.site()
    desk = Desk(trial, site, Table())
    site.start()
    download = large_download(desk)
    ports = [site.port, *behind_caddy(trial, site)]
    with gauge.watching(site) as peak:
        for port in ports:
            cut_forms(desk, port)
            stall(desk, port, download)
        held = open_files(site)
        trial.check(held["downloads"] == len(ports) * STALLED // 2, f"Not every download stalled: {held}")
        trial.check(held["bodies"] == len(ports) * STALLED // 4, f"Not just the members' are on disk: {held}")
        for port in ports:
            play(desk, port)
        deadline = time.monotonic() + STALL_TIMEOUT + 60
        while any((held := open_files(site)).values()) and time.monotonic() < deadline:
            time.sleep(1)
    trial.check(not any(held.values()), f"Never dropped: {held}")
    trial.check(not Post.unfiltered.filter(body__contains="Cortado").exists(), "Part of a form was posted")
    trial.count("MB at most", peak.megabytes)
    trial.check(peak.megabytes <= MOST_MEMORY, f"The server took {peak.megabytes} MB")
    trial.check("Traceback" not in site.output, f"The server logged:\n{site.output[-2000:]}")
    play(desk, site.port)
    if site.cluster:
        count_connections(trial)


def large_download(desk):
    job = finished(desk.sender(desk.table.url("export_campaign"), having="form_key")())
    (desk.site.data / "uploads" / job.product.name).write_bytes(bytes(50 * MEGABYTE))
    address = reverse("job_file", args=[job.key])
    desk.trial.check(len(desk.browser.get(address).body) == 50 * MEGABYTE, "A download was not whole")
    return address


def behind_caddy(trial, site):
    """Its port, if it is installed."""
    if not shutil.which("caddy"):
        trial.count("proxy not tried, for want of Caddy")
        return []
    port, file = trial.port(2), trial.folder / "Caddyfile"
    file.write_text(CADDYFILE % (port, site.port))
    log = trial.enter_context((trial.folder / "caddy.log").open("w"))
    homes = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(trial.folder))
    caddy = subprocess.Popen(["caddy", "run", "--config", file], env=os.environ | homes, stderr=log)
    trial.enter_context(caddy)
    trial.callback(caddy.kill)
    for _ in range(200):
        with suppress(Unanswered):
            Browser(port).get("/healthz")
            return [port]
        time.sleep(0.1)
    raise AssertionError("Caddy never answered")


def begin(desk, port, line, headers, body=b""):
    """Sends this much of a request, and reads nothing."""
    caller = desk.trial.enter_context(narrow_connection(port, 30))
    lines = [f"{line} HTTP/1.1", f"Host: 127.0.0.1:{port}", *(f"{k}: {v}" for k, v in headers.items())]
    with suppress(ConnectionError):  # Strangers are refused once their share of the memory is taken.
        caller.sendall("\r\n".join([*lines, "", ""]).encode() + body)
    return caller


def cookie(desk):
    return {"Cookie": "; ".join(f"{name}={value}" for name, value in desk.browser.cookies.items())}


def post_form(desk, text):
    """Its address, and a body in which the text comes last: any start of it would make a valid post."""
    form = desk.browser.get(desk.table.url("scene", desk.table.scene)).form(having="notes")
    fields = {name: value for name, value in form.values.items() if name != "body"} | {"body": text}
    return f"POST {form.action}", urlencode(fields, doseq=True).encode()


def cut_forms(desk, port):
    line, body = post_form(desk, "Cortado. " * 1000)
    half, headers = body[:5000], cookie(desk) | {"Content-Type": PLAIN}
    for framing, sent in [
        ({"Content-Length": len(body)}, half),
        ({"Transfer-Encoding": "chunked"}, b"%x\r\n%s\r\n" % (len(half), half)),
    ]:
        begin(desk, port, line, headers | framing, sent).close()
        desk.trial.count("forms cut off")


def stall(desk, port, download):
    line, body = post_form(desk, "Cortado. " * 250_000)
    headers = {"Content-Type": PLAIN, "Content-Length": len(body)}
    for _ in range(STALLED // 4):
        begin(desk, port, line, headers, body[:-1])
        begin(desk, port, line, headers | cookie(desk), body[:-1])
        begin(desk, port, f"GET {download}", cookie(desk))
        begin(desk, port, f"GET {download}", cookie(desk))
    desk.trial.count("stalled transfers", STALLED)
    time.sleep(5)  # For the last downloads to fill their connections.


def play(desk, port):
    browser = Browser(port, timeout=5)
    browser.cookies = desk.browser.cookies
    for _ in range(10):
        form = browser.get(desk.table.url("scene", desk.table.scene)).form(having="notes")
        answers = browser.submit(form, body=f"Sigo {time.time()}."), browser.get("/healthz")
        desk.trial.check([answer.status for answer in answers] == [302, 200], "The site did not serve")
        desk.trial.count("posts")


def open_files(site):
    """The connections, downloads and bodies that the server holds."""
    targets = []
    for process in family(site.process.pid):
        for link in Path(f"/proc/{process}/fd").iterdir():
            with suppress(OSError):  # It has just been closed.
                targets.append(str(link.readlink()))
    rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    return {
        # A proxy keeps idle connections, which have nothing queued.
        "stuck connections": sum(
            row[1].endswith(f":{site.port:04X}") and not row[4].startswith("00000000") for row in rows
        ),
        "downloads": sum("/uploads/" in target for target in targets),
        "bodies": sum(
            target.startswith(f"{site.data}/") and target.endswith("(deleted)") for target in targets
        ),
    }


def count_connections(trial):
    """By now the server's threads have been idle for minutes, and then at work again."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        (held,) = cursor.fetchone()
    trial.count("connections to PostgreSQL", held)
    trial.check(held <= MOST_CONNECTIONS, f"The server holds {held} connections to PostgreSQL")
