"""An attribute, a skill or a quality in a campaign's lists."""

from dataclasses import asdict
from typing import ClassVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.systems.sombra.tables.trait_names import Trait, in_use, trait_name
from rolnegro.systems.sombra.terms import TERMS
from sombra.rules import Rules
from sombra.traits import REQUIRED, Attribute, Group, Quality, Skill


class TraitForm(forms.Form):
    title: ClassVar[StrOrPromise]
    add: ClassVar[StrOrPromise]

    name = forms.CharField(label=_("Name"), max_length=40)

    def __init__(self, data: QueryDict | None, rules: Rules, trait: Trait | None) -> None:
        super().__init__(data, initial=asdict(trait) | {"name": trait_name(trait)} if trait else None)
        self.key = trait.key if trait else ""
        if trait and trait.key not in REQUIRED:
            self.fields["retired"] = forms.BooleanField(
                label=pgettext_lazy("trait", "Retired"),
                required=False,
                help_text=_(
                    "It disappears from sheets and rolls. Scores are kept, in case you bring it back."
                ),
            )

    @staticmethod
    def listed(rules: Rules) -> list[tuple[Trait, StrOrPromise]]:
        """Each trait of this kind, with what it belongs to."""
        raise NotImplementedError

    def trait(self) -> Trait:
        raise NotImplementedError


class AttributeForm(TraitForm):
    title, add = _("Attributes"), _("Add an attribute")

    group = forms.TypedChoiceField(
        label=pgettext_lazy("attribute", "Group"),
        choices=TERMS["group"].items(),
        coerce=Group,
        widget=forms.RadioSelect,
        help_text=_("Rolls on Body and Dexterity are physical actions, which wounds hinder."),
    )

    @staticmethod
    def listed(rules: Rules) -> list[tuple[Trait, StrOrPromise]]:
        return [
            (one, TERMS["group"][group]) for group in Group for one in rules.attributes if one.group is group
        ]

    def trait(self) -> Attribute:
        return Attribute(self.key, **self.cleaned_data)


class SkillForm(TraitForm):
    title, add = _("Skills"), _("Add a skill")

    attribute = OneOf(label=_("Attribute"), help_text=_("The target is the skill’s level plus this."))

    def __init__(self, data: QueryDict | None, rules: Rules, trait: Trait | None) -> None:
        super().__init__(data, rules, trait)
        offer(self, "attribute", in_use(rules.attributes))

    @staticmethod
    def listed(rules: Rules) -> list[tuple[Trait, StrOrPromise]]:
        return [(one, trait_name(rules.trait(one.attribute))) for one in rules.skills]

    def trait(self) -> Skill:
        return Skill(self.key, **self.cleaned_data)


class QualityForm(TraitForm):
    title, add = _("Qualities"), _("Add a quality")

    @staticmethod
    def listed(rules: Rules) -> list[tuple[Trait, StrOrPromise]]:
        return [(one, "") for one in rules.qualities]

    def trait(self) -> Quality:
        return Quality(self.key, **self.cleaned_data)


FORMS: dict[str, type[TraitForm]] = {
    "attributes": AttributeForm,
    "skills": SkillForm,
    "qualities": QualityForm,
}
