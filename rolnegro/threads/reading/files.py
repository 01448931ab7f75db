"""Several pastes, text files and saved pages, as one thread."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.refusals import Refused
from rolnegro.decoding import NotText, decode
from rolnegro.threads.reading.pages import is_a_page, read_page
from rolnegro.threads.reading.repeats import Seen
from rolnegro.threads.reading.texts import lines_of, read_lines
from rolnegro.threads.reading.values import Remark, Thread

MEGABYTES = 20
MOST_BYTES = MEGABYTES * 1024 * 1024
USUAL_ZONE = "Europe/Madrid"

_LINE_ENDS = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\ufeff]")
_OTHER_FORMATS = (b"{\\rtf", b"%PDF", b"From: <Saved by", b"MIME-Version:", b"bplist", b"PK\x03\x04")


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refused(
            _("The limit is %(limit)d MB at once. Bring the thread in parts.") % {"limit": MEGABYTES}
        )


def read(files: Sequence[tuple[str, bytes]]) -> Thread:
    """Takes each file's name and content. Files go by the date of their first post; each keeps its own order."""
    check_size(sum(len(data) for _name, data in files))
    read_files = []
    for name, data in files:
        try:
            read_files.append((name, _pages(data)))
        except Refused as refused:
            raise Refused(f"{name}: {refused.message}") from refused
    read_files.sort(key=lambda file: next(page.posts[0].written for page in file[1] if page.posts))
    whole, seen = Thread(), Seen()
    for name, pages in read_files:
        for page in pages:
            whole.title = whole.title or page.title
            if page.title not in {"", whole.title}:
                message = _("This page is from another scene. Its posts go with the rest.")
                whole.remarks.append(Remark(1, message, page.title[:200], name))
            whole.posts += seen.new_among(page.posts)
            whole.remarks += (
                replace(one, file=name) for one in sorted(page.remarks, key=lambda one: one.line)
            )
    return whole


def _pages(data: bytes) -> list[Thread]:
    not_text = _("This is neither plain text nor a page saved as HTML. Save it as one of those, or paste it.")
    if data.startswith(_OTHER_FORMATS):
        raise Refused(not_text)
    try:
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_ENDS.sub("\n", decode(data).text)))
    except NotText as error:
        raise Refused(not_text) from error
    pages = read_page(text) if is_a_page(text) else read_lines(lines_of(text))
    if not any(page.posts for page in pages):
        raise Refused(
            _("No post was found. Each starts at a line with only its date, such as 07/03/2024, 21:05.")
        )
    return pages
