"""The three classes of general ability."""

from django.utils.translation import pgettext_lazy

from combat.abilities import AbilityClass
from rolnegro.common.wording.terms import Names

CLASSES: Names = {
    AbilityClass.PHYSICAL.value: pgettext_lazy("ability class", "Physical"),
    AbilityClass.PRESENCE.value: pgettext_lazy("ability class", "Presence"),
    AbilityClass.FOCUS.value: pgettext_lazy("ability class", "Focus"),
}
