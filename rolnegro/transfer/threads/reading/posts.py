"""One post, from the lines under its date."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from html import escape
from itertools import groupby

from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.cleaning import cleaned
from rolnegro.common.richtext.plain import as_html
from rolnegro.transfer.threads.old_rolls import OldRoll
from rolnegro.transfer.threads.reading import marks
from rolnegro.transfer.threads.reading.rolls import rolls_in
from rolnegro.transfer.threads.reading.values import Line, OldPost, Thread

LONGEST_NAME = 80
LONGEST_POST = 100_000


def add_post(
    thread: Thread, date: Line, lines: Sequence[Line], source_id: str = "", *, is_named: bool = True
) -> None:
    if sum(len(line.text) for line in lines) > LONGEST_POST:
        message = _("The post at line %(line)d is longer than the limit of %(limit)d characters. Shorten it.")
        raise Refused(message % {"line": date.number, "limit": LONGEST_POST})
    author, gm_only, rest = _heading(lines, is_named=is_named)
    if not author:
        thread.remark(date, _("This post names no character."))
    if (written := marks.moment(date.text)) is None:
        thread.remark(
            date, _("This date is not understood. It is kept as text, in a post dated as the last.")
        )
        written = thread.posts[-1].written if thread.posts else datetime(marks.YEARS[0], 1, 1)  # noqa: DTZ001
        rest = [date, Line(date.number, ""), *rest]
    strays = [line for line in rest if marks.GM_ONLY.fullmatch(line.text)]
    for line in strays:
        thread.remark(
            line, _("This mark is out of its place. It is kept as text, and the post stays private.")
        )
    body, notes, rolls = _parts(thread, rest)
    words = _markup(body), _markup(notes)
    thread.posts.append(
        OldPost(author, written, gm_only, *words, rolls, bool(strays), source_id, date.number)
    )


def _heading(lines: Sequence[Line], *, is_named: bool) -> tuple[str, bool, Sequence[Line]]:
    author, gm_only = "", False
    for place, line in enumerate(lines):
        if not line.text:
            continue
        mark = marks.GM_ONLY.search(line.text)
        is_marked = mark is not None and mark.end() == len(line.text)
        name = line.text[: mark.start()] if mark and is_marked else line.text
        name = " ".join(marks.LOADING.sub("", name).split())
        is_no_name = len(name) > LONGEST_NAME or marks.opens_a_part(name)
        if name and (author or gm_only or not is_named or is_no_name):
            return author, gm_only, lines[place:]
        author, gm_only = author or name, gm_only or is_marked
    return author, gm_only, []


def _parts(thread: Thread, lines: Sequence[Line]) -> tuple[list[Line], list[Line], tuple[OldRoll, ...]]:
    body: list[Line] = []
    notes: list[Line] = []
    dice: list[Line] = []
    words, in_rolls, heading, announced = body, False, None, 0
    for line in lines:
        if found := marks.ROLLS.fullmatch(line.text):
            in_rolls, heading, announced = True, line, announced + int(found[1])
        elif marks.HIDDEN.fullmatch(line.text):
            in_rolls = True
            dice.append(line)
        elif marks.NOTES.fullmatch(line.text) and (in_rolls or words is body):
            in_rolls, words = False, notes
        elif not in_rolls or not (line.text or dice):
            words.append(line)
        elif marks.label_of(line.text):
            dice.append(line)
        elif line.text:
            if not marks.GM_ONLY.fullmatch(line.text):
                thread.remark(line, _("This line among the rolls is not understood. It is kept as text."))
            (dice or words).append(line)
    rolls = rolls_in([line.text for line in dice])
    if heading and len(rolls) != announced:
        message = _("Rolls announced: %(announced)d. Found: %(found)d. Nothing is rolled again.")
        thread.remark(heading, message % {"announced": announced, "found": len(rolls)})
    return body, notes, rolls


def _markup(lines: Sequence[Line]) -> str:
    if not any(line.markup for line in lines):
        return as_html("\n".join(line.text for line in lines))
    runs = ((quoted, _paragraphs(run)) for quoted, run in groupby(lines, lambda line: line.quoted))
    return cleaned(
        "".join(f"<blockquote>{run}</blockquote>" if quoted else run for quoted, run in runs if run)
    )


def _paragraphs(lines: Iterable[Line]) -> str:
    paragraphs = (run for has_text, run in groupby(lines, lambda line: bool(line.text)) if has_text)
    inner = ("<br>".join(line.markup or escape(line.text) for line in run) for run in paragraphs)
    return "".join(f"<p>{one}</p>" for one in inner)
