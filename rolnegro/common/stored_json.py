"""Typed values in JSON columns: each with its format version, and each kind of value named by its `code`."""

from collections.abc import Callable
from copy import deepcopy
from types import UnionType
from typing import Any, Generic, TypeVar, cast, get_args

from cattrs.preconf.json import make_converter

T = TypeVar("T")
Upgrade = Callable[[Any], Any]
"""A step from the JSON data of one version to that of the next."""

QUERIED = ("code", "who")
"""The outermost keys that queries may look at. SQL cannot run an upgrade, so none may change them."""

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


def _queried(data: Any) -> list[Any]:
    return [data.get(key) if isinstance(data, dict) else None for key in QUERIED]


def code_of(stored: dict[str, Any]) -> str:
    """A stored value's outermost code. No upgrade changes it, so it can be read to find the value's format."""
    return str(stored["data"]["code"])


def from_data(data: Any, shape: type[T]) -> T:
    """Reads one part of a loaded value, where the type of each part is known only from a registry."""
    return _converter.structure(data, shape)


class Format(Generic[T]):
    """One stored format. `shape` is the type `T`, given again because a union or a tuple is not a class.

    Its first version is 1, and each of `upgrades` leads to the next.
    """

    def __init__(self, shape: Any, *, upgrades: tuple[Upgrade, ...] = ()) -> None:
        self._shape = shape
        self._upgrades = upgrades

    @property
    def version(self) -> int:
        return len(self._upgrades) + 1

    @property
    def codes(self) -> list[str]:
        """The codes of the members of a union, or that of a lone class."""
        return [member.code for member in get_args(self._shape) or [self._shape]]

    def dump(self, value: T) -> dict[str, Any]:
        return {"format": self.version, "data": _converter.unstructure(value, self._shape)}

    def dump_with_code(self, value: T) -> dict[str, Any]:
        """Dump a value that `code_of` can read. A plain `dump` leaves out the code of a lone class."""
        return {"format": self.version, "data": _unstructure_coded(value)}

    def load(self, stored: dict[str, Any]) -> T:
        return cast(T, _converter.structure(self.data(stored), self._shape))

    def data(self, stored: dict[str, Any]) -> Any:
        """The JSON data in the present version, for a look at one part that need not load the whole."""
        version, data = stored["format"], stored["data"]
        if version == self.version:
            return data
        if version not in range(1, self.version):
            raise ValueError(f"format {version} was stored, and this release reads only 1 to {self.version}")
        data = deepcopy(data)  # A step may change it in place, and the row still says the old version.
        for upgrade in self._upgrades[version - 1 :]:
            data = upgrade(data)
        if _queried(data) != _queried(stored["data"]):
            raise ValueError(f"an upgrade changed one of {QUERIED}, which queries look at")
        return data
