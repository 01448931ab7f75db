"""The free system's sheet, as the ledger needs it."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.characters.sheet_kinds import SheetKind, Undoing
from rolnegro.common.stored_json import Format
from rolnegro.systems.free.rules import sheets
from rolnegro.systems.free.rules.sheets import Effect, Sheet, TextSet
from rolnegro.systems.free.system import FREE


class FreeSheet(SheetKind[Sheet, Effect]):
    system = FREE
    blank = Sheet()
    sheet_format = Format[Sheet](Sheet)
    effect_format = Format[Effect](Effect)

    def applied(self, effect: Effect, sheet: Sheet) -> Sheet:
        return sheets.applied(effect, sheet)

    def undoing(self, character: Character, lines: Sequence[LedgerLine]) -> Undoing:
        sheet, inverses = self.unfiltered(character), []
        for line in reversed(lines):
            inverses.append(sheets.inverse(self.effect_of(line), sheet))
            sheet = sheets.applied(inverses[-1], sheet)
        return Undoing(inverses)

    def word_effect(self, effect: Effect, campaign: Campaign) -> str:
        if isinstance(effect, TextSet):
            return f"{effect.name}: {' · '.join(effect.after.splitlines()) or '—'}"
        if effect.is_tick:
            return f"{effect.name}: {_('Yes') if effect.after else _('No')}"
        if effect.before == effect.after:
            return f"{effect.name}: {effect.after}"
        return f"{effect.name}: {effect.before} → {effect.after}"


FREE_SHEET = FreeSheet()
