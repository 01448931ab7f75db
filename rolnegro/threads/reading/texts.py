"""A thread as the text of its pages."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from rolnegro.threads.reading import marks
from rolnegro.threads.reading.posts import add_post
from rolnegro.threads.reading.values import Line, Thread


def lines_of(text: str) -> Iterable[Line]:
    """Of several blank lines, only the first."""
    last = ""
    for number, raw in enumerate(text.split("\n"), 1):
        if (line := raw.strip()) or last:
            yield Line(number, line)
        last = line


def read_lines(lines: Iterable[Line]) -> list[Thread]:
    """One thread for each page, since several may be pasted one after another."""
    pages: list[list[Line]] = [[]]
    for line in lines:
        if marks.PAGE_TOP.fullmatch(line.text):
            pages.append([])
        pages[-1].append(line)
    return [_page(page) for page in pages]


def _page(lines: list[Line]) -> Thread:
    thread, top = Thread(), list[Line]()
    posts: list[tuple[Line, list[Line]]] = []
    under, editor = top, None
    for line in lines:
        if marks.EDITOR.fullmatch(line.text):
            editor = line
        elif _starts_a_post(line.text, is_announced=editor is not None):
            under, editor = [], None
            posts.append((line, under))
        else:
            if marks.DATE.fullmatch(line.text):
                thread.remark(line, _("This looks like a date, but starts no post. It is kept as text."))
            elif editor and line.text:
                thread.remark(line, _("A date was expected here. The line is kept as text."))
                editor = None
            under.append(line)
    _read_top(thread, [line for line in top if line.text])
    for date, under in posts:
        add_post(thread, date, under)
    return thread


def _starts_a_post(text: str, *, is_announced: bool) -> bool:
    """A story can hold a date too, so an odd one counts only after the editor's line."""
    found = marks.DATE.fullmatch(text)
    return found is not None and (is_announced or ("," in found[4] and marks.moment(text) is not None))


def _read_top(thread: Thread, lines: list[Line]) -> None:
    """A page starts with the site's heading, the game and the scene."""
    if lines and marks.PAGE_TOP.fullmatch(lines[0].text):
        thread.title = lines[:3][-1].text if len(lines) > 1 else ""
        lines = lines[3:]
    for line in lines:
        thread.remark(line, _("This comes before the first post of its page, and is left out."))
