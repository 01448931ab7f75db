"""The forms for gangs, templates, the passing of time, and the weapons in a character's hands."""

from collections.abc import Collection, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.models import Membership
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.fields import ProseField, SheetNumberField
from rolnegro.decks.models import MAX_NAME_LENGTH
from rolnegro.systems.sombra.catalogue import queries as catalogue
from rolnegro.systems.sombra.sheets.actions.gangs import LARGEST_GANG, LONGEST_GANG_NAME, make_gang
from rolnegro.systems.sombra.sheets.forms.edits import reason_field
from sombra.gear import Carried, Grip, Repair
from sombra.passing_time import rounds_in
from sombra.readying import fits_in
from sombra.sheets import Sheet

LONGEST_WAIT = 999


class GangForm(forms.Form):
    template = OneOf(label=_("Template"))
    name = forms.CharField(
        label=_("Name"),
        max_length=LONGEST_GANG_NAME,
        required=False,
        help_text=_("Each gets a number after it. Leave it empty for the template’s name."),
    )
    number = SheetNumberField(
        label=_("How many"), min_value=1, max_value=LARGEST_GANG, required=True, initial=4
    )

    def __init__(self, gm: Membership, data: Any, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.templates = dict(named(catalogue.templates(gm)))
        offer(self, "template", self.templates.items())

    def make(self, sent: Submission) -> str:
        """Make the gang, and give the key of its first member."""
        data = self.cleaned_data
        return make_gang(
            sent, data["template"], data["name"] or self.templates[data["template"]], data["number"]
        )


class AsTemplateForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    description = ProseField(label=_("Description"), limit=5_000, rows=3)


class TimeForm(forms.Form):
    who = ManyOf(label=_("Who bleeds"))
    amount = SheetNumberField(
        label=_("How long"), min_value=1, max_value=LONGEST_WAIT, required=True, initial=1
    )
    unit = OneOf(
        label=_("Counted in"), choices=[("minutes", _("minutes")), ("rounds", _("rounds of 3.6 seconds"))]
    )
    reason = reason_field(required=False)

    def __init__(self, bleeding: Sequence[Character], engaged: Collection[str], data: Any) -> None:
        """Those in an encounter start unticked: its rounds already make them bleed."""
        super().__init__(data, initial={"who": [one.key for one in bleeding if one.key not in engaged]})
        in_a_fight = _("%(name)s (in a fight)")
        offer(
            self,
            "who",
            [(key, in_a_fight % {"name": name} if key in engaged else name) for key, name in named(bleeding)],
        )

    @property
    def rounds(self) -> int:
        amount: int = self.cleaned_data["amount"]
        return rounds_in(amount) if self.cleaned_data["unit"] == "minutes" else amount


class ReadyForm(forms.Form):
    main = OneOf(label=_("In the main hand"), required=False)
    off = OneOf(label=_("In the off hand"), required=False)
    reload = ManyOf(label=_("Reload from the spare rounds"), required=False)

    def __init__(self, sheet: Sheet, data: Any) -> None:
        held = {one.grip: one.key for one in sheet.weapons}
        super().__init__(data, initial={"main": held.get(Grip.MAIN), "off": held.get(Grip.OFF)})
        weapons, nothing = sorted(sheet.weapons, key=lambda one: one.weapon.name), ("", _("Nothing"))
        offer(self, "main", [nothing, *((one.key, _with_hands(one)) for one in weapons)])
        offer(
            self,
            "off",
            [nothing, *((one.key, one.weapon.name) for one in weapons if not one.weapon.two_handed)],
        )
        needy = [one for one in weapons if fits_in(one) or one.repair is Repair.JAMMED]
        offer(self, "reload", [(one.key, _with_rounds(one)) for one in needy])
        if not needy:
            del self.fields["reload"]


def _with_hands(carried: Carried) -> str:
    name = carried.weapon.name
    return _("%(name)s (both hands)") % {"name": name} if carried.weapon.two_handed else name


def _with_rounds(gun: Carried) -> str:
    said = {"name": gun.weapon.name, "before": gun.loaded, "after": gun.loaded + fits_in(gun)}
    if gun.repair is Repair.JAMMED:
        return _("%(name)s: clear the jam, and leave %(after)d loaded") % said
    return _("%(name)s: from %(before)d to %(after)d loaded") % said
