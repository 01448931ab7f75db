"""From the bytes of somebody's text file to its text, whatever saved it."""

import codecs
import re

# UTF-32's little-endian mark starts with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_EIGHT_BIT = ("cp1252", "mac_roman", "cp850")
_SPANISH = re.compile(r"[áéíóúüñÁÉÍÓÚ¿¡«»]|(?<=\w)Ñ")
_SAMPLE = 64 * 1024
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")


class NotText(ValueError):
    """The bytes are no text, or are damaged."""


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16, UTF-32 and the Western encodings of Windows, the Mac and DOS. Lines end in `\\n`."""
    try:
        text = _text_of(data)
    except UnicodeDecodeError as error:
        raise NotText from error
    sample = text[:_SAMPLE]
    if "\0" in text or len(_BINARY.findall(sample)) > 4 + len(sample) // 50:
        raise NotText
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _text_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    sample = data[:_SAMPLE]
    if sample.count(0) > len(sample) // 4:
        # In UTF-16, every other byte of a Latin text is zero.
        return data.decode("utf-16-le" if sample[1::2].count(0) > sample[::2].count(0) else "utf-16-be")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode(max(_EIGHT_BIT, key=lambda one: _likelihood(sample.decode(one, "replace"))))


def _likelihood(text: str) -> int:
    """Nothing in a file tells these encodings apart, but only the right one spells Spanish.

    Windows' curly quotes and dashes are the Mac's accented letters, so they count too, away from a word's middle.
    """
    letters = len(_SPANISH.findall(text))
    punctuation = len(re.findall(r"(?<!\w)[“‘–—]|[”’…–—](?!\w)|’(?=(?:s|t|d|m|re|ve|ll)\b)", text))
    return letters + punctuation - 10 * text.count("\ufffd")
