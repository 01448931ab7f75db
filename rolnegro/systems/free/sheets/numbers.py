"""A character's numbers by name, for the dice notation."""

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.free_rolls.sheet_values import ValueSource
from rolnegro.systems.free.rules.values import named_numbers
from rolnegro.systems.free.sheets.kind import FREE_SHEET
from rolnegro.systems.free.system import template_of, uses_free


def unfiltered_numbers(campaign: Campaign, character: Character) -> dict[str, int]:
    """For actions and the rules, or for a reader who controls the character. There are none while the system is off."""
    if not uses_free(campaign):
        return {}
    return named_numbers(template_of(campaign), FREE_SHEET.unfiltered(character))


NUMBERS = ValueSource(lambda campaign, character: unfiltered_numbers(campaign, character).items(), order=20)
