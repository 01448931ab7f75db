"""The Spanish catalogue: bringing it up to date, and finding what is wrong with it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import polib

from rolnegro.translation.extraction import ROOT, Message

SPANISH = ROOT / "rolnegro/locale/es/LC_MESSAGES/django.po"
METADATA = {
    "Project-Id-Version": "Rol Negro",
    "Language": "es",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}
# What a translation must keep: %(name)s, %s, {name} and HTML tags. A lone % would break the formatting.
PLACEHOLDER = re.compile(r"%\(\w+\)[-+#0-9.]*[a-z]|%[%sd]?|\{\w*\}|</?\w+")


def update(path: Path, messages: Iterable[Message]) -> None:
    """Adds new messages, drops unused ones, sorts them, and compiles the result beside it."""
    old = _entries(path)
    catalogue = polib.POFile(wrapwidth=110)
    catalogue.metadata = METADATA
    for message in sorted(messages):
        catalogue.append(old.get(message) or _blank(message))
    catalogue.save(str(path), newline="\n")
    catalogue.save_as_mofile(str(path.with_suffix(".mo")))


def faults(path: Path, messages: Mapping[Message, Path]) -> Iterator[str]:
    entries = _entries(path)
    for message, source in messages.items():
        if fault := _fault(entries.get(message)):
            yield f"{source}: {fault}: {message.text!r}"
        if message.plural and (twin := messages.get(Message(message.text, context=message.context))):
            yield f"{source}: has a plural here and none in {twin}, so one needs a context: {message.text!r}"
    for message in sorted(entries.keys() - messages.keys()):
        yield f"{path.name}: no longer used: {message.text!r}"
    compiled = path.with_suffix(".mo")
    if not compiled.exists() or compiled.read_bytes() != polib.pofile(str(path)).to_binary():
        yield f"{compiled.name}: not compiled from the present {path.name}"


def _fault(entry: polib.POEntry | None) -> str | None:
    if entry is None:
        return "missing"
    if entry.msgid_plural:
        pairs = [(entry.msgid, entry.msgstr_plural.get(0)), (entry.msgid_plural, entry.msgstr_plural.get(1))]
    else:
        pairs = [(entry.msgid, entry.msgstr)]
    for english, spanish in pairs:
        if not spanish or spanish.isspace():
            return "empty"
        if set(PLACEHOLDER.findall(english)) != set(PLACEHOLDER.findall(spanish)):
            return "placeholders differ"
    return "fuzzy" if entry.fuzzy else None


def _entries(path: Path) -> dict[Message, polib.POEntry]:
    return {
        Message(entry.msgid, entry.msgid_plural, entry.msgctxt or ""): entry
        for entry in (polib.pofile(str(path)) if path.exists() else [])
        if not entry.obsolete
    }


def _blank(message: Message) -> polib.POEntry:
    return polib.POEntry(
        msgid=message.text,
        msgid_plural=message.plural,
        msgctxt=message.context or None,
        msgstr_plural={0: "", 1: ""} if message.plural else {},
    )
