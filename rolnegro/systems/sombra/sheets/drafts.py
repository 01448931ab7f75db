"""What a new Sistema Sombra sheet asks for, and how that is kept among a draft's numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rolnegro.characters.new_sheets import Numbers

_GEAR = "gear "


@dataclass(frozen=True)
class Draft:
    """Scores, and the keys of weapons and armour in the catalogue."""

    scores: Mapping[str, int]
    gear: Sequence[str]

    @classmethod
    def of(cls, numbers: Numbers) -> "Draft":
        scores = {key: score for key, score in numbers.items() if not key.startswith(_GEAR)}
        return cls(scores, [key.removeprefix(_GEAR) for key in numbers if key not in scores])

    @property
    def numbers(self) -> Numbers:
        return {**self.scores, **{_GEAR + key: 1 for key in self.gear}}
