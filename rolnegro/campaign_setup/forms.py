"""A campaign, its settings and its members."""

from dataclasses import fields

from django import forms
from django.forms.models import model_to_dict
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.accounts.time_zones import known_zones
from rolnegro.campaign_setup.actions.configuring import Configuration, GroupFightSettings
from rolnegro.campaigns.automatic import OnSilence
from rolnegro.campaigns.models import ORDERS, Campaign
from rolnegro.campaigns.pace import HOURS, Pace
from rolnegro.campaigns.rule_systems import RULE_SYSTEMS
from rolnegro.campaigns.wording import PACES, day_choices
from rolnegro.common.forms.choices import ManyOf
from rolnegro.common.forms.fields import ProseField
from rolnegro.encounters.queries import stranded

GROUP_FIGHT_FIELDS = [field.name for field in fields(GroupFightSettings)]


class CampaignForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=120)
    synopsis = ProseField(
        label=_("Synopsis"),
        limit=5_000,
        help_text=_("Optional. What the story is about."),
    )
    rule_systems = ManyOf(
        label=_("Rule sets"),
        choices=lambda: [(code, system.label) for code, system in RULE_SYSTEMS.items()],
        initial=lambda: list(RULE_SYSTEMS),
        help_text=_("One or both. You can change this later: turning one off deletes nothing."),
    )


class SettingsForm(CampaignForm):
    pace_hours = forms.TypedChoiceField(
        label=_("Pace"),
        choices=[(hours or "", PACES[hours]) for hours in (None, *HOURS)],
        coerce=int,
        empty_value=None,
        required=False,
        help_text=_("How often each player is expected to post."),
    )
    days_off = forms.TypedMultipleChoiceField(
        label=_("Days off"),
        choices=day_choices,
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "flow"}),
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in sorted(known_zones())],
        required=False,
        help_text=_("Days off and absences are counted in it. Everyone reads deadlines in their own."),
    )
    on_silence = forms.ChoiceField(
        label=_("When a deadline passes"),
        choices=OnSilence.choices,
        required=False,
        widget=forms.RadioSelect,
        help_text=_("For a character with no standing orders."),
    )
    advances = forms.BooleanField(
        label=_("New gunfights and chases go on by themselves"),
        required=False,
        help_text=_(
            "Once nothing is owed and no proposal is pending. You can change it for any one of them."
        ),
    )
    order = forms.ChoiceField(
        label=_("Order of action"),
        choices=ORDERS.items(),
        widget=forms.RadioSelect,
        help_text=_("Who narrates first. It changes no odds, and you can choose another for any one fight."),
    )
    strict_order = forms.BooleanField(
        label=_("Keep strictly to the order"),
        required=False,
        help_text=_(
            "Nobody rolls before their turn. Without this, no fight waits for a slow player to roll."
        ),
    )
    toll_after_failure = forms.BooleanField(
        label=_("Charge the Toll after a failure too"),
        required=False,
        help_text=_("Whoever fails takes a card and also pays. Without this, only those who succeed pay."),
    )
    injury_limit = forms.IntegerField(
        label=_("Injuries that kill"),
        min_value=1,
        max_value=9,
        help_text=_("A character dies on holding this many. 3 is the usual game, and 4 a forgiving one."),
    )
    shock_limit = forms.IntegerField(
        label=_("Shocks that take a character out of play"),
        min_value=1,
        max_value=9,
        help_text=_("They are counted apart from Injuries."),
    )
    point_budget = forms.IntegerField(
        label=_("Point budget"),
        required=False,
        min_value=1,
        max_value=999,
        help_text=_(
            "The most that the ratings of a player’s new character can add up to. Empty means no limit."
        ),
    )

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        super().__init__(data, initial=model_to_dict(campaign) | {"rule_systems": campaign.rule_systems})
        self.campaign = campaign
        # A posted form has the fields that it was drawn with, whatever the campaign has turned on since.
        self.has_group_fights = campaign.uses_group_fights if data is None else "injury_limit" in data
        if not self.has_group_fights:
            for name in GROUP_FIGHT_FIELDS:
                del self.fields[name]

    def clean_rule_systems(self) -> list[str]:
        kept: list[str] = self.cleaned_data["rule_systems"]
        if encounter := stranded(self.campaign, kept):
            message = _("“%(title)s” is still being played. End it before you turn its rule set off.")
            raise forms.ValidationError(message, params={"title": encounter.title})
        return kept

    def configuration(self) -> Configuration:
        data, fights = self.cleaned_data, None
        if self.has_group_fights:
            fights = GroupFightSettings(**{name: data[name] for name in GROUP_FIGHT_FIELDS})
        pace = Pace(
            data["pace_hours"], tuple(data["days_off"]), data["time_zone"] or self.initial["time_zone"]
        )
        return Configuration(
            data["title"],
            data["synopsis"],
            data["rule_systems"],
            fights,
            pace,
            data["on_silence"],
            data["advances"],
        )
