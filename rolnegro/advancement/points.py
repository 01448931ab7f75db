"""A character's unspent points. They are a small sheet of their own, so the ledger keeps them for any rule system."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.advancement.improvements import IMPROVEMENT_KINDS, KeptApart
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.characters.sheet_kinds import SheetKind, Undoing
from rolnegro.common.stored_json import Format
from rolnegro.common.wording.numbers import signed


@dataclass(frozen=True)
class Unspent:
    points: int = 0


@dataclass(frozen=True)
class PointsChange:
    code: ClassVar[str] = "advancement_points"
    by: int


@dataclass(frozen=True)
class Gain:
    """The record that something of a `KeptApart` kind was gained, or lost again. It changes no sheet."""

    code: ClassVar[str] = "advancement_gain"
    kind: str
    key: str
    gained: bool = True

    @property
    def keeper(self) -> KeptApart:
        kind = IMPROVEMENT_KINDS[self.kind]
        assert isinstance(kind, KeptApart)
        return kind


Change = PointsChange | Gain


class AdvancementCause(TextChoices):
    AWARDED = "awarded", gettext_lazy("Advancement awarded")
    IMPROVED = "improved", gettext_lazy("Advancement spent")


class PointsSheet(SheetKind[Unspent, Change]):
    system = "advancement"
    blank = Unspent()
    sheet_format = Format[Unspent](Unspent)
    effect_format = Format[Change](Change)
    causes = AdvancementCause.choices

    def applied(self, effect: Change, sheet: Unspent) -> Unspent:
        return Unspent(sheet.points + effect.by) if isinstance(effect, PointsChange) else sheet

    def undoing(self, character: Character, lines: Sequence[LedgerLine]) -> Undoing:
        """Points that have been spent since are not taken back, and neither is a gain that is already gone."""
        points = self.unfiltered(character).points
        effects: list[Change] = []
        misfits = []
        for line in reversed(lines):
            effect = self.effect_of(line)
            if isinstance(effect, PointsChange):
                by = max(-effect.by, -points)
                points, fits = points + by, by == -effect.by
                effects += [PointsChange(by)] if by else []
            else:
                fits = effect.keeper.has(effect.key, character)
                effects += [replace(effect, gained=False)] if fits else []
            misfits += [] if fits else [line]
        return Undoing(effects, misfits)

    def word_effect(self, effect: Change, campaign: Campaign) -> str:
        if isinstance(effect, PointsChange):
            return _("Advancement points %(by)s") % {"by": signed(effect.by)}
        sentence = _("Learns “%(name)s”") if effect.gained else _("No longer has “%(name)s”")
        return sentence % {"name": effect.keeper.name(effect.key, campaign)}

    def number_after(self, effect: Change, sheet: Unspent) -> int | None:
        return sheet.points if isinstance(effect, PointsChange) else None

    def was_ever_awarded(self, character: Character) -> bool:
        """It costs no query, so pages ask it first. Its answer is for whoever controls the character."""
        return self.system in character.unfiltered_sheets


POINTS = PointsSheet()
