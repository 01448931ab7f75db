"""The forms that found a campaign and change its settings."""

from typing import Any

from django import forms
from django.forms.models import model_to_dict
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.accounts.time_zones import zone_choices
from rolnegro.campaign_setup.actions.configuring import Configuration
from rolnegro.campaign_setup.system_parts import SETTINGS_PARTS, SettingsChange
from rolnegro.campaigns.automatic import OnSilence
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.pace import HOURS, Pace
from rolnegro.campaigns.rule_systems import RULE_SYSTEMS, has_fights, on_at_first
from rolnegro.campaigns.wording import PACES, day_choices
from rolnegro.common.forms.choices import LongSelect, ManyOf
from rolnegro.common.forms.fields import ProseField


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
        initial=on_at_first,
        required=False,
        help_text=_(
            "With none, you tell the story with free dice and no sheets. You can change this later: turning one "
            "off deletes nothing."
        ),
    )


class FoundingForm(CampaignForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for code, system in RULE_SYSTEMS.items():
            if system.presets:
                self.fields[f"{code}_preset"] = forms.ChoiceField(
                    label=system.presets.label, choices=list(system.presets.names.items()), required=False
                )

    def clean(self) -> dict[str, Any]:
        """The arguments of `found_campaign`. Only a system that is ticked takes its preset."""
        data = self.cleaned_data
        picked = {code: data.pop(f"{code}_preset", "") for code in RULE_SYSTEMS}
        return data | {
            "presets": {code: picked[code] for code in data.get("rule_systems", ()) if picked[code]}
        }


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
        choices=zone_choices,
        widget=LongSelect,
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

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        super().__init__(data, initial=model_to_dict(campaign))
        self.campaign = campaign
        if not campaign.rule_systems:  # It keeps its value, for when there are encounters again.
            self.fields["advances"].widget = forms.HiddenInput()
        elif not has_fights(campaign):
            self.fields["advances"].label = _("New encounters go on by themselves")
        self.parts = [part for part in SETTINGS_PARTS if part.is_on_form(data, campaign)]
        for part in self.parts:
            for name, field in part.form().fields.items():
                self.fields[name] = field
                self.initial[name] = getattr(part.settings.of(campaign), name)

    def configuration(self) -> Configuration:
        data = self.cleaned_data
        changes = [
            SettingsChange(part.settings, {name: data[name] for name in part.form.base_fields})
            for part in self.parts
        ]
        pace = Pace(
            data["pace_hours"], tuple(data["days_off"]), data["time_zone"] or self.initial["time_zone"]
        )
        return Configuration(
            data["title"],
            data["synopsis"],
            data["rule_systems"],
            changes,
            pace,
            data["on_silence"],
            data["advances"],
        )
