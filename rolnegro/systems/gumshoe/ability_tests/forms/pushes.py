"""Spending a Push."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.odds import OddsForm
from rolnegro.common.forms.stories import StoryField
from rolnegro.roll_requests.forms import SceneRollForm
from rolnegro.scenes.access import Access
from rolnegro.systems.gumshoe.ability_tests.actions.pushes import push_warnings, spend_push
from rolnegro.systems.gumshoe.ability_tests.asking import able_to_roll
from rolnegro.systems.gumshoe.sheets.stored import sheet_of


class PushForm(SceneRollForm, OddsForm):
    candidates = staticmethod(able_to_roll)
    who = OneOf(label=_("Character"))
    investigative = OneOf(label=_("Investigative ability"), help_text=_("Optional."), required=False)
    body = StoryField(label=_("What it buys"), required=True)

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(access, *args, **kwargs)
        names, left = dict(named(self.characters)), _("%(name)s (Pushes: %(pushes)d)")
        labels = [
            (one.key, left % {"name": names[one.key], "pushes": sheet_of(one).pushes})
            for one in self.characters
        ]
        offer(self, "who", labels)
        known = [(names[one.key], [(name, name) for name in one.investigative]) for one in self.characters]
        offer(self, "investigative", [("", "—"), *(group for group in known if group[1])])

    def warn(self) -> list[str]:
        chosen = self.current("who") if self.is_bound else next((one.key for one in self.characters), None)
        who = next((one for one in self.characters if one.key == chosen), None)
        return (
            push_warnings(who, self.current("investigative") or "", self.access.reader.campaign)
            if who
            else []
        )

    def send(self, submission: Submission) -> str:
        data = self.cleaned_data
        return spend_push(submission, self.access.scene.key, data["who"], self.words(), data["investigative"])
