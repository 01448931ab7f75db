"""The Sistema Sombra sheet, as the ledger needs it."""

from collections.abc import Sequence

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.characters.sheet_kinds import SheetKind, Standing, Undoing
from rolnegro.common.stored_json import Format
from rolnegro.systems.sombra.sheets.wording.ledger import word_sombra_effect, word_truth_and_belief
from rolnegro.systems.sombra.system import SOMBRA, sombra_rules
from sombra import effects
from sombra.effects import Effect, WoundRetracted
from sombra.passing_time import moves_only_a_clock
from sombra.sheets import Condition, Mark, Sheet
from sombra.taking_back import reversal

SHEET = Format[Sheet](Sheet)
EFFECT = Format[Effect](Effect)


class SombraCause(TextChoices):
    READYING = "readying", _("Weapons made ready")
    TIME = "time", _("Time passes")
    GRANTED = "gear_granted", _("Asked of the GM")
    HANDED = "gear_handed", _("Changed hands")


class SombraSheet(SheetKind[Sheet, Effect]):
    system = SOMBRA
    blank = Sheet()
    sheet_format = SHEET
    effect_format = EFFECT
    dies_of_wounds = True
    causes = SombraCause.choices

    def applied(self, effect: Effect, sheet: Sheet) -> Sheet:
        return effects.applied(effect, sheet)

    def undoing(self, character: Character, lines: Sequence[LedgerLine]) -> Undoing:
        """What takes back these lines of the ledger, and all that became of the wounds that they dealt."""
        own = {line.pk: self.effect_of(line) for line in lines}
        retractions = character.unfiltered_ledger.filter(stored_effect__data__code=WoundRetracted.code)
        past = {line.pk: self.effect_of(line) for line in retractions} | own
        done = reversal(list(own.values()), self.unfiltered(character), [past[pk] for pk in sorted(past)])
        return Undoing(done.effects, [lines[place] for place in sorted(done.misfits)])

    def word_effect(self, effect: Effect, campaign: Campaign) -> str:
        return word_sombra_effect(effect, campaign)

    def word_for_gm(self, changes: Sequence[tuple[Effect, str]]) -> list[str]:
        return word_truth_and_belief(changes)

    def is_secret(self, effect: Effect) -> bool:
        return effects.is_secret(effect)

    def is_bookkeeping(self, effect: Effect) -> bool:
        return moves_only_a_clock(effect) or isinstance(effect, WoundRetracted)

    def is_blank(self, sheet: Sheet) -> bool:
        return sheet.is_blank

    def as_believed(self, sheet: Sheet) -> Sheet:
        return sheet.as_believed()

    def standing(self, sheet: Sheet) -> Standing:
        """Whoever is unconscious or dying stays in the story, and is dead only when the GM says so."""
        return Standing.DEAD if Mark.DEAD in sheet.marks else Standing.IN_PLAY

    def new_standing(self, before: Sheet, after: Sheet, campaign: Campaign) -> Standing | None:
        """An undo never kills, but it may take back the treatment that had saved somebody."""
        was_dying, is_dying = (
            not one.is_blank and one.condition(sombra_rules(campaign)) is Condition.DYING
            for one in (before, after)
        )
        return Standing.DYING if is_dying and not was_dying else None


SOMBRA_SHEET = SombraSheet()
