"""The hazard editor."""

from collections.abc import Sequence
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from combat.abilities import ATHLETICS
from combat.ability_tests import HAZARD_DIFFICULTIES, USUAL_DIFFICULTY
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.decks.models import Card, Hazard
from rolnegro.systems.gumshoe.cards.slot_forms import SlottedForm, filled_slots
from rolnegro.systems.gumshoe.hazards.actions import HazardDraft
from rolnegro.systems.gumshoe.system import gumshoe_rules

AS_TYPED = ("name", "description", "ability", "difficulty")


class HazardForm(SlottedForm):
    minor_help = _("Dealt on a miss by 1.")

    ability = OneOf(label=_("Ability"), help_text=_("Each character who is exposed makes one test of it."))
    difficulty = OneOf(label=_("Difficulty"), choices=[(number, number) for number in HAZARD_DIFFICULTIES])

    def __init__(
        self, data: QueryDict | None, campaign: Campaign, cards: Sequence[Card], hazard: Hazard | None
    ) -> None:
        """A hazard may keep an ability that has been retired since, but no other can take it up."""
        blank = {"ability": ATHLETICS, "difficulty": USUAL_DIFFICULTY}
        super().__init__(data, cards, _initial(hazard) if hazard else blank)
        known = gumshoe_rules(campaign).all_abilities.values()
        offer(
            self,
            "ability",
            named(one for one in known if not one.retired or one.key == self.initial["ability"]),
        )

    def draft(self) -> HazardDraft:
        data = self.cleaned_data
        return HazardDraft(
            data["name"],
            data["ability"],
            int(data["difficulty"]),
            data["minor"],
            data["major"],
            data["description"],
        )


def _initial(hazard: Hazard) -> dict[str, Any]:
    return {name: getattr(hazard, name) for name in AS_TYPED} | filled_slots(list(hazard.cards.all()))
