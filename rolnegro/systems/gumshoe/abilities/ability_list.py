"""A general ability, and those that a campaign starts with."""

from dataclasses import dataclass

from django.utils.translation import pgettext_lazy

from combat.abilities import DEFAULTS, REQUIRED, AbilityClass
from rolnegro.common.wording.terms import reads_as

_DEFAULT_NAMES = {
    "athletics": pgettext_lazy("ability", "Athletics"),
    "driving": pgettext_lazy("ability", "Driving"),
    "fighting": pgettext_lazy("ability", "Fighting"),
    "health": pgettext_lazy("ability", "Health"),
    "stability": pgettext_lazy("ability", "Stability"),
    "preparedness": pgettext_lazy("ability", "Preparedness"),
    "sense_trouble": pgettext_lazy("ability", "Sense Trouble"),
    "morale": pgettext_lazy("ability", "Morale"),
    "mechanics": pgettext_lazy("ability", "Mechanics"),
    "first_aid": pgettext_lazy("ability", "First Aid"),
    "stealth": pgettext_lazy("ability", "Stealth"),
}


@dataclass(frozen=True)
class Ability:
    """A general ability. A default one has no `custom_name`, and reads in each reader's language.

    One that the GM removes is only `retired`, because past rolls and ledger lines still name it.
    """

    key: str
    group: AbilityClass
    custom_name: str = ""
    retired: bool = False

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.custom_name or str(_DEFAULT_NAMES[self.key])

    @property
    def is_required(self) -> bool:
        return self.key in REQUIRED

    def answers_to(self, name: str) -> bool:
        return reads_as(lambda: self.name, name)


DEFAULT_ABILITIES = tuple(Ability(key, group) for key, group in DEFAULTS.items())
