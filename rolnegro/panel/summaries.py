"""Every character's sheets in brief, for the GM's panel. Each rule system says what is shown of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.numbered_names import gangs, in_order
from rolnegro.common.registry import Registry
from rolnegro.common.slots import Slot

LARGE_TABLE = 12
"""Beside an open encounter, a table with more rows is only linked to."""


@dataclass(frozen=True)
class SheetInBrief:
    """A sheet's cell in the party's table. Its `template` gets it as `sheet`, and its row as `summary`."""

    template: ClassVar[str]
    order: ClassVar[int] = 0
    joins_the_party: ClassVar[bool] = True
    """If not, a GM's character who has no other sheet is folded away with their gang."""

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
    """A character's row."""

    key: str
    name: str
    player: str | None
    sheets: tuple[SheetInBrief, ...]

    @property
    def is_in_the_party(self) -> bool:
        return self.player is not None or any(one.joins_the_party for one in self.sheets)


@dataclass(frozen=True)
class SheetTable:
    summaries: list[CharacterSummary]

    def __len__(self) -> int:
        return len(self.summaries)

    @property
    def is_large(self) -> bool:
        return len(self) > LARGE_TABLE

    def rows(self) -> list[tuple[CharacterSummary, list[SheetInBrief | None]]]:
        """Each character with a cell for every kind of sheet that anybody in the table has."""
        kinds = {type(sheet) for one in self.summaries for sheet in one.sheets}
        columns = sorted(kinds, key=lambda kind: (kind.order, kind.template))
        by_kind = [(one, {type(sheet): sheet for sheet in one.sheets}) for one in self.summaries]
        return [(one, [sheets.get(kind) for kind in columns]) for one, sheets in by_kind]


def summaries(reader: Reader, roster: list[Character]) -> dict[str, Any]:
    """The party's table, then a folded one for each gang, and one for the GM's characters who are in none."""
    approved = {one: _summary(reader, one) for one in in_order(roster) if one.is_approved}
    extras = [one for one, summary in approved.items() if summary.sheets and not summary.is_in_the_party]
    groups = [(gang.name, [approved[one] for one in gang.members]) for gang in gangs(extras)]
    loners = [members[0] for _name, members in groups if len(members) == 1]
    folded = [*(group for group in groups if len(group[1]) > 1), (_("Your other characters"), loners)]
    everything = SheetsInBrief(reader.campaign, [sheet for one in approved.values() for sheet in one.sheets])
    return {
        "party": SheetTable([one for one in approved.values() if one.is_in_the_party]),
        "gangs": [(name, SheetTable(members)) for name, members in folded if members],
        "sheet_tools": SHEET_TOOLS.filled(everything),
    }


def _summary(reader: Reader, character: Character) -> CharacterSummary:
    systems = reader.campaign.rule_systems
    sheets = (brief(reader, character) for code, brief in SHEETS_IN_BRIEF.items() if code in systems)
    return CharacterSummary(
        character.key,
        character.name,
        character.player.name if character.player else None,
        tuple(sorted(filter(None, sheets), key=lambda one: one.order)),
    )
