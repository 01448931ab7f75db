"""The sheet of pools, Pushes, cards in hand and fate, as the ledger needs it."""

from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _

from combat import effects
from combat.card_rules.consequences import Ban
from combat.effects import Effect, FateChange, PoolChange, PushChange, RatingChange
from combat.hands import lending
from combat.hands.held_effects import forbidding_card
from combat.sheets import Sheet
from combat.taking_back import reversal
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.characters.sheet_kinds import SheetKind, Standing, Undoing
from rolnegro.common.stored_json import Format
from rolnegro.systems.gumshoe.cards.history import card_history
from rolnegro.systems.gumshoe.cards.loans import settle_loans
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause
from rolnegro.systems.gumshoe.sheets.wording import word_effect
from rolnegro.systems.gumshoe.system import GUMSHOE, gumshoe_rules

SHEET = Format[Sheet](Sheet)
EFFECT = Format[Effect](Effect)


class GumshoeSheet(SheetKind[Sheet, Effect]):
    system = GUMSHOE
    blank = Sheet()
    sheet_format = SHEET
    effect_format = EFFECT
    causes = GumshoeCause.choices

    def applied(self, effect: Effect, sheet: Sheet) -> Sheet:
        return effects.applied(effect, sheet)

    def knock_ons(self, before: Sheet, after: Sheet) -> Sequence[Callable[[Act], None]]:
        return [self._settle_loans] if lending.may_move_a_loan(before, after) else []

    def _settle_loans(self, act: Act) -> None:
        settle_loans(act, self.unfiltered)

    def undoing(self, character: Character, lines: Sequence[LedgerLine]) -> Undoing:
        """The effects that undo these lines, with all that became of the cards that they dealt."""
        past = card_history(character)
        done = reversal([past[line.pk] for line in lines], list(past.values()), self.unfiltered(character))
        return Undoing(done.effects, [lines[place] for place in sorted(done.misfits)])

    def word_effect(self, effect: Effect, campaign: Campaign) -> str:
        return word_effect(effect, campaign)

    def is_bookkeeping(self, effect: Effect) -> bool:
        return effects.is_bookkeeping(effect)

    def number_after(self, effect: Effect, sheet: Sheet) -> int | None:
        match effect:
            case PoolChange(ability):
                return sheet.points(ability)
            case RatingChange(ability):
                return sheet.pool(ability).rating
            case PushChange():
                return sheet.pushes
        return None

    def takes_out(self, effect: Effect) -> bool:
        return isinstance(effect, FateChange) and effect.after.is_worse_than(effect.before)

    def why_no_advancement(self, sheet: Sheet, campaign: Campaign) -> str:
        title = forbidding_card(sheet, Ban.ADVANCEMENT, gumshoe_rules(campaign).house)
        return (
            _("The card “%(card)s” forbids spending advancement points.") % {"card": title} if title else ""
        )

    def standing(self, sheet: Sheet) -> Standing:
        return Standing(sheet.fate)


GUMSHOE_SHEET = GumshoeSheet()
