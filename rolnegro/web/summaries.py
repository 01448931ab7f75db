"""Every sheet in brief, for the GM's panel."""

from dataclasses import dataclass
from typing import Any

from combat.sheets import Sheet
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.names import gangs, in_order
from rolnegro.characters.queries import sombra_sheet, visible
from sombra.passing_time import is_bleeding
from sombra.sheets import Sheet as SombraSheet


@dataclass(frozen=True)
class Summary:
    """A sheet is None if the campaign or the character makes no use of it."""

    character: Character
    sheet: Sheet | None
    sombra: SombraSheet | None

    @property
    def needs_a_card(self) -> bool:
        return bool(self.character.player or self.sheet)


def summaries(reader: Reader) -> dict[str, Any]:
    """Players' characters and whoever has pools get a card. The GM's others go in brief, gang by gang."""
    approved = in_order(visible(reader).filter(status=Character.Status.APPROVED))
    by_key = {one.key: _summary(reader, one) for one in approved}
    extras = [one.character for one in by_key.values() if one.sombra and not one.needs_a_card]
    return {
        "sheets": [one for one in by_key.values() if one.needs_a_card],
        "gangs": [(gang.name, [by_key[one.key] for one in gang.members]) for gang in gangs(extras)],
        "can_pass_time": any(one.sombra and is_bleeding(one.sombra) for one in by_key.values()),
    }


def _summary(reader: Reader, character: Character) -> Summary:
    campaign, sheet, other = reader.campaign, character.sheet, sombra_sheet(reader, character)
    has_sombra = campaign.uses_sombra and not other.is_blank
    has_pools = campaign.uses_group_fights and bool(sheet.pools or (character.player and not has_sombra))
    return Summary(character, sheet if has_pools else None, other if has_sombra else None)
