"""The names of a campaign's attributes, skills and qualities."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import pgettext_lazy

from rolnegro.common.wording.terms import reads_as
from sombra.traits import Attribute, Quality, Skill

Trait = Attribute | Skill | Quality

_DEFAULT_NAMES = {
    "strength": pgettext_lazy("trait", "Strength"),
    "resistance": pgettext_lazy("trait", "Resistance"),
    "vitality": pgettext_lazy("trait", "Vitality"),
    "agility": pgettext_lazy("trait", "Agility"),
    "coordination": pgettext_lazy("trait", "Coordination"),
    "speed": pgettext_lazy("trait", "Speed"),
    "concentration": pgettext_lazy("trait", "Concentration"),
    "intuition": pgettext_lazy("trait", "Intuition"),
    "perception": pgettext_lazy("trait", "Perception"),
    "invention": pgettext_lazy("trait", "Invention"),
    "logic": pgettext_lazy("trait", "Logic"),
    "will": pgettext_lazy("trait", "Will"),
    "handguns": pgettext_lazy("trait", "Handguns"),
    "long_guns": pgettext_lazy("trait", "Long guns"),
    "automatic_weapons": pgettext_lazy("trait", "Automatic weapons"),
    "blades": pgettext_lazy("trait", "Blades"),
    "clubs": pgettext_lazy("trait", "Clubs"),
    "brawl": pgettext_lazy("trait", "Brawl"),
    "drive": pgettext_lazy("trait", "Drive"),
    "jump": pgettext_lazy("trait", "Jump"),
    "sneak": pgettext_lazy("trait", "Sneak"),
    "notice": pgettext_lazy("trait", "Notice"),
    "medicine": pgettext_lazy("trait", "Medicine"),
    "tinker": pgettext_lazy("trait", "Mechanics"),
    "streetwise": pgettext_lazy("trait", "Streetwise"),
    "intimidate": pgettext_lazy("trait", "Intimidate"),
    "ambidextrous": pgettext_lazy("trait", "Ambidextrous"),
}


def trait_name(trait: Trait) -> str:
    """A trait's name. A default trait reads in each reader's language, until the GM renames it."""
    return trait.name or str(_DEFAULT_NAMES[trait.key])


def in_use(traits: Iterable[Trait]) -> list[tuple[str, str]]:
    """The key and name of each trait that is not retired."""
    return [(trait.key, trait_name(trait)) for trait in traits if not trait.retired]


def is_called(trait: Trait, name: str) -> bool:
    return reads_as(lambda: trait_name(trait), name)


def without_default_name(trait: Trait) -> Trait:
    """The trait with no name stored if it has its default one, so that it is still translated."""
    return replace(trait, name="") if trait.name == str(_DEFAULT_NAMES.get(trait.key, "")) else trait
