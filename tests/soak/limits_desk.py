"""A GM who sends too much to a server whose memory is capped, and what each refusal must be like."""

import html
import time
from dataclasses import dataclass

from django.apps import apps
from django.urls import reverse

from rolnegro.jobs.models import Job
from tests.play.pages import errors_on
from tests.play.table import GM

MEGABYTE = 1024 * 1024
SECONDS = 10
"""For a refusal, with its upload. Most take a fraction of one."""
JOB_SECONDS = 600
BOOKKEEPING = ("sessions", "jobs", "notifications", "accounts")


def finished(answer):
    """The job to whose page an answer leads, once the clock has done it."""
    assert answer.status == 302, f"No job was queued: {answer.status} {errors_on(answer)}"
    key, deadline = answer.location.split("/")[-2], time.monotonic() + JOB_SECONDS
    while not (job := Job.objects.get(key=key)).is_over:
        assert time.monotonic() < deadline, f"The job {job} never ended"
        time.sleep(0.2)
    return job


@dataclass
class Desk:
    trial: object
    site: object
    table: object

    def __post_init__(self):
        self.browser = self.site.browser(self.table.members[GM].user)

    def sender(self, path, having=None):
        """A function that sends this page's form, with some fields changed."""
        form = self.browser.get(path).form(having=having)
        return lambda **typed: self.browser.submit(form, **typed)

    def composer(self):
        return self.sender(self.table.url("scene", self.table.scene), having="notes")

    def archive(self):
        exported = finished(self.sender(self.table.url("export_campaign"), having="form_key")())
        return self.browser.get(reverse("job_file", args=[exported.key])).body

    def stored(self):
        models = [model for model in apps.get_models() if model._meta.app_label not in BOOKKEEPING]
        files = {path for path in self.site.data.glob("uploads/**/*") if path.is_file()}
        return {model.__name__: model._base_manager.count() for model in models if model._meta.managed}, files

    def accepted(self, what, answer, status=302):
        self.trial.count("accepted at the limit")
        self.trial.check(answer.status == status, f"{what}: {answer.status}, {errors_on(answer)[:200]}")

    def refused(self, what, send, naming, *, keeping=None, status=422, **typed):
        """`keeping` is a field, whose text must come back."""
        before, began = self.stored(), time.monotonic()
        answer = send(**typed)
        seconds, check = time.monotonic() - began, self.trial.check
        self.trial.count("refused")
        check(seconds < SECONDS, f"{what}: refused only after {seconds:.0f} s")
        check(answer.status == status, f"{what}: status {answer.status}")
        said = errors_on(answer)
        check(naming in said, f"{what}: {naming!r} is not in {said[:200]!r}")
        if keeping:
            words = typed[keeping].rpartition(">")[2]
            check(words in html.unescape(answer.text), f"{what}: the {keeping} was lost")
        check(self.stored() == before, f"{what}: something was stored")
        check(self.browser.get(reverse("healthz")).status == 200, f"{what}: the server is unwell")
