"""Every sheet in brief, for the GM's panel."""

from dataclasses import dataclass
from typing import Any

from django.utils.safestring import SafeString

from combat.sheets import Fate, Sheet
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.numbered_names import gangs, in_order
from rolnegro.characters.queries import sombra_sheet
from rolnegro.common.caches.fragments import fragment
from rolnegro.systems.gumshoe.sheets.templatetags.pools import harm_counts, pools
from rolnegro.systems.sombra.templatetags.sombra import hit_points
from sombra.gear import Carried
from sombra.passing_time import is_bleeding
from sombra.readying import in_hand
from sombra.sheets import Condition
from sombra.sheets import Sheet as SombraSheet


@dataclass(frozen=True)
class PoolsInBrief:
    fate: Fate
    pools: SafeString
    harm_counts: SafeString
    cards: tuple[str, ...]


@dataclass(frozen=True)
class SombraInBrief:
    hit_points: SafeString
    condition: Condition
    is_bleeding: bool
    in_hand: tuple[Carried, ...]


@dataclass(frozen=True)
class Summary:
    """All that its box is drawn from. A sheet is None if the campaign or the character makes no use of it."""

    campaign: str
    key: str
    name: str
    player: str | None
    sheet: PoolsInBrief | None
    sombra: SombraInBrief | None

    @property
    def needs_a_card(self) -> bool:
        return self.player is not None or self.sheet is not None

    def drawn(self) -> SafeString:
        return fragment("panel/character.html", summary=self)


def summaries(reader: Reader, roster: list[Character]) -> dict[str, Any]:
    """Players' characters and whoever has pools get a card. The GM's others go in brief, gang by gang."""
    approved = {one: _summary(reader, one) for one in in_order(roster) if one.is_approved}
    extras = [one for one, summary in approved.items() if summary.sombra and not summary.needs_a_card]
    return {
        "sheets": [one for one in approved.values() if one.needs_a_card],
        "gangs": [(gang.name, [approved[one] for one in gang.members]) for gang in gangs(extras)],
        "can_pass_time": any(one.sombra and one.sombra.is_bleeding for one in approved.values()),
    }


def _summary(reader: Reader, character: Character) -> Summary:
    campaign, sheet, other = reader.campaign, character.sheet, sombra_sheet(reader, character)
    has_sombra = campaign.uses_sombra and not other.is_blank
    has_pools = campaign.uses_group_fights and bool(sheet.pools or (character.player and not has_sombra))
    return Summary(
        campaign.key,
        character.key,
        character.name,
        character.player.name if character.player else None,
        _pools(sheet, campaign) if has_pools else None,
        _sombra(other, campaign) if has_sombra else None,
    )


def _pools(sheet: Sheet, campaign: Campaign) -> PoolsInBrief:
    cards = tuple(held.card.title for held in sheet.hand)
    return PoolsInBrief(sheet.fate, pools(sheet, campaign), harm_counts(sheet, campaign), cards)


def _sombra(sheet: SombraSheet, campaign: Campaign) -> SombraInBrief:
    condition = sheet.condition(campaign.sombra)
    return SombraInBrief(hit_points(sheet, campaign), condition, is_bleeding(sheet), tuple(in_hand(sheet)))
