"""Asking for a story post."""

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.living import living
from rolnegro.characters.namesakes import named
from rolnegro.characters.sheet_kinds import Standing
from rolnegro.characters.sheets import standing
from rolnegro.common.forms.choices import ManyOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.access import Access
from rolnegro.scenes.forms.deadlines import DeadlineForm
from rolnegro.scenes.queries import recipients


class AskForPostForm(DeadlineForm):
    who = ManyOf(label=_("Who must post"))
    body = StoryField(label=_("What is happening"), help_text=_("Optional."), rows=3)

    def __init__(self, access: Access, data: QueryDict | None) -> None:
        cast = living(recipients(access))
        in_play = [one.key for one in cast if standing(one) is Standing.IN_PLAY]
        super().__init__(data, initial={"who": in_play})
        offer(self, "who", named(cast))
