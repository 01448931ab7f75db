"""A person at a browser, who notes in the journal all that they send and see."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from tests.soak.browser import Unanswered
from tests.soak.journal import Sent

DOUBLE_CLICKS = 0.2
REFUSALS = {200, 404, 409, 422}  # A 200 asks to confirm, and a 404 is a form that play has left behind.


class Person:
    def __init__(self, trial, site, journal, table, name):
        self.trial, self.journal, self.table, self.name = trial, journal, table, name
        self.member = table.members[name].pk
        self.browser = site.browser(table.members[name].user)
        self.random = random.Random(trial.random.random())
        self.scene = None
        self.is_sending = False

    def open(self, route, *args, query=""):
        return self.visit(self.table.url(route, *args) + query)

    def visit(self, path):
        page = self._noted(self.browser.get(path))
        self.trial.check(page.status == 200, f"{page.status} from {path}")
        self.trial.count("pages")
        return page

    def read_scene(self):
        due = tuple(self.journal.due[self.member])
        self.scene = self.open("scene", self.table.scene)
        self.journal.note_view(self.member, due, self.scene)
        return self.scene

    def poll(self):
        """An answer that nothing is new vouches for the page that is open."""
        due = tuple(self.journal.due[self.member])
        answer = self._noted(self.browser.poll(self.scene.poll_address))
        self.trial.check(answer.status in (200, 204), f"{answer.status} from {answer.path}")
        self.trial.count("polls with news" if answer.status == 200 else "polls without news")
        if answer.status == 200:
            self.scene = answer
        self.journal.note_view(self.member, due, self.scene)

    def send(self, what, form, *, leaves=(), readers=None, **typed):
        """Fill in a form and send it. If it takes words, it gets some for `readers`: by default, the table."""
        mark = ""
        if "body" in form.values:
            mark = self.journal.new_mark(readers or [one.pk for one in self.table.members.values()])
            typed["body"] = f"La niebla sube desde el puerto, {mark} y el perro calla."
        sent = Sent(what, self.member, replace(form, values=form.values | typed), mark, leaves)
        self.journal.sent.append(sent)
        self.is_sending = True
        try:
            self.deliver(sent, twice=self.random.random() < DOUBLE_CLICKS)
        except Unanswered:
            self.journal.unanswered.append((self, sent))
            raise
        finally:
            self.is_sending = False

    def deliver(self, sent, *, twice=False):
        if twice:
            with ThreadPoolExecutor(2) as clicks:
                answer, _ = clicks.map(self._click, [sent, sent])
        else:
            answer = self._click(sent)
        if answer.status == 409 and "last_seen" in sent.form.values:
            # Others have posted meanwhile, and the writer goes ahead.
            sent.form.values["last_seen"] = ""
            self._click(sent)
        self.trial.count("double submits", twice and sent.acknowledged)
        self.trial.count("refusals", not sent.acknowledged)

    def _click(self, sent):
        answer = self._noted(self.browser.submit(sent.form))
        self.trial.check(answer.status in {302, *REFUSALS}, f"{answer.status} from {answer.path}")
        if answer.status == 302:
            sent.acknowledged = True
            # Words that answer a prompt may be held back, replaced or undone.
            for reader in self.journal.readers[sent.mark] if sent.mark and sent.leaves else ():
                self.journal.due[reader].append(sent.mark)
        return answer

    def _noted(self, page):
        self.journal.note_page(self.member, page)
        return page
