"""Throwing a hazard at the characters in a scene."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from combat import death_risk
from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.odds import Odds, OddsForm
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.plain import as_html
from rolnegro.decks.models import Hazard
from rolnegro.decks.queries import hazards
from rolnegro.roll_requests.forms import ONLY_THE_MET
from rolnegro.scenes.access import Access
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.queries import cast
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import HazardSetup, throw_hazard
from rolnegro.systems.gumshoe.ability_tests.forms.plain_tests import (
    MAX_DIFFICULTY,
    SituationsForm,
)
from rolnegro.systems.gumshoe.ability_tests.forms.requests import D6RequestForm
from rolnegro.systems.gumshoe.death_warnings import word_no_spend_dangers
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


class ThrowHazardForm(D6RequestForm, SituationsForm, OddsForm):
    kind_template = "systems/gumshoe/ability_tests/hazard_fields.html"
    hazard = OneOf(label=_("Hazard"))
    who = ManyOf(label=_("Who is exposed"), help_text=ONLY_THE_MET)
    other_difficulty = forms.IntegerField(
        label=_("Difficulty"),
        help_text=_("Leave it empty to use the hazard’s own."),
        required=False,
        min_value=1,
        max_value=MAX_DIFFICULTY,
    )
    describe = forms.BooleanField(label=_("Put the hazard’s description in the post"), required=False)

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(access, *args, **kwargs)
        self.hazards = {hazard.key: hazard for hazard in hazards(access.reader.member)}
        name_of = gumshoe_rules(access.reader.campaign).ability_name
        labels = [
            (key, f"{one} ({name_of(one.ability)} {one.difficulty})") for key, one in self.hazards.items()
        ]
        offer(self, "hazard", labels)
        self.fields["hazard"].initial = next(iter(self.hazards), None)
        self.fields["who"].initial = [
            one.key for one in self.characters if one.listed and one in cast(access)
        ]

    @property
    def obstacle(self) -> StrOrPromise:
        if not self.hazards:
            return _("This campaign has no hazards yet. Write one in the catalogue.")
        return super().obstacle

    @property
    def chosen(self) -> Hazard | None:
        return self.hazards.get(self.current("hazard"))

    def odds(self) -> Odds:
        hazard = None if self.current("other_difficulty") else self.chosen
        return {hazard.key: hazard.difficulty} if hazard else {}

    def warn(self) -> list[str]:
        if self.chosen is None:
            return []
        test, house = self._setup().test(self.chosen), gumshoe_rules(self.access.reader.campaign).house
        exposed = (one for one in self.characters if one.key in (self.current("who") or ()))
        return word_no_spend_dangers(
            (one.name, death_risk.of_test(test, 0, sheet_of(one), house)) for one in exposed
        )

    def _setup(self) -> HazardSetup:
        return HazardSetup(
            self.current("hazard"), self.current("other_difficulty"), self.current("hidden"), self.holding()
        )

    def words(self) -> Words:
        data = self.cleaned_data
        description = self.hazards[data["hazard"]].description if data["describe"] else ""
        return Words(Html(as_html(description) + as_html(data["body"])))

    def send(self, submission: Submission) -> str:
        scene, who = self.access.scene.key, self.cleaned_data["who"]
        return throw_hazard(submission, scene, who, self._setup(), self.words(), self.request_if_any())
