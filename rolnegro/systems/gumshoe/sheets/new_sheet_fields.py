"""The ratings and the investigative abilities, on the forms that make a character."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.forms.sheet_fields import CharacterSetup, SheetFields
from rolnegro.characters.models import Character
from rolnegro.characters.new_sheets import Numbers, drafted
from rolnegro.characters.profiles import Profile
from rolnegro.common.forms.fields import SheetNumberField
from rolnegro.systems.gumshoe.sheets import investigative
from rolnegro.systems.gumshoe.sheets.ready_mades import ReadyMade, offer_to
from rolnegro.systems.gumshoe.system import GUMSHOE, gumshoe_rules
from rolnegro.systems.gumshoe.terms import ABILITY_CLASSES


def _box(ability: str) -> str:
    return f"rating_{ability}"


class RatingFields(SheetFields):
    """A box for each general ability's rating. One that is left empty is 0."""

    label = _("Group-fight sheet")
    template = "systems/gumshoe/sheets/new_sheet.html"
    intro_template = "systems/gumshoe/sheets/_ready_mades.html"
    order = 20

    def __init__(self, form: forms.Form, setup: CharacterSetup) -> None:
        super().__init__(form, setup)
        rules = gumshoe_rules(setup.reader.campaign)
        self._abilities, self.budget = rules.abilities, rules.point_budget
        for ability in self._abilities:
            field = form.fields[_box(ability.key)] = SheetNumberField(label=ability.name)
            field.widget.attrs["placeholder"] = "0"
        # Choosing a ready-made character loads the form afresh, which would lose what has been written.
        self.offer = None if form.is_bound or setup.saved else offer_to(setup.reader, setup.ready_made)
        if setup.saved:
            self._start_from(drafted(setup.saved, GUMSHOE))
        elif self.offer and self.offer.chosen:
            self._copy(self.offer.chosen)

    def _start_from(self, ratings: Numbers) -> None:
        self.form.initial.update({_box(key): rating for key, rating in ratings.items()})

    def _copy(self, chosen: ReadyMade) -> None:
        self._start_from(chosen.ratings_in(self.setup.reader.campaign))
        self.form.initial.update(name=chosen.name, description=f"{chosen.trade}. {chosen.description}")
        investigative.start_from(self.form, chosen.investigative)

    def groups(self) -> list[tuple[StrOrPromise, list[forms.BoundField]]]:
        groups = (
            (name, [self.form[_box(one.key)] for one in self._abilities if one.group == group])
            for group, name in ABILITY_CLASSES.items()
        )
        return [(name, fields) for name, fields in groups if fields]

    def numbers(self) -> Numbers:
        typed = self.form.cleaned_data
        return {one.key: rating for one in self._abilities if (rating := typed[_box(one.key)])}

    def is_filled(self) -> bool:
        names = [
            investigative.TICKED,
            investigative.TYPED,
            *(_box(ability.key) for ability in self._abilities),
        ]
        return any(self.form[name].value() for name in names)

    def scripts(self) -> list[str]:
        return ["js/systems/gumshoe/budget.js"] if self.setup.is_draft else []

    @staticmethod
    def add_to_profile(form: forms.Form, campaign: Campaign, character: Character | None) -> None:
        investigative.add_fields(form, campaign)
        if character:
            investigative.start_from(form, character.investigative)

    @staticmethod
    def read_profile(form: forms.Form, profile: Profile) -> Profile:
        return replace(profile, investigative=investigative.chosen(form, profile.investigative))
