"""The attributes and skills that a free roll can name."""

from collections.abc import Iterator

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.free_rolls.sheet_values import ValueSource
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules, uses_sombra
from rolnegro.systems.sombra.tables.trait_names import in_use


def _scores(campaign: Campaign, character: Character) -> Iterator[tuple[str, int]]:
    sheet = unfiltered_sheet(character).as_believed()
    if uses_sombra(campaign) and not sheet.is_blank:
        rules = sombra_rules(campaign)
        yield from ((name, sheet.attribute(key)) for key, name in in_use(rules.attributes))
        yield from ((name, sheet.target(key, rules)) for key, name in in_use(rules.skills))


SCORES = ValueSource(_scores)
