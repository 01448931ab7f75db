"""What a rule system says about its character sheets, so that they can be stored, changed and shown."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from django.http import Http404
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.common.registry import Registry
from rolnegro.common.stored_json import Format, code_of

if TYPE_CHECKING:
    from rolnegro.campaigns.write_path import Act
    from rolnegro.characters.audiences import Reader
    from rolnegro.characters.models import Character, Effect, LedgerLine


class Standing(StrEnum):
    """Whether a character is still in the story, from best to worst."""

    IN_PLAY = "in_play"
    OUT = "out"
    DYING = "dying"
    DEAD = "dead"

    @property
    def severity(self) -> int:
        return list(Standing).index(self)


@dataclass(frozen=True)
class Undoing:
    """The `effects` that take some lines back. `misfits` are the lines that their inverse no longer undoes."""

    effects: Sequence["Effect"]
    misfits: Sequence["LedgerLine"] = ()


Sheet = TypeVar("Sheet")
Change = TypeVar("Change", bound="Effect")


class SheetKind(ABC, Generic[Sheet, Change]):
    """The sheet of one rule system: a frozen value, which only the system's effects change.

    A system gives an instance to `register_sheet`. Its actions then pass their effects to `ledger.record`.
    """

    system: str
    """The code of the rule system."""
    blank: Sheet
    """The sheet of a character whom no effect has changed."""
    sheet_format: Format[Sheet]
    effect_format: Format[Change]
    draft_format: Format[dict[str, Any]] = Format(dict[str, int])
    """What a draft asks for, by the system's own keys."""
    dies_of_wounds = False
    """Whether the table is told of a dying character that they are dying, or else that they are at death's door."""
    causes: Sequence[tuple[str, StrOrPromise]] = ()
    """The `choices` of the system's own reasons for a ledger line, besides those in `Cause`."""

    @abstractmethod
    def applied(self, effect: Change, sheet: Sheet) -> Sheet:
        """The sheet after the effect. One that does not fit raises a refusal."""

    @abstractmethod
    def undoing(self, character: "Character", lines: Sequence["LedgerLine"]) -> Undoing:
        """How to take back these lines of this system, which come oldest first, from the present sheet."""

    @abstractmethod
    def word_effect(self, effect: Change, campaign: Campaign) -> str: ...

    def knock_ons(self, before: Sheet, after: Sheet) -> Sequence[Callable[["Act"], None]]:
        """The steps that this change to one sheet calls for on others. They are taken as its action ends."""
        return ()

    def word_for_gm(self, changes: Sequence[tuple[Change, str]]) -> list[str]:
        """What a GM reads of one action's effects, given the words for each."""
        return [words for _effect, words in changes]

    def is_secret(self, effect: Change) -> bool:
        """Whether its line is for the GM alone. The character's player reads any other."""
        return False

    def is_bookkeeping(self, effect: Change) -> bool:
        """Whether it is too small to show in the sheet's history."""
        return False

    def number_after(self, effect: Change, sheet: Sheet) -> int | None:
        """The number that the effect has left on this sheet, if its line should say so."""
        return None

    def takes_out(self, effect: Change) -> bool:
        """Whether it worsens the character's standing. No step that is taken for a silent player may."""
        return False

    def is_blank(self, sheet: Sheet) -> bool:
        """Whether it counts as having no sheet in this system."""
        return sheet == self.blank

    def as_believed(self, sheet: Sheet) -> Sheet:
        """What the character's player is shown."""
        return sheet

    def why_no_advancement(self, sheet: Sheet, campaign: Campaign) -> str:
        """What on the sheet forbids spending advancement points, if anything does."""
        return ""

    def standing(self, sheet: Sheet) -> Standing:
        """The standing that a sheet gives. It rests on no secret: whoever knows a character is told of their death."""
        return Standing.IN_PLAY

    def new_standing(self, before: Sheet, after: Sheet, campaign: Campaign) -> Standing | None:
        """The fall, or the return to play, that the table is told of when an undo changes a sheet so."""
        was, now = self.standing(before), self.standing(after)
        is_back = now is Standing.IN_PLAY and was is not now
        return now if is_back or now.severity > was.severity else None

    def unfiltered(self, character: "Character") -> Sheet:
        """The sheet with its secrets, for actions and the rules. A page uses `shown_to`."""
        stored = character.unfiltered_sheets.get(self.system)
        if not stored:
            return self.blank
        loaded_from, sheet = character.loaded_sheets.get(self.system, (None, self.blank))
        if loaded_from is not stored:
            sheet = self.sheet_format.load(stored)
            character.loaded_sheets[self.system] = stored, sheet
        return cast(Sheet, sheet)

    def shown_to(self, reader: "Reader", character: "Character") -> Sheet:
        """The truth for a GM, and for the character's player what the character believes. Nobody else gets it."""
        if not reader.controls(character):
            raise Http404
        sheet = self.unfiltered(character)
        return sheet if reader.is_gm else self.as_believed(sheet)

    def effect_of(self, line: "LedgerLine") -> Change:
        return self.effect_format.load(line.stored_effect)


AnySheetKind = SheetKind[Any, Any]

SHEET_KINDS = Registry[AnySheetKind]()
"""Each rule system's kind of sheet, by the system's code."""

_BY_EFFECT = Registry[AnySheetKind]()
"""The same kinds, by the code of each of their effects."""


def register_sheet(kind: AnySheetKind) -> None:
    SHEET_KINDS.add(kind.system, kind)
    for code in kind.effect_format.codes:
        _BY_EFFECT.add(code, kind)


def kind_of(effect: "Effect") -> AnySheetKind:
    return _BY_EFFECT[effect.code]


def kind_of_stored(stored_effect: dict[str, Any]) -> AnySheetKind:
    return _BY_EFFECT[code_of(stored_effect)]
