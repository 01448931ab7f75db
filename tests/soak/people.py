"""A person at a browser, who notes in the journal all that they send and see."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial

from rolnegro.common.forms.stories import RICH
from tests.play.table import GM
from tests.scenes.passages.writing import p
from tests.soak.browser import Unanswered
from tests.soak.journal import Sent

DOUBLE_CLICKS = 0.2
REFUSALS = {200, 404, 409, 422}  # A 200 asks to confirm, and a 404 is a form that play has left behind.
LONGEST_STALL = 4


class LostSignal(Exception):
    pass


def words(mark):
    """Short enough for any field, and found by the search that people make."""
    return f"Niebla {mark}"


class Person:
    def __init__(self, trial, site, journal, table, name):
        self.trial, self.journal, self.table, self.name = trial, journal, table, name
        self.member = table.members[name].pk
        self.browser = site.browser(table.members[name].user)
        self.random = random.Random(trial.random.random())
        self.scene = None
        self.is_sending = False
        self.stalls = 0  # The share of their transfers that stand still for a while.

    def everyone(self):
        return {one.pk for one in self.table.members.values()}

    def circle(self, *names):
        """The members who share a secret with these players: they, this person and the GM."""
        return {self.table.members[name].pk for name in (GM, self.name, *names)}

    def some_players(self):
        return self.random.sample(self.table.names, self.random.randint(0, 2))

    def open(self, route, *args, query=""):
        return self.visit(self.table.url(route, *args) + query)

    def visit(self, path, statuses=(200,)):
        page = self._noted(self.browser.get(path, self._stall("stalled pages")))
        self.trial.check(page.status in statuses, f"{page.status} from {path}")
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

    def send(self, what, form, *, leaves=(), readers=None, aside=None, **typed):
        """Fill in a form and send it. If it takes words, it gets some for `readers`: by default, the table.

        An `aside` adds a passage. It has the keys of the characters that it names, and its readers.
        """
        marks = []
        if "body" in form.values:
            marks.append(self.journal.new_mark(readers or self.everyone()))
            typed["body"] = f"La niebla sube desde el puerto, {marks[0]} y el perro calla."
        if aside:
            marks.append(self.journal.new_mark(aside[1]))
            typed["body"] = (
                RICH + p(typed["body"]) + f'<aside data-for="{aside[0]}">{p(words(marks[1]))}</aside>'
            )
        sent = Sent(what, self.member, replace(form, values=form.values | typed), tuple(marks), leaves)
        self.journal.sent.append(sent)
        self.is_sending = True
        try:
            self.deliver(sent, twice=self.random.random() < DOUBLE_CLICKS)
        except Unanswered:
            self.journal.unanswered.append((self, sent))
            raise
        finally:
            self.is_sending = False

    def lose_signal(self):
        """A post stands still before its last byte, and never ends. Nobody may ever be shown it."""

        def cut():
            time.sleep(self.random.uniform(0, LONGEST_STALL))
            raise LostSignal

        form = self.scene.form("/post/")
        # The words come last, so that what did arrive would make a valid post.
        values = {name: value for name, value in form.values.items() if name != "body"} | {"last_seen": ""}
        with suppress(LostSignal):
            body = f"{words(self.journal.new_mark(set()))}..."
            self.browser.submit(replace(form, values=values), midway=cut, body=body)
        self.trial.count("forms cut off")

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
        stall = self._stall("stalled forms")
        answer = self._noted(self.browser.submit(sent.form, midway=stall and partial(time.sleep, stall)))
        self.trial.check(answer.status in {302, *REFUSALS}, f"{answer.status} from {answer.path}")
        if answer.status == 302:
            sent.acknowledged = True
            # Words that answer a prompt may be held back, replaced or undone.
            for mark in sent.marks if sent.leaves else ():
                for reader in self.journal.readers[mark]:
                    self.journal.due[reader].append(mark)
        return answer

    def _stall(self, what):
        """The seconds for which the next transfer stands still."""
        if self.random.random() >= self.stalls:
            return 0
        self.trial.count(what)
        return self.random.uniform(1, LONGEST_STALL)

    def _noted(self, page):
        self.journal.note_page(self.member, page)
        return page
