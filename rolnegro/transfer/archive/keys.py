"""An archive's keys are kept, unless this server knows any of them. Then all are replaced, wherever they occur."""

import re
from collections.abc import Callable, Collection
from typing import Any

from rolnegro.common.keys import new_key
from rolnegro.transfer.archive.container import Container, damaged
from rolnegro.transfer.archive.tables import all_tables

_KEY = re.compile(r"(?<![a-z0-9])[a-z0-9]{12}(?![a-z0-9])")
_FIELDS = ("key", "topic")
"""A prompt's topic is looked up across all campaigns, so it counts as a key even where it names no row."""
_AT_ONCE = 500


def replacements(container: Container, alive: Callable[[], None]) -> dict[str, str]:
    """A new key for each of the archive's, or none if they can be kept."""
    keys = set()
    for table in all_tables():
        names = [name for name in _FIELDS if name in table.fields]
        for ordinal, row, _size in container.rows(table) if names else ():
            alive()
            for name in names:
                if not (isinstance(row[name], str) and _KEY.fullmatch(row[name])):
                    raise damaged(f"{table.path}:{ordinal} ({name})")
                keys.add(row[name])
    return {key: new_key() for key in keys} if _any_is_known(keys, alive) else {}


def _any_is_known(keys: Collection[str], alive: Callable[[], None]) -> bool:
    """Whether any table of this server has one of the keys, since a topic may name a row of several."""
    listed = list(keys)
    columns = [(table.model, name) for table in all_tables() for name in _FIELDS if name in table.fields]
    for start in range(0, len(listed), _AT_ONCE):
        alive()
        some = listed[start : start + _AT_ONCE]
        if any(model._default_manager.filter(**{f"{name}__in": some}).exists() for model, name in columns):
            return True
    return False


def replaced(value: Any, new: dict[str, str]) -> Any:
    """The value with its keys replaced, even inside texts: an image's address, a roll's purpose, a JSON name."""
    if not new:
        return value
    match value:
        case str():
            return _KEY.sub(lambda found: new.get(found[0], found[0]), value)
        case list():
            return [replaced(one, new) for one in value]
        case dict():
            return {replaced(name, new): replaced(one, new) for name, one in value.items()}
    return value
