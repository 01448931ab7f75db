"""How a feature above this one tells a character's player, or the GMs, of one of its actions."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from django_stubs_ext import StrOrPromise

from rolnegro.common.registry import Registry


@dataclass(frozen=True)
class CharacterNews:
    verb: str
    """The action's, whose result is the key of what it was about."""
    text: StrOrPromise
    """It gets the character's `name`."""
    standing: Callable[[Collection[str]], Iterable[tuple[str, int]]]
    """Those of some keys that are still news, each with the id of a character whom it concerns."""
    section: str
    """The id of the part of the character's page to which it leads."""
    is_for_gms: bool = False

    def causes(self, keys: Collection[str]) -> dict[str, tuple[str, int]]:
        """What is `standing`, by the cause of its notification."""
        return {f"{key} {character}": (key, character) for key, character in self.standing(keys)}

    def still_holding(self, causes: Iterable[str]) -> set[str]:
        return set(self.causes({cause.split()[0] for cause in causes}))


CHARACTER_NEWS = Registry[CharacterNews]()
"""By the kind of notification."""
