"""Higher skills and attributes, and new qualities."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.advancement.improvements import ImprovementKind, Offer
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Effect
from rolnegro.common.forms.fields import HIGHEST_NUMBER
from rolnegro.systems.sombra.sheets.stored import sheet_for, unfiltered_sheet
from rolnegro.systems.sombra.sheets.wording.ledger import score_name
from rolnegro.systems.sombra.system import SOMBRA, sombra_rules
from sombra import advancement
from sombra.rules import Rules


@dataclass(eq=False)
class Traits(ImprovementKind):
    code: str
    label: StrOrPromise
    listed_in: Callable[[Rules], Sequence[advancement.Trait]]
    has_levels: bool = True

    system = SOMBRA

    def usual_award(self, campaign: Campaign) -> int:
        return sombra_rules(campaign).house.advancement_award

    def offers(self, reader: Reader, character: Character) -> Sequence[Offer]:
        sheet, rules = sheet_for(reader, character), sombra_rules(reader.campaign)
        traits = [] if sheet.is_blank else [one for one in self.listed_in(rules) if not one.retired]
        steps = {one.key: advancement.improvement(one, sheet, rules) for one in traits}
        return [Offer(key, one.now, one.highest or HIGHEST_NUMBER, one.cost) for key, one in steps.items()]

    def name(self, key: str, campaign: Campaign) -> str:
        return score_name(key, sombra_rules(campaign))

    def buy(self, key: str, steps: int, character: Character, campaign: Campaign) -> Sequence[Effect]:
        rules = sombra_rules(campaign)
        trait = next(one for one in self.listed_in(rules) if one.key == key)
        return [advancement.raising(trait, steps, unfiltered_sheet(character), rules)]


KINDS = (
    Traits("skill", _("Skills"), lambda rules: rules.skills),
    Traits("attribute", _("Attributes"), lambda rules: rules.attributes),
    Traits("quality", _("Qualities"), lambda rules: rules.qualities, has_levels=False),
)
