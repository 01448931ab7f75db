"""Every character's sheets in brief, for the GM's panel. Each rule system says what is shown of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.numbered_names import gangs, in_order
from rolnegro.common.caches.fragments import fragment
from rolnegro.common.registry import Registry
from rolnegro.common.slots import Slot


@dataclass(frozen=True)
class SheetInBrief:
    """A sheet as the panel shows it. A subclass holds all that its `template` uses, as `sheet`: it keys the cache."""

    template: ClassVar[str]
    order: ClassVar[int] = 0
    change_route: ClassVar[str] = ""
    """The name of the GM's page for changing the sheet. It takes the keys of the campaign and the character."""
    change_label: ClassVar[StrOrPromise] = _("Change the sheet")
    needs_a_card: ClassVar[bool] = True
    """If not, a GM's character who has no other sheet gets a small box, folded away with their gang."""

    @property
    def tag(self) -> StrOrPromise:
        """A word beside the character's name."""
        return ""


@dataclass(frozen=True)
class SheetsInBrief:
    """The brief sheets of all the campaign's approved characters."""

    campaign: Campaign
    sheets: list[SheetInBrief]


SHEETS_IN_BRIEF = Registry[Callable[[Reader, Character], SheetInBrief | None]]()
"""By the code of the rule system, which is asked only if it is on. None leaves the character's sheet out."""

SHEET_TOOLS = Slot[SheetsInBrief]()
"""The buttons above the sheets."""


@dataclass(frozen=True)
class CharacterSummary:
    """All that a character's box is drawn from."""

    campaign: str
    key: str
    name: str
    player: str | None
    sheets: tuple[SheetInBrief, ...]

    @property
    def needs_a_card(self) -> bool:
        return self.player is not None or any(one.needs_a_card for one in self.sheets)

    def drawn(self) -> SafeString:
        return fragment("panel/character.html", summary=self)


def summaries(reader: Reader, roster: list[Character]) -> dict[str, Any]:
    """The boxes of the panel. Players' characters get a card, as do sheets that need one. The rest go by gang."""
    approved = {one: _summary(reader, one) for one in in_order(roster) if one.is_approved}
    extras = [one for one, summary in approved.items() if summary.sheets and not summary.needs_a_card]
    everything = SheetsInBrief(reader.campaign, [sheet for one in approved.values() for sheet in one.sheets])
    return {
        "sheets": [one for one in approved.values() if one.needs_a_card],
        "gangs": [(gang.name, [approved[one] for one in gang.members]) for gang in gangs(extras)],
        "sheet_tools": SHEET_TOOLS.filled(everything),
    }


def _summary(reader: Reader, character: Character) -> CharacterSummary:
    systems = reader.campaign.rule_systems
    sheets = (brief(reader, character) for code, brief in SHEETS_IN_BRIEF.items() if code in systems)
    return CharacterSummary(
        reader.campaign.key,
        character.key,
        character.name,
        character.player.name if character.player else None,
        tuple(sorted(filter(None, sheets), key=lambda one: one.order)),
    )
