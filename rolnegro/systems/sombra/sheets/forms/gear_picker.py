"""The catalogue's weapons and armour as tick boxes, in whichever form needs them."""

from collections.abc import Mapping
from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext as _

from rolnegro.common.folding import folded
from rolnegro.common.forms.choices import ManyOf
from rolnegro.systems.sombra.catalogue import wording
from sombra.equipping import Gear
from sombra.rules import Rules

PICKED = "picked_gear"


@dataclass(frozen=True)
class GearChoice:
    key: str
    name: str
    summary: wording.EntrySummary
    is_picked: bool


class GearPicker:
    """Adds to `form` a choice among `gear`, which goes by the keys of the catalogue's entries."""

    def __init__(self, form: forms.Form, gear: Mapping[str, Gear], rules: Rules) -> None:
        self._form, self.gear, self.rules = form, gear, rules
        choices = [(key, one.name) for key, one in gear.items()]
        form.fields[PICKED] = ManyOf(label=_("Weapons and armour"), choices=choices, required=False)

    @property
    def field(self) -> forms.BoundField:
        return self._form[PICKED]

    def picked(self) -> list[str]:
        """The keys of what is ticked, whether or not the form is valid."""
        ticked = self.field.value() or ()
        return [key for key in self.gear if key in ticked]

    def picked_names(self) -> list[str]:
        return [self.gear[key].name for key in self.picked()]

    def groups(self) -> list[tuple[str, list[GearChoice]]]:
        """The weapons under the names of their skills, and then the armour."""
        groups: dict[str, list[GearChoice]] = {}
        picked = self.picked()
        for key, one in self.gear.items():
            summary = wording.of_gear(one, self.rules)
            groups.setdefault(summary.heading, []).append(GearChoice(key, one.name, summary, key in picked))
        headings = sorted(groups, key=lambda heading: (not heading, folded(heading)))
        return [(heading or _("Armour"), groups[heading]) for heading in headings]
