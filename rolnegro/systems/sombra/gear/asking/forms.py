"""A request for gear, and the GM's answer."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.models import Campaign
from rolnegro.common.forms.choices import ManyOf, offer
from rolnegro.systems.sombra.catalogue.queries import gear_on_offer
from rolnegro.systems.sombra.gear.models import LONGEST_NOTE
from rolnegro.systems.sombra.sheets.forms.gear_picker import GearPicker
from rolnegro.systems.sombra.system import sombra_rules
from sombra.equipping import resupply
from sombra.sheets import Sheet


class AskingForm(forms.Form):
    guns = ManyOf(label=_("Spare rounds"), required=False)
    note = forms.CharField(label=_("How you get it (optional)"), max_length=LONGEST_NOTE, required=False)

    def __init__(self, campaign: Campaign, sheet: Sheet, data: QueryDict | None) -> None:
        super().__init__(data)
        rules = sombra_rules(campaign)
        self.picker = GearPicker(self, gear_on_offer(campaign), rules)
        self.rounds = [resupply(one, rules) for one in sheet.weapons if one.capacity]
        offer(self, "guns", [(one.key, f"{one.name} +{one.spare}") for one in self.rounds])


class AnswerForm(forms.Form):
    answer = forms.CharField(max_length=LONGEST_NOTE, required=False)
