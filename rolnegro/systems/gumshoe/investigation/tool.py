"""The composer's tool with which a player uses an investigative ability."""

from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from combat.sheets import Fate
from rolnegro.characters.models import Character
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import Access
from rolnegro.scenes.forms.composer_tools import ComposerTool
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.additions import Addition, Writing
from rolnegro.scenes.posts.posting import add_post
from rolnegro.systems.gumshoe.investigation.inquiry import AbilityInquiry, Use
from rolnegro.systems.gumshoe.investigation.names import among, in_order
from rolnegro.systems.gumshoe.investigation.notices import Investigated
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import require_gumshoe, uses_gumshoe


def can_investigate(character: Character) -> bool:
    return (
        bool(character.investigative) and not character.is_dead and sheet_of(character).fate is Fate.IN_PLAY
    )


def shown_in_scene(access: Access) -> object:
    """Whether the writing box has the tool depends on this."""
    return [bool(one.investigative) for one in access.reader.characters]


@dataclass(frozen=True)
class Investigating(Addition):
    ability: str

    def write(self, writing: Writing) -> Post:
        act, speaker = writing.act, writing.speaker
        require_gumshoe(act.campaign)
        if not (isinstance(speaker, Character) and speaker.player_id and can_investigate(speaker)):
            raise Refused(
                gettext("Only a player’s character who is in play can investigate."), field="investigate"
            )
        ability = next((one for one in speaker.investigative if among(self.ability, [one])), None)
        if ability is None:
            message = gettext("%(name)s does not have that investigative ability.")
            raise Refused(message % {"name": speaker.name}, field="investigate")
        notice = Investigated(speaker.name, ability)
        post = add_post(act, writing.access.scene, speaker, writing.words, writing.address, notice)
        AbilityInquiry(post, speaker, Use(ability)).follow(act, wants_an_answer=True)
        return post


class InvestigateTool(ComposerTool):
    code, label = "investigate", _("Inquire")
    template = "systems/gumshoe/investigation/fields.html"
    order = 5
    joins, joint_label = "roll", _("Ability")

    investigate = OneOf(
        label=_("Use an investigative ability"), required=False, widget=forms.RadioSelect({"class": "flow"})
    )

    def _investigators(self) -> list[Character]:
        return [one for one in self.speakers if self.access.reader.plays(one) and can_investigate(one)]

    @property
    def is_offered(self) -> bool:
        return uses_gumshoe(self.access.reader.campaign) and bool(self._investigators())

    def prepare(self) -> None:
        names = in_order(name for one in self._investigators() for name in one.investigative)
        offer(self, "investigate", [("", _("Use none")), *((name, name) for name in names)])

    def is_filled_in(self) -> bool:
        return bool(self.data.get("investigate"))

    def additions(self) -> list[Investigating]:
        return [Investigating(self.composer.cleaned_data["investigate"])] if self.is_begun else []
