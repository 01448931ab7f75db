"""What advancement points buy: one more in any number of the sheet, for a point."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from rolnegro.advancement.improvements import ImprovementKind, Offer
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Effect
from rolnegro.systems.free.rules.limits import MAX_NUMBER
from rolnegro.systems.free.rules.sheets import NumberSet
from rolnegro.systems.free.rules.templates import Kind
from rolnegro.systems.free.rules.values import named_numbers
from rolnegro.systems.free.sheets.kind import FREE_SHEET
from rolnegro.systems.free.sheets.numbers import unfiltered_numbers
from rolnegro.systems.free.system import FREE, template_of

USUAL_AWARD = 5


class HigherNumbers(ImprovementKind):
    code = "free_number"
    system = FREE
    label = _("The sheet’s numbers")

    def usual_award(self, campaign: Campaign) -> int:
        return USUAL_AWARD

    def offers(self, reader: Reader, character: Character) -> Sequence[Offer]:
        template = template_of(reader.campaign)
        numbers = named_numbers(template, FREE_SHEET.shown_to(reader, character))
        return [
            Offer(one.key, numbers[one.name], MAX_NUMBER, 1)
            for one in template.fields
            if one.kind is Kind.NUMBER
        ]

    def name(self, key: str, campaign: Campaign) -> str:
        template = template_of(campaign)
        return next((one.name for one in (*template.fields, *template.removed) if one.key == key), "—")

    def buy(self, key: str, steps: int, character: Character, campaign: Campaign) -> Sequence[Effect]:
        name = self.name(key, campaign)
        now = unfiltered_numbers(campaign, character)[name]
        return FREE_SHEET.settled(character, [NumberSet(key, name, now, now + steps)], campaign)
