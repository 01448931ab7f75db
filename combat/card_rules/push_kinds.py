"""Kinds of Push. A Push is of the kind of its investigative ability, and a rule names kinds with commas between."""

import unicodedata
from collections.abc import Iterable


def names_in(kinds: str) -> list[str]:
    return [name.strip() for name in kinds.split(",") if name.strip()]


def covers(kinds: str, names: Iterable[str]) -> bool:
    """Whether a rule's `kinds` take in any of these names, whatever their case or accents. No kinds are all kinds."""
    wanted = set(map(_plain, names_in(kinds)))
    return not wanted or any(_plain(name) in wanted for name in names)


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
