"""The numbers of a sheet that a free roll can name."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.conf import settings
from django.utils.translation import override

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.folding import folded


@dataclass(frozen=True)
class ValueSource:
    """`values` gives a character's numbers in one rule system, by their names in the active language."""

    values: Callable[[Campaign, Character], Iterable[tuple[str, int]]]
    order: int = 0


VALUE_SOURCES: list[ValueSource] = []


def sheet_values(reader: Reader, character: Character) -> dict[str, int]:
    """A character's numbers, by their names in every language. Of two with one name, the lower `order` wins."""
    if not reader.controls(character):
        return {}
    found: dict[str, tuple[str, int]] = {}
    for source in sorted(VALUE_SOURCES, key=lambda source: source.order):
        for language, _name in settings.LANGUAGES:
            with override(language):
                for name, number in source.values(reader.campaign, character):
                    found.setdefault(folded(name), (name, number))
    return dict(found.values())
