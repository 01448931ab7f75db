"""What people sent and were shown, kept apart from the server so that its data can be checked against it."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count

from django.test import RequestFactory

from rolnegro.campaigns.submitting import form_key
from tests.play.pages import posts_on
from tests.soak.forms import Form

WHO_CHOSE_WHAT = r'class="(option__detail|vote__number)"'


@dataclass
class Sent:
    """One filled-in form, however often it is sent. Its action must leave rows of each model in `leaves`,
    and then its `marks` in a post.
    """

    what: str
    member: int
    form: Form
    marks: tuple = ()
    leaves: tuple = ()
    acknowledged: bool = False

    @property
    def key(self):
        return form_key(RequestFactory().post(self.form.action, self.form.values))


@dataclass(frozen=True)
class View:
    """The end of a scene as a member saw it, having asked once these `due` marks were acknowledged."""

    member: int
    due: tuple
    posts: list
    marks: set


def marks_in(text):
    return re.findall(r"\bmarca\d+x\b", text)


@dataclass
class Journal:
    """Each text holds a mark of its own. `readers` has the members whom its writer meant to read it."""

    sent: list = field(default_factory=list)
    unanswered: list = field(default_factory=list)
    views: list = field(default_factory=list)
    errors: list = field(default_factory=list)
    readers: dict = field(default_factory=dict)
    secret_votes: set = field(default_factory=set)  # The marks of their questions.
    leaks: list = field(default_factory=list)
    due: dict = field(default_factory=lambda: defaultdict(list))
    numbers: count = field(default_factory=count)
    since: dict = field(default_factory=dict)  # The last sequence of each campaign before play began.

    def new_mark(self, readers):
        """The set is kept, and not copied. Whoever passes a secret on adds to it before sending the form."""
        mark = f"marca{next(self.numbers)}x"
        self.readers[mark] = readers
        return mark

    def note_page(self, member, page):
        for mark in set(marks_in(page.text)):
            if member not in self.readers[mark]:
                self.leaks.append(f"{page.path} showed {member} {mark}, which was for {self.readers[mark]}")
        for board in re.findall(r'<section id="vote-.*?</section>', page.text, re.DOTALL):
            if self.secret_votes.intersection(marks_in(board)) and re.search(WHO_CHOSE_WHAT, board):
                self.leaks.append(f"{page.path} showed {member} how a secret vote stands")
        if page.status >= 500:
            self.errors.append(f"{page.status} from {page.path}")

    def note_view(self, member, due, page):
        self.views.append(View(member, due, posts_on(page), set(marks_in(page.text))))
