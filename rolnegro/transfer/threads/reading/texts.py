"""A thread as the text of its pages."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from django.utils.translation import gettext as _

from rolnegro.transfer.threads.reading import marks
from rolnegro.transfer.threads.reading.footers import footer_start
from rolnegro.transfer.threads.reading.posts import add_post
from rolnegro.transfer.threads.reading.values import Line, Thread


def lines_of(text: str) -> Iterable[Line]:
    """A text's lines, stripped, with only the first of several blank ones."""
    last = ""
    for number, raw in enumerate(text.split("\n"), 1):
        if (line := raw.strip()) or last:
            yield Line(number, line)
        last = line


def read_lines(lines: Iterable[Line], *, is_spaced: bool = False) -> list[Thread]:
    """One thread for each page, since several may be pasted one after another.

    A blank line after a date means that the post has no name, unless the text `is_spaced` with one after every line.
    """
    pages: list[list[Line]] = [[]]
    for line in lines:
        if marks.PAGE_TOP.fullmatch(line.text):
            pages.append([])
        if not marks.LOADING.fullmatch(line.text):
            pages[-1].append(line)
    return [_page(page, is_spaced=is_spaced or _is_spaced(page)) for page in pages]


def _is_spaced(lines: list[Line]) -> bool:
    """Whether a blank line follows every line, as a word processor leaves it.

    The site puts none between the editor's line and the date.
    """
    touching = any(one.text and following.text for one, following in pairwise(lines))
    return not touching and any(marks.EDITOR.fullmatch(line.text) for line in lines)


def _page(lines: list[Line], *, is_spaced: bool) -> Thread:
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
    left_out = _read_top(thread, [line for line in top if line.text])
    above = {line.text for line in left_out}
    for number, (date, under) in enumerate(posts, 1):
        # Pages that were copied without their heading are parted only by their footers.
        if number == len(posts) or any(marks.PAGE_END.fullmatch(line.text) for line in under):
            _cut_footer(thread, under, above)
        add_post(thread, date, under, is_named=is_spaced or bool(under and under[0].text))
    return thread


def _starts_a_post(text: str, *, is_announced: bool) -> bool:
    """Whether a line is a post's date. A story can hold one too, so an odd one counts only after the editor's line."""
    found = marks.DATE.fullmatch(text)
    return found is not None and (is_announced or ("," in found[4] and marks.moment(text) is not None))


def _read_top(thread: Thread, lines: list[Line]) -> list[Line]:
    """Takes the scene's title, which follows the site's heading and the game's. Gives the other lines."""
    if lines and marks.PAGE_TOP.fullmatch(lines[0].text):
        thread.title = lines[:3][-1].text if len(lines) > 1 else ""
        lines = lines[3:]
    for line in lines:
        thread.remark(line, _("This comes before the first post of its page, and is left out."))
    return lines


def _cut_footer(thread: Thread, lines: list[Line], above: Collection[str]) -> None:
    start = footer_start(lines, above)
    for line in lines[start:]:
        if line.text:
            thread.remark(line, _("This comes after the last post of its page, and is left out."))
    del lines[start:]
