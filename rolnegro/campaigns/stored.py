"""Typed values in JSON columns: each with its format version, and each kind of value named by its `code`."""

from types import UnionType
from typing import Any, Generic, TypeVar, cast, get_args

from cattrs.preconf.json import make_converter

T = TypeVar("T")

_converter = make_converter(omit_if_default=False)


def _is_coded_union(kind: Any) -> bool:
    return isinstance(kind, UnionType) and all(hasattr(member, "code") for member in get_args(kind))


def _unstructure_coded(value: Any) -> dict[str, Any]:
    return {"code": value.code, **_converter.unstructure(value)}


def _structure_coded(union: Any) -> Any:
    members = {member.code: member for member in get_args(union)}
    assert len(members) == len(get_args(union)), f"two members of {union} share a code"
    return lambda data, _: _converter.structure(data, members[data["code"]])


_converter.register_unstructure_hook_func(_is_coded_union, _unstructure_coded)
_converter.register_structure_hook_factory(_is_coded_union, _structure_coded)


class Format(Generic[T]):
    """One stored format. `shape` is the type `T`, given again because a union or a tuple is not a class."""

    def __init__(self, shape: Any, *, version: int) -> None:
        self._shape = shape
        self._version = version

    def dump(self, value: T) -> dict[str, Any]:
        return {"format": self._version, "data": _converter.unstructure(value, self._shape)}

    def load(self, stored: dict[str, Any]) -> T:
        if stored["format"] != self._version:
            raise ValueError(f"format {stored['format']} was stored, and only {self._version} can be read")
        return cast(T, _converter.structure(stored["data"], self._shape))
