"""Asking for something by a deadline."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.living import living
from rolnegro.characters.namesakes import named
from rolnegro.characters.sheet_kinds import Standing
from rolnegro.characters.sheets import standing
from rolnegro.common.forms.choices import ManyOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.access import Access
from rolnegro.scenes.queries import recipients

MOST_HOURS = 24 * 30


class HoursToAnswer(forms.IntegerField):
    """The deadline of whatever the GM asks for. As with the pace, days off and pauses do not count."""

    def __init__(self) -> None:
        super().__init__(
            label=_("Hours to answer"),
            help_text=_("Optional. Left empty, the campaign's pace sets the deadline, if it has one."),
            min_value=1,
            max_value=MOST_HOURS,
            required=False,
        )


class AskForPostForm(forms.Form):
    who = ManyOf(label=_("Who must post"))
    body = StoryField(label=_("What is happening"), help_text=_("Optional."), rows=3)
    hours = HoursToAnswer()

    def __init__(self, access: Access, data: QueryDict | None) -> None:
        cast = living(recipients(access))
        in_play = [one.key for one in cast if standing(one) is Standing.IN_PLAY]
        super().__init__(data, initial={"who": in_play})
        offer(self, "who", named(cast))
