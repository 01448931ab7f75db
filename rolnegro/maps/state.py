"""A whole map at one moment, secrets included. A reader only ever gets a `MapView` of it."""

from collections.abc import Set
from dataclasses import dataclass, replace
from typing import Self

from rolnegro.maps.areas import Area, joined
from rolnegro.maps.layout import Layout, Point


@dataclass(frozen=True, slots=True)
class Token:
    """With no `label` it stands for a character, and has their key."""

    key: str
    at: Point
    label: str = ""
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Clearing:
    """An area with no fog, for the `characters` with these keys, or with none for everyone."""

    area: Area
    characters: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class MapState:
    """Until it `is_shown`, only a GM knows of the map. Its clearings count only while it `has_fog`."""

    layout: Layout
    tokens: tuple[Token, ...] = ()
    clearings: tuple[Clearing, ...] = ()
    has_fog: bool = False
    is_shown: bool = False

    def cleared_for(self, characters: Set[str]) -> Area | None:
        """What a player with these characters sees, or None if there is no fog."""
        if not self.has_fog:
            return None
        theirs = (one for one in self.clearings if not one.characters or characters & {*one.characters})
        return joined(tuple(one.area for one in theirs))

    def token(self, key: str) -> Token | None:
        return next((one for one in self.tokens if one.key == key), None)

    def with_tokens(self, *tokens: Token) -> Self:
        """Each replaces the token that has its key, or else is added."""
        by_key = {one.key: one for one in (*self.tokens, *tokens)}
        return replace(self, tokens=tuple(by_key.values()))

    def without_token(self, key: str) -> Self:
        return replace(self, tokens=tuple(one for one in self.tokens if one.key != key))

    @property
    def open_doors(self) -> set[str]:
        return {door.key for door in self.layout.doors if door.is_open}

    def with_open_doors(self, keys: set[str]) -> Self:
        """All the other doors are closed."""
        doors = tuple(replace(door, is_open=door.key in keys) for door in self.layout.doors)
        return replace(self, layout=replace(self.layout, doors=doors))
