"""What differs between two JSON values, as a list of `[path, new value]`."""

from collections.abc import Iterator
from typing import Any

Path = list[str | int]
Changes = list[list[Any]]


def changes_between(before: Any, after: Any) -> Changes:
    """An object or a list that loses a member is given whole, so a change only ever sets or appends."""
    return list(_changes(before, after, []))


def _changes(before: Any, after: Any, path: Path) -> Iterator[list[Any]]:
    if before == after:
        return
    old, new = _members(before), _members(after)
    if not (old and type(before) is type(after) and old.keys() <= new.keys()):
        yield [path, after]
        return
    for name, value in new.items():
        if name in old:
            yield from _changes(old[name], value, [*path, name])
        else:
            yield [[*path, name], value]


def _members(value: Any) -> dict[Any, Any]:
    if isinstance(value, list):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}


def changed(value: Any, changes: Changes) -> Any:
    """The value with those changes. It is altered in place, and takes in the changes' own objects."""
    root = [value]
    for path, new in changes:
        holder, name = root, 0
        for step in path:
            holder, name = holder[name], step
        if isinstance(holder, list) and name == len(holder):
            holder.append(new)
        else:
            holder[name] = new
    return root[0]
