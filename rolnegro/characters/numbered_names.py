"""Numbered names, such as "Thug 2", and the gangs that they make."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from rolnegro.characters.models import Character
from rolnegro.common.folding import folded

_NUMBERED = re.compile(r"(.+) ([1-9][0-9]{0,5})")


@dataclass(frozen=True)
class Gang:
    """Characters who differ only in their number. Somebody who belongs to none is a gang of one."""

    name: str
    members: list[Character]

    @property
    def numbered(self) -> list[tuple[int, Character]]:
        return [(split_name(one.name)[1], one) for one in self.members]


def split_name(name: str) -> tuple[str, int]:
    """The name before its number, and the number: 0 if it has none."""
    match = _NUMBERED.fullmatch(name)
    return (match[1], int(match[2])) if match else (name, 0)


def in_order(characters: Iterable[Character]) -> list[Character]:
    """The characters sorted by name, with 2 before 10."""

    def place(character: Character) -> tuple[str, str, int]:
        name, number = split_name(character.name)
        return folded(name), name, number

    return sorted(characters, key=place)


def gangs(characters: Iterable[Character]) -> list[Gang]:
    """The characters, grouped into gangs. Whoever has a description of their own stands apart."""

    def kin(character: Character) -> tuple[str, bool, str]:
        name, number = split_name(character.name)
        return name, character.listed, "" if number and not character.description else character.key

    return [Gang(name, list(members)) for (name, _, _), members in groupby(in_order(characters), kin)]
