"""The numbers of a sheet that a free roll can name."""

from collections.abc import Iterator

from django.conf import settings
from django.utils.translation import override

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.folding import folded
from rolnegro.systems.sombra.tables.campaign_rules import in_use


def sheet_values(reader: Reader, character: Character) -> dict[str, int]:
    """By their names in every language. Of two with one name, Sistema Sombra's is meant."""
    if not reader.controls(character):
        return {}
    found: dict[str, tuple[str, int]] = {}
    for listing in (_sombra_values, _ratings):
        for language, _name in settings.LANGUAGES:
            with override(language):
                for name, number in listing(reader, character):
                    found.setdefault(folded(name), (name, number))
    return dict(found.values())


def _sombra_values(reader: Reader, character: Character) -> Iterator[tuple[str, int]]:
    sheet = character.sombra_sheet.as_believed()
    if reader.campaign.uses_sombra and not sheet.is_blank:
        rules = reader.campaign.sombra
        yield from ((name, sheet.attribute(key)) for key, name in in_use(rules.attributes))
        yield from ((name, sheet.target(key, rules)) for key, name in in_use(rules.skills))


def _ratings(reader: Reader, character: Character) -> Iterator[tuple[str, int]]:
    sheet = character.sheet
    if reader.campaign.uses_group_fights and sheet.pools:
        yield from ((one.name, sheet.pool(one.key).rating) for one in reader.campaign.abilities)
