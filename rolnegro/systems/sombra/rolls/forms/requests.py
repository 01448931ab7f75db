"""Requesting a Sistema Sombra roll, with a text for each result."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.roll_requests.forms import RequestForm
from rolnegro.scenes.access import Access
from rolnegro.systems.sombra.rolls import checks
from rolnegro.systems.sombra.rolls.actions import request_check
from rolnegro.systems.sombra.rolls.forms.attached_rolls import trait_choices
from rolnegro.systems.sombra.rolls.forms.efforts import LEGS, LIMBS, grade_choices
from rolnegro.systems.sombra.rolls.rolling import Effort
from rolnegro.systems.sombra.system import sombra_rules
from sombra.tables import Location


class CheckRequestForm(RequestForm):
    roll_kind = checks.CHECK
    candidates = staticmethod(checks.candidates)
    fallback = _(
        "A result with no text takes that of a milder one, never of a stronger one."
        " To cover every success or every failure, write the text for the low one."
    )
    trait = OneOf(label=_("What to roll"))
    grades = OneOf(label=_("Difficulty"), choices=grade_choices, initial="0")
    limbs = ManyOf(
        label=_("Limbs that the action uses"),
        help_text=_("Wounds there count against the roll."),
        choices=list(LIMBS.items()),
        required=False,
    )

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(access, *args, **kwargs)
        offer(self, "trait", [("", "—"), *trait_choices(sombra_rules(access.reader.campaign))])

    def send(self, submission: Submission) -> str:
        data = self.cleaned_data
        arms = tuple(Location(limb) for limb in data["limbs"] if limb != LEGS)
        effort = Effort(data["trait"], int(data["grades"]), arms, moving=LEGS in data["limbs"])
        terms = checks.CheckTerms(effort, self.request())
        return request_check(submission, self.access.scene.key, data["who"], terms, self.words())
