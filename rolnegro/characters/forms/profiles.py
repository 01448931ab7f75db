"""Drafting, reviewing and describing a character."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign, Membership, Role
from rolnegro.campaigns.queries import seats
from rolnegro.characters.forms.tab_texts import SharedTextForm
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.characters.profiles import Profile
from rolnegro.characters.texts import version
from rolnegro.common.folding import folded
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.fields import ProseField, SheetNumberField
from rolnegro.common.forms.stories import StoryField, for_editing
from rolnegro.decks import queries as catalogue
from rolnegro.systems.gumshoe.abilities.wording import CLASSES
from rolnegro.systems.sombra.sheets.forms.scores import ScoreBoxes, box

MOST_INVESTIGATIVE = 60
LONGEST_INVESTIGATIVE = 60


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


class ProfileForm(DescriptionForm):
    name = forms.CharField(label=_("Name"), max_length=80)
    investigative = forms.CharField(
        label=_("Investigative abilities"),
        required=False,
        widget=forms.Textarea({"rows": 4}),
        help_text=_(
            "One on each line, such as Forensics or Streetwise. They are never rolled, and cost nothing."
        ),
    )
    field_order = ["name", "description"]

    def __init__(self, campaign: Campaign, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not campaign.uses_group_fights:
            # Disabled, it keeps its value for when the campaign goes back to group fights.
            self.fields["investigative"].disabled = True
            self.fields["investigative"].widget = forms.HiddenInput()

    @staticmethod
    def initial_for(character: Character) -> dict[str, Any]:
        return {
            "name": character.name,
            "description": for_editing(character.description),
            "seen": version(character.description),
            "investigative": "\n".join(character.investigative),
            **{f"rating_{key}": rating for key, rating in character.drafted_ratings.items()},
            **{box(key): score for key, score in character.drafted_scores.items()},
        }

    def clean_investigative(self) -> tuple[str, ...]:
        names: dict[str, str] = {}
        for line in filter(str.strip, self.cleaned_data["investigative"].splitlines()):
            names.setdefault(folded(line), line.strip())
        if len(names) > MOST_INVESTIGATIVE or any(
            len(name) > LONGEST_INVESTIGATIVE for name in names.values()
        ):
            raise ValidationError(
                _("The limit is %(most)d abilities, of %(longest)d characters each. Write one on each line."),
                params={"most": MOST_INVESTIGATIVE, "longest": LONGEST_INVESTIGATIVE},
            )
        return tuple(names.values())

    @property
    def profile(self) -> Profile:
        typed = self.cleaned_data
        return Profile(typed["name"], typed["description"], typed["investigative"], typed["seen"])


class DraftForm(ProfileForm):
    """It has a sheet for each rule set in use, and either may be left empty. A rating left empty is 0."""

    def __init__(self, campaign: Campaign, *args: Any, **kwargs: Any) -> None:
        super().__init__(campaign, *args, **kwargs)
        self.boxes = ScoreBoxes(self, campaign.sombra) if campaign.uses_sombra else None
        self._abilities = campaign.abilities if campaign.uses_group_fights else ()
        for ability in self._abilities:
            field = self.fields[f"rating_{ability.key}"] = SheetNumberField(label=ability.name)
            field.widget.attrs["placeholder"] = "0"

    def rating_groups(self) -> list[tuple[StrOrPromise, list[forms.BoundField]]]:
        groups = (
            (name, [self[f"rating_{one.key}"] for one in self._abilities if one.group == group])
            for group, name in CLASSES.items()
        )
        return [(name, fields) for name, fields in groups if fields]

    def has_ratings(self) -> bool:
        names = ["investigative", *(f"rating_{ability.key}" for ability in self._abilities)]
        return any(self[name].value() for name in names)

    @property
    def scores(self) -> dict[str, int]:
        return self.boxes.scores() if self.boxes else {}

    @property
    def ratings(self) -> dict[str, int]:
        return {
            one.key: rating for one in self._abilities if (rating := self.cleaned_data[f"rating_{one.key}"])
        }


class PlayerForm(forms.Form):
    player = forms.ChoiceField(
        label=_("Played by"),
        required=False,
        error_messages={"invalid_choice": _("That person no longer plays at this table.")},
    )

    def __init__(self, campaign: Campaign, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["player"].choices = player_choices(campaign)  # type: ignore[attr-defined]


class NewCharacterForm(DraftForm):
    listed = forms.BooleanField(
        label=_("Show in the list of characters"),
        required=False,
        help_text=_("Otherwise only GMs can open its page. A player’s character is always shown."),
    )

    template = OneOf(
        label=_("Sistema Sombra template"),
        required=False,
        help_text=_("It gives scores, weapons and armour. Any score that you write below replaces its own."),
    )

    def __init__(self, gm: Membership, *args: Any, **kwargs: Any) -> None:
        super().__init__(gm.campaign, *args, **kwargs)
        self.fields["player"] = PlayerForm(gm.campaign).fields["player"]
        templates = named(catalogue.templates(gm)) if gm.campaign.uses_sombra else []
        offer(self, "template", [("", _("No template")), *templates])


class ReviewForm(forms.Form):
    """Its page gives the `revision`, which is always that of the draft that it shows."""

    note = ProseField(label=_("Note for the player"), limit=5_000, rows=3)

    @property
    def approves(self) -> bool:
        return "approve" in self.data

    def clean_note(self) -> str:
        note: str = self.cleaned_data["note"]
        if not note and not self.approves:
            raise ValidationError(_("Tell the player what to change."))
        return note
