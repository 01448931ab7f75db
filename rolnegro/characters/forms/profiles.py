"""A character's name and description, and who plays them."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign, Role
from rolnegro.campaigns.queries import seats
from rolnegro.characters.forms.sheet_fields import fields_of
from rolnegro.characters.forms.tabs import SharedTextForm
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.characters.profiles import Profile
from rolnegro.characters.texts import version
from rolnegro.common.forms.stories import StoryField, for_editing


def player_choices(campaign: Campaign) -> list[tuple[str, StrOrPromise]]:
    playing = seats(campaign).exclude(role=Role.SPECTATOR)
    # A co-GM may have a character of their own in the group; an only GM has "The GM".
    if playing.filter(role=Role.GM).count() == 1:
        playing = playing.exclude(role=Role.GM, characters=None)
    return [("", _("The GM")), *named(playing)]


class DescriptionForm(SharedTextForm):
    description = StoryField(
        label=_("Description"), limit=20_000, rows=5, help_text=_("What the whole table can read about them.")
    )

    def __init__(self, character: Character | None, data: QueryDict | None) -> None:
        super().__init__(data)
        if character:
            self.initial.update(
                description=for_editing(character.description), seen=version(character.description)
            )


class ProfileForm(DescriptionForm):
    """The name and the description, and any words that the systems in use add to them."""

    name = forms.CharField(label=_("Name"), max_length=80)
    systems_shown = forms.CharField(widget=forms.HiddenInput, required=False)
    """The systems that were on when the page was opened. The form reads their fields, whatever changes meanwhile."""
    field_order = ["name", "description"]

    def __init__(self, campaign: Campaign, character: Character | None, data: QueryDict | None) -> None:
        super().__init__(character, data)
        self.systems_on = self.initial["systems_shown"] = " ".join(campaign.rule_systems)
        self._systems = fields_of(self.data.get("systems_shown", self.systems_on).split())
        # A system that the page does not show keeps what it wrote, for when it is turned on again.
        self._saved = Profile.of(character) if character else Profile("")
        if character:
            self.initial["name"] = character.name
        for fields in self._systems.values():
            fields.add_to_profile(self, campaign, character)

    @property
    def profile(self) -> Profile:
        typed = self.cleaned_data
        profile = replace(
            self._saved, name=typed["name"], description=typed["description"], seen=typed["seen"]
        )
        for fields in self._systems.values():
            profile = fields.read_profile(self, profile)
        return profile


class PlayerForm(forms.Form):
    player = forms.ChoiceField(
        label=_("Played by"),
        required=False,
        error_messages={"invalid_choice": _("That person no longer plays at this table.")},
    )

    def __init__(self, campaign: Campaign, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["player"].choices = player_choices(campaign)  # type: ignore[attr-defined]
