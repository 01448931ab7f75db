"""One post, from the lines under its date."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _

from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.cleaning import cleaned
from rolnegro.common.richtext.plain import as_html
from rolnegro.common.richtext.tables import MOST_CELLS, MOST_COLUMNS, has_too_large_tables
from rolnegro.transfer.threads.old_rolls import OldRoll
from rolnegro.transfer.threads.reading import marks
from rolnegro.transfer.threads.reading.blocks import TABLE_TAGS, markup_of
from rolnegro.transfer.threads.reading.rolls import rolls_in
from rolnegro.transfer.threads.reading.values import Line, OldPost, Thread

LONGEST_NAME = 80
LONGEST_POST = 100_000


def add_post(
    thread: Thread, date: Line, lines: Sequence[Line], source_id: str = "", *, is_named: bool = True
) -> None:
    if sum(len(line.text or line.markup) for line in lines) > LONGEST_POST:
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
    words = _markup(thread, body), _markup(thread, notes)
    thread.posts.append(
        OldPost(author, written, gm_only, *words, rolls, bool(strays), source_id, date.number)
    )


def _heading(lines: Sequence[Line], *, is_named: bool) -> tuple[str, bool, Sequence[Line]]:
    author, gm_only, end = "", False, 0
    for place, line in enumerate(lines):
        if not line.text:
            continue
        mark = marks.GM_ONLY.search(line.text)
        is_marked = mark is not None and mark.end() == len(line.text)
        name = line.text[: mark.start()] if mark and is_marked else line.text
        name = " ".join(marks.LOADING.sub("", name).split())
        is_no_name = len(name) > LONGEST_NAME or marks.opens_a_part(name)
        if name and (author or gm_only or not is_named or is_no_name):
            break
        author, gm_only, end = author or name, gm_only or is_marked, place + 1
    return author, gm_only, lines[end:]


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


def _markup(thread: Thread, lines: Sequence[Line]) -> str:
    if not any(line.markup for line in lines):
        return as_html("\n".join(line.text for line in lines))
    markup = markup_of(lines)
    if has_too_large_tables(markup):
        first = next(line for line in lines if TABLE_TAGS & {block.tag for block in line.within})
        message = _(
            "A post’s tables can have %(columns)d columns and %(cells)d cells. These are kept as text."
        )
        thread.remark(first, message % {"columns": MOST_COLUMNS, "cells": MOST_CELLS})
        markup = markup_of(
            line._replace(within=tuple(block for block in line.within if block.tag not in TABLE_TAGS))
            for line in lines
        )
    return cleaned(markup)
