"""How each rule system checks the numbers of a new character, and turns them into a first sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.characters import ledger
from rolnegro.characters.models import Cause, Character, Effect
from rolnegro.characters.sheets import drafted_numbers
from rolnegro.common.refusals import Refused
from rolnegro.common.registry import Registry

Numbers = Mapping[str, Any]
"""What was written on one system's sheet, by its own keys: whole numbers, unless its `draft_format` takes more."""


@dataclass(frozen=True)
class NewSheet:
    """What a new character is to have in one system."""

    numbers: Numbers
    template: str
    """The key of a sheet in the system's catalogue to start from, if the GM chose one."""
    has_other: bool
    """Whether they are getting a sheet in another system."""


@dataclass(frozen=True)
class SheetStarter:
    """One system's part in making a character. Either check says no by raising a refusal."""

    effects: Callable[[Act, NewSheet], Sequence[Effect]]
    """Gives the effects that turn a blank sheet into the first one."""
    check: Callable[[NewSheet, Campaign], None] = lambda new, campaign: None
    """Checks a draft that is sent to the GM, and a character whom the GM makes."""
    check_draft: Callable[[NewSheet, Campaign], None] = lambda new, campaign: None
    """Checks the limits that only a player's draft must keep to."""
    still_valid: Callable[[Numbers, Campaign], Numbers] = lambda numbers, campaign: numbers
    """A draft's numbers, without any that the campaign's rules have dropped since it was saved."""
    name_of: Callable[[str, Campaign], str] = lambda key, campaign: key
    """What to call a choice that `still_valid` has dropped."""
    has_defaults: bool = False
    """Whether a sheet with nothing written on it can be played."""


SHEET_STARTERS = Registry[SheetStarter]()
"""Each rule system's starter, by its code. The numbers are written in its `SheetFields`."""


def drafted(character: Character, system: str) -> Numbers:
    """What a draft asks for in one system, by today's rules. It asks for nothing in a system that is off."""
    if system not in character.campaign.rule_systems:
        return {}
    return SHEET_STARTERS[system].still_valid(drafted_numbers(character, system), character.campaign)


def lost_choices(draft: Character) -> list[str]:
    """The names of what the GM has withdrawn, such as a weapon or an ability, since the draft was saved with it."""
    names = {
        SHEET_STARTERS[system].name_of(key, draft.campaign)
        for system in SHEET_STARTERS
        if system in draft.campaign.rule_systems
        for key in drafted_numbers(draft, system).keys() - drafted(draft, system).keys()
    }
    return sorted(names)


class NewSheets:
    """A new character's sheets in all the systems that are on. Both mappings go by the system's code."""

    def __init__(self, act: Act, numbers: Mapping[str, Numbers], templates: Mapping[str, str]) -> None:
        self._act = act
        systems = [code for code in SHEET_STARTERS if code in act.campaign.rule_systems]
        wanted = {code for code in systems if numbers.get(code) or templates.get(code)}
        self._sheets = [
            (
                SHEET_STARTERS[code],
                NewSheet(numbers.get(code, {}), templates.get(code, ""), bool(wanted - {code})),
            )
            for code in systems
        ]

    @classmethod
    def of_draft(cls, act: Act, character: Character) -> "NewSheets":
        return cls(act, {code: drafted(character, code) for code in SHEET_STARTERS}, {})

    def check(self, *, is_draft: bool) -> None:
        """A draft needs one sheet at least, or the GM would have to type it all after the approval."""
        is_empty = not any(new.numbers for _starter, new in self._sheets)
        if is_draft and is_empty and not all(starter.has_defaults for starter, _new in self._sheets):
            raise Refused(_("The sheet is empty. Fill in its numbers before you send it."))
        for starter, new in self._sheets:
            if is_draft:
                starter.check_draft(new, self._act.campaign)
            starter.check(new, self._act.campaign)

    def give_to(self, character: Character) -> None:
        effects = [effect for starter, new in self._sheets for effect in starter.effects(self._act, new)]
        ledger.record(self._act, character, effects, Cause.CREATION)
