"""The ratings that a free roll can name."""

from collections.abc import Iterator

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.free_rolls.sheet_values import ValueSource
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules, uses_gumshoe


def _ratings(campaign: Campaign, character: Character) -> Iterator[tuple[str, int]]:
    sheet = sheet_of(character)
    if uses_gumshoe(campaign) and sheet.pools:
        yield from ((one.name, sheet.pool(one.key).rating) for one in gumshoe_rules(campaign).abilities)


RATINGS = ValueSource(_ratings, order=10)
