"""The places on the characters' pages where rule systems and other features draw their parts."""

from dataclasses import dataclass

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Tab
from rolnegro.characters.sheet_kinds import SHEET_KINDS
from rolnegro.common.slots import Slot


@dataclass(frozen=True)
class CharacterPage:
    """The page of a character whom the reader knows of. With no `tab` it is the sheet or draft, which they control."""

    reader: Reader
    character: Character
    tab: Tab | None = None

    def has_sheet_besides(self, system: str) -> bool:
        """Whether the character has a sheet in another system that is on. The reader must control them."""
        return any(
            not kind.is_blank(kind.shown_to(self.reader, self.character))
            for code, kind in SHEET_KINDS.items()
            if code != system and code in self.reader.campaign.rule_systems
        )


ABOVE_PAGE = Slot[CharacterPage]()
"""What comes first under the tabs, on the sheet and on each tab of text. On a public tab, anyone may read it."""

ABOVE_DRAFT = Slot[CharacterPage]()
"""What comes first on a draft's page, after its buttons."""

SHEETS = Slot[CharacterPage]()
"""An approved character's sheets, and the GM's links to give one. A player with none is told to ask for one.

As in any slot, a part is asked in every campaign, and so checks for itself that its system is on.
"""

DRAFTED_SHEETS = Slot[CharacterPage]()
"""What a draft asks for, as its player and the GM read it."""

UNDER_SHEETS = Slot[CharacterPage]()
"""What is as secret as a sheet and belongs to no rule system, on the sheet and on the draft."""

LIST_TOOLS = Slot[Reader]()
"""The GM's buttons above the list of characters."""
