"""A small table on a serving site, and what must hold for it during an outage and after it."""

import json
import time
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import urlencode

from django.conf import settings
from django.db import connections
from django.utils import timezone

from rolnegro.common.keys import new_key
from rolnegro.jobs.models import Job
from rolnegro.scenes.models import Post, Unread
from tests.play.table import GM, Table
from tests.processes import family
from tests.soak.forms import Form

CLOCK_PATIENCE = 60


@dataclass
class Unsent:
    words: str
    form: Form


class Watched:
    def __init__(self, trial, site):
        self.trial, self.site, self.table = trial, site, Table()
        self.writer, self.reader = (site.browser(self.table.members[who].user) for who in self.table.names)
        self.scene = self.table.url("scene", self.table.scene)
        site.start()
        self.clock_works("the start")
        self.processes = family(self.site.process.pid)

    def before(self, outage):
        """Leaves an open page, a post that the reader has not seen, and a notice that waits for them."""
        self.outage, self.log_from = outage, len(self.site.output)
        self.poll = self.reader.get(self.scene).poll_address
        self.composer = self.writer.get(self.scene).form(self.table.url("new_post", self.table.scene))
        self.news = self.words()
        self.check(self.post(self.news).status == 302, "a post failed beforehand")
        marking = self.reader.get(self.table.url("campaign")).form(having="upto")
        self.reader.submit(marking, upto="")
        self.check(self.unread().exists(), "the reader has no unread mark to clear")
        connections.close_all()

    def check(self, holds, fault):
        return self.trial.check(holds, f"{self.outage}: {fault}")

    def unread(self):
        return Unread.objects.filter(member=self.table.members[self.table.names[1]])

    def words(self, length=20):
        """They do not compress, so they take the room that they seem to."""
        return self.trial.random.randbytes(length // 2).hex()

    def post(self, words, files=None):
        return self.writer.submit(self.composer, files=files, body=words, form_key=new_key())

    def save_draft(self, words):
        fields = {"draft_key": "soak", "draft_at": time.time_ns() // 10**6, "form": self.composer.action}
        fields |= {"page": self.scene, "title": "Soak", "values": json.dumps({"body": [words]})}
        headers = {"Accept": "application/json", "Content-Type": "application/x-www-form-urlencoded"}
        headers["X-CSRFToken"] = self.writer.cookies[settings.CSRF_COOKIE_NAME]
        return self.writer.request("POST", self.table.url("draft_copies"), urlencode(fields), headers)

    def is_handed_back(self, page, words, cause):
        assert page.status == 503, f"{self.outage}: a post got {page.status}\n{self.site.output[-3000:]}"
        self.check(cause in page.text, f"the page does not say {cause!r}")
        self.check(f">{words}</textarea>" in page.text, "the page does not show the words")
        self.trial.count("forms handed back")
        return Unsent(words, page.form(having="body"))

    def draft_is_refused(self, cause, length=20):
        answer = self.save_draft(self.words(length))
        self.check(answer.status == 503 and cause in answer.text, f"an autosave got {answer.status}")

    def reading_goes_on(self):
        for page in (self.reader.poll(self.poll), self.reader.get(self.scene)):
            self.check(page.status == 200 and self.news in page.text, f"{page.path} got {page.status}")
        for path in ("/", self.table.url("campaign"), "/healthz"):
            self.check((status := self.reader.get(path).status) == 200, f"{path} got {status}")
        self.trial.count("pages read in an outage", 5)

    def reading_says(self, cause):
        page, poll = self.reader.get(self.scene), self.reader.poll(self.poll)
        self.check(page.status == 503 and cause in page.text, f"a page got {page.status}, without {cause!r}")
        self.check((poll.status, poll.text) == (503, ""), f"a poll got {poll.status}")

    def recovers(self, unsent, logged, files=None):
        """At the first request of each thread, in the same processes."""
        connections.close_all()
        self.check(not self.posts_with(unsent.words), "a post that was handed back was stored")
        answers = [self.writer.submit(unsent.form, files=files).status for _ in range(2)]
        self.check(answers == [302, 302], f"sending again got {answers}")
        self.check((times := self.posts_with(unsent.words)) == 1, f"sending twice posted {times} times")
        self.check(unsent.words in self.reader.poll(self.poll).text, "the open page did not catch up")
        self.check(self.save_draft("Sigo").status == 204, "autosaves did not resume")
        self.serves()
        self.check(not self.unread().exists(), "reading no longer clears marks")
        log = self.site.output[self.log_from :]
        self.check("Traceback" not in log, f"the log has a traceback:\n{log[-3000:]}")
        self.check(logged in self.site.output, f"the log never says {logged!r}")
        self.clock_works(self.outage)
        self.check(family(self.site.process.pid) == self.processes, "a process was replaced")
        self.trial.count("recoveries")

    def serves(self):
        statuses = {self.reader.get(self.scene).status for _ in range(20)}
        self.check(statuses == {200}, f"pages got {statuses} afterwards")

    def posts_with(self, words):
        return Post.unfiltered.filter(body__contains=words[:20]).count()

    def clock_works(self, after):
        """It sweeps away a task that ended long ago."""
        job = Job.objects.create(user=self.table.members[GM].user, form_key=new_key(), state=Job.State.DONE)
        old = Job.objects.filter(pk=job.pk)
        old.update(asked_at=timezone.now() - timedelta(days=30))
        deadline = time.monotonic() + CLOCK_PATIENCE
        while old.exists() and time.monotonic() < deadline:
            time.sleep(0.2)
        self.trial.check(not old.exists(), f"the clock did nothing after {after}")
