"""From the bytes of somebody's text file to its text."""

import io
from dataclasses import dataclass

from charset_normalizer import from_bytes

ENCODINGS = {
    "utf_8": "UTF-8",
    "cp1252": "Windows-1252",
    "mac_roman": "Mac Roman",
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16LE",
    "utf_16_be": "UTF-16BE",
    "utf_32": "UTF-32",
}
"""The encodings that we read, by Python's names. Any further code page would be chosen for some files from
Windows, and garble them.
"""


class NotText(ValueError):
    """The bytes are no text, or none in the encoding that was asked for."""


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str


def decode(data: bytes, encoding: str = "") -> Decoded:
    """The text of these bytes, read in one of `ENCODINGS`, or else in the likeliest. Lines end in `\\n`."""
    if not encoding:
        # A page that was saved again in another encoding still declares its first.
        likeliest = from_bytes(data, cp_isolation=list(ENCODINGS), preemptive_behaviour=False).best()
        if likeliest is None:
            raise NotText
        encoding = likeliest.encoding
    try:
        return Decoded(io.TextIOWrapper(io.BytesIO(data), encoding).read().lstrip("\ufeff"), encoding)
    except UnicodeError as error:
        raise NotText from error
