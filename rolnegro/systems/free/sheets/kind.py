"""The free system's sheet, as the ledger needs it."""

from collections.abc import Sequence

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.characters.sheet_kinds import SheetKind, Undoing
from rolnegro.common.stored_json import Format
from rolnegro.systems.free.rules import sheets
from rolnegro.systems.free.rules.changes import with_counters_settled
from rolnegro.systems.free.rules.sheets import Effect, Sheet, TextSet
from rolnegro.systems.free.rules.values import Written
from rolnegro.systems.free.system import FREE, template_of


class FreeCause(TextChoices):
    PLAYER = "free_player", gettext_lazy("Changed by the player")


class FreeSheet(SheetKind[Sheet, Effect]):
    system = FREE
    blank = Sheet()
    sheet_format = Format[Sheet](Sheet)
    effect_format = Format[Effect](Effect)
    draft_format = Format[dict[str, Written]](dict[str, Written])
    causes = FreeCause.choices

    def applied(self, effect: Effect, sheet: Sheet) -> Sheet:
        return sheets.applied(effect, sheet)

    def undoing(self, character: Character, lines: Sequence[LedgerLine]) -> Undoing:
        inverses = self.inverses(self.unfiltered(character), lines)
        return Undoing(self.settled(character, inverses, character.campaign))

    def settled(self, character: Character, effects: Sequence[Effect], campaign: Campaign) -> list[Effect]:
        """Every change to an approved sheet goes through this, since any number may be a counter's maximum."""
        return with_counters_settled(template_of(campaign), self.unfiltered(character), effects)

    def inverses(self, sheet: Sheet, lines: Sequence[LedgerLine]) -> list[Effect]:
        inverses = []
        for line in reversed(lines):
            inverses.append(sheets.inverse(self.effect_of(line), sheet))
            sheet = sheets.applied(inverses[-1], sheet)
        return inverses

    def word_effect(self, effect: Effect, campaign: Campaign) -> str:
        if isinstance(effect, TextSet):
            return f"{effect.name}: {' · '.join(effect.after.splitlines()) or '—'}"
        if effect.is_tick:
            return f"{effect.name}: {_('Yes') if effect.after else _('No')}"
        if effect.before == effect.after:
            return f"{effect.name}: {effect.after}"
        return f"{effect.name}: {effect.before} → {effect.after}"


FREE_SHEET = FreeSheet()
