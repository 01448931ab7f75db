"""Setting up piggybacking or cooperation."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from combat.abilities import ATHLETICS
from combat.joint_tests import Joint
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.access import Access
from rolnegro.systems.gumshoe.ability_tests import partners
from rolnegro.systems.gumshoe.ability_tests.actions.joint_tests import Team, team_up
from rolnegro.systems.gumshoe.ability_tests.asking import askable
from rolnegro.systems.gumshoe.ability_tests.forms.plain_tests import AbilityTestForm, hidden_field

WAYS = [
    (
        Joint.PIGGYBACK,
        _("Piggybacking: the leader rolls for all. Each follower pays 1, or adds 2 to the difficulty."),
    ),
    (Joint.COOPERATION, _("Cooperation: what each helper spends, less 1, is added to the leader’s roll.")),
]


class JointTestForm(AbilityTestForm):
    candidates = staticmethod(askable)
    joint = OneOf(
        label=_("How you go about it"), choices=WAYS, initial=Joint.PIGGYBACK, widget=forms.RadioSelect
    )
    who = OneOf(label=_("Who leads and rolls"))
    partners = ManyOf(label=_("Who follows or helps"))
    hidden = hidden_field()
    body = StoryField(label=_("What is happening"), help_text=_("Optional."))
    field_order = ["joint", "who", "partners", "ability", "difficulty", "hidden", "situations"]

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(access, *args, **kwargs)
        self.fields["ability"].initial = ATHLETICS
        offer(self, "partners", named(one for one in partners.candidates(access) if [one] != self.characters))
        if not access.reader.is_gm:
            del self.fields["hidden"]

    def send(self, submission: Submission) -> str:
        data = self.cleaned_data
        team, hidden = Team(Joint(data["joint"]), data["who"], data["partners"]), data.get("hidden", False)
        return team_up(submission, self.access.scene.key, team, self.test(), self.words(), hidden=hidden)
