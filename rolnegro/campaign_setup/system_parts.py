"""What rule systems add to the page of a campaign's settings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.http import QueryDict

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.system_settings import SystemSettings
from rolnegro.common.slots import Slot


@dataclass(frozen=True)
class SettingsPart:
    """A system's fields on the settings form, which has them while the system is on."""

    settings: SystemSettings[Any]
    form: type[forms.Form]
    """Only its fields are used. Each has the name of the attribute of the settings that it edits."""
    template: str
    """The template that draws the fields, which it finds in `form`."""

    def is_on_form(self, data: QueryDict | None, campaign: Campaign) -> bool:
        """Whether the form has this part. A posted one has what it was drawn with, whatever was turned on since."""
        is_on, fields = self.settings.code in campaign.rule_systems, self.form.base_fields
        if data is None:
            return is_on
        # Unticked boxes send nothing, so a part with no required field may leave no trace.
        return any(name in data for name in fields) or (
            is_on and not any(field.required for field in fields.values())
        )


@dataclass(frozen=True)
class SettingsChange:
    """New values for some attributes of a system's settings. The others stay as they are."""

    settings: SystemSettings[Any]
    values: Mapping[str, object]

    def entry(self, campaign: Campaign) -> dict[str, Any]:
        return self.settings.entry(replace(self.settings.of(campaign), **self.values))


SETTINGS_PARTS: list[SettingsPart] = []

BELOW_SETTINGS = Slot[Campaign]()
"""Boxes under the form, which lead to whatever has a page of its own."""
