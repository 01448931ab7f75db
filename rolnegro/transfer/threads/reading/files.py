"""Several pastes, text files and saved pages, as one thread."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.common.decoding import ENCODINGS, Decoded, NotText, decode
from rolnegro.common.refusals import Refused
from rolnegro.transfer.threads.reading.joining import joined
from rolnegro.transfer.threads.reading.pages import is_a_page, read_page
from rolnegro.transfer.threads.reading.texts import lines_of, read_lines
from rolnegro.transfer.threads.reading.values import Thread

MEGABYTES = 20
MOST_BYTES = MEGABYTES * 1024 * 1024
USUAL_ZONE = "Europe/Madrid"

_LINE_ENDS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\ufeff]")
_OTHER_FORMATS = (b"{\\rtf", b"%PDF", b"From: <Saved by", b"MIME-Version:", b"bplist", b"PK\x03\x04")


Source = tuple[str, bytes | str]
"""A file's name and bytes, or a name for pasted text and the text."""


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refused(
            _("The limit is %(limit)d MB at once. Bring the thread in parts.") % {"limit": MEGABYTES}
        )


def read(sources: Sequence[Source], encoding: str = "") -> Thread:
    """Reads the sources as one thread. With no `encoding`, each file is read in its likeliest."""
    check_size(sum(len(content) for _name, content in sources))
    pages, encodings = [], []
    for name, content in sources:
        try:
            decoded = Decoded(content, "") if isinstance(content, str) else _decoded(content, encoding)
            pages += [(name, page) for page in _pages(decoded.text)]
        except Refused as refused:
            raise Refused(f"{name}: {refused.message}") from refused
        if decoded.encoding and decoded.encoding not in encodings:
            encodings.append(decoded.encoding)
    return replace(joined(pages), encodings=encodings)


def _decoded(data: bytes, encoding: str) -> Decoded:
    not_text = _("This is neither plain text nor a page saved as HTML. Save it as one of those, or paste it.")
    if data.startswith(_OTHER_FORMATS):
        raise Refused(not_text)
    try:
        return decode(data, encoding)
    except NotText as error:
        wrong = _("This file is not in %(encoding)s. Choose another encoding.")
        raise Refused(wrong % {"encoding": ENCODINGS[encoding]} if encoding else not_text) from error


def _pages(text: str) -> list[Thread]:
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_ENDS.sub("\n", text)))
    pages = read_page(text) if is_a_page(text) else read_lines(lines_of(text))
    if not any(page.posts for page in pages):
        raise Refused(
            _("No post was found. Each starts at a line with only its date, such as 07/03/2024, 21:05.")
        )
    return pages
