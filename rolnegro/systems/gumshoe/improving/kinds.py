"""Higher general ratings, and new investigative abilities."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import override

from combat import advancement
from rolnegro.advancement.improvements import ImprovementKind, KeptApart, Offer
from rolnegro.advancement.points import Gain
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Effect
from rolnegro.common.forms.fields import HIGHEST_NUMBER
from rolnegro.systems.gumshoe.investigation import ability_list
from rolnegro.systems.gumshoe.investigation.names import among, shown
from rolnegro.systems.gumshoe.sheets.kind import GUMSHOE_SHEET
from rolnegro.systems.gumshoe.system import GUMSHOE, gumshoe_rules


class GumshoeImprovement(ImprovementKind):
    system = GUMSHOE

    def usual_award(self, campaign: Campaign) -> int:
        return advancement.POINTS_A_SCENARIO


class Ratings(GumshoeImprovement):
    code = "rating"
    label = _("Ratings")

    def offers(self, reader: Reader, character: Character) -> Sequence[Offer]:
        sheet = GUMSHOE_SHEET.shown_to(reader, character)
        return [
            Offer(one.key, sheet.pool(one.key).rating, HIGHEST_NUMBER, advancement.RATING_COST)
            for one in (gumshoe_rules(reader.campaign).abilities if sheet.pools else ())
        ]

    def name(self, key: str, campaign: Campaign) -> str:
        return gumshoe_rules(campaign).ability_name(key)

    def buy(self, key: str, steps: int, character: Character, campaign: Campaign) -> Sequence[Effect]:
        return advancement.raising(key, steps, GUMSHOE_SHEET.unfiltered(character))


class Investigative(GumshoeImprovement, KeptApart):
    """An ability's key is its name, which for a starter one is the untranslated name."""

    code = "investigative"
    label = _("Investigative abilities")

    def offers(self, reader: Reader, character: Character) -> Sequence[Offer]:
        has_sheet = GUMSHOE_SHEET.shown_to(reader, character).pools or character.investigative
        lacked = ability_list.lacked_by(character, reader.campaign) if has_sheet else []
        with override(None):
            return [Offer(shown(name), 0, 1, advancement.INVESTIGATIVE_COST) for name in lacked]

    def name(self, key: str, campaign: Campaign) -> str:
        return shown(key)

    def buy(self, key: str, steps: int, character: Character, campaign: Campaign) -> Sequence[Effect]:
        ability_list.teach(character, key)
        return [Gain(self.code, key)]

    def has(self, key: str, character: Character) -> bool:
        return among(key, character.investigative)

    def take_away(self, key: str, character: Character) -> None:
        ability_list.store(character, tuple(one for one in character.investigative if not among(one, [key])))


KINDS = (Ratings(), Investigative())
