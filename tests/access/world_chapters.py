"""A chapter whose recap is for every player, one that only Greta saw, and an open one that nobody has seen."""

from rolnegro.chapters.actions import Recap, begin_chapter, close_chapter, edit_chapter
from rolnegro.chapters.models import RecapReaders
from tests.access.roles import GM


def chapters(w):
    for name, scenes, readers in (
        ("told_chapter", [], RecapReaders.PLAYERS),
        ("cellar_chapter", ["cellar"], RecapReaders.WITNESSES),
        ("attic_chapter", ["attic"], RecapReaders.TABLE),
    ):
        title, recap = w.secret(f"{name}_title"), Recap(w.secret(f"{name}_recap"), readers)
        w.keys[name] = begin_chapter(w.by(GM), title, w.named(*scenes))
        (edit_chapter if name == "attic_chapter" else close_chapter)(w.by(GM), w.keys[name], title, recap)
