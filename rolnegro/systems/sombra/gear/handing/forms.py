"""Choosing things of one character, or from the ground, and who gets them."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.systems.sombra.gear.handing.actions import GROUND, key_of
from rolnegro.systems.sombra.gear.handing.queries import Source
from rolnegro.systems.sombra.terms import TERMS
from sombra.gear import Carried, Repair
from sombra.handing import Thing, label_of, name_of, things_on


class HandingForm(forms.Form):
    giver = forms.CharField(widget=forms.HiddenInput)
    things = ManyOf(label=_("Weapons and armour"))
    receiver = OneOf(label=_("Who gets it"), widget=forms.RadioSelect({"class": "flow"}))

    def __init__(self, source: Source, data: QueryDict | None = None) -> None:
        giver = key_of(source.giver)
        super().__init__(data, auto_id=f"{giver}-%s", initial={"giver": giver})
        self.source, self.on_offer = source, things_on(source.sheet)
        offer(self, "things", [(label_of(one), _word(one)) for one in self.on_offer])
        self.fields["things"].error_messages["invalid_choice"] = _(
            "Some of that is no longer there. Nothing was moved."
        )
        people = named([one for one in source.receivers if one])
        offer(self, "receiver", [*people, *([(GROUND, _("Leave it here"))] if source.giver else [])])
        if len(source.receivers) == 1:
            self.initial["receiver"] = key_of(source.receivers[0])


def _word(thing: Thing) -> str:
    """A thing's name, with a gun's rounds and any fault."""
    if not isinstance(thing, Carried):
        return thing.name
    rounds = _("%(loaded)d loaded, %(spare)d spare") % {"loaded": thing.loaded, "spare": thing.spare}
    fault = "" if thing.repair is Repair.WORKING else str(TERMS["repair"][thing.repair])
    return " · ".join(filter(None, [name_of(thing), rounds if thing.capacity else "", fault]))
