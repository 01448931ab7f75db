"""What every form for a d6 test has: a spend, chosen by its odds."""

from django import forms
from django.utils.translation import gettext_lazy as _

from combat.chances import RollOdds
from combat.sheets import sum_of
from rolnegro.common.forms.odds import Odds, OddsForm
from rolnegro.systems.gumshoe.ability_tests.test_previews import AbilityTestPreview
from rolnegro.systems.gumshoe.death_warnings import word_dangers


class SpendForm(OddsForm):
    """A form that shows a test's preview and the odds of each spend. `test_preview.html` draws it."""

    test_preview: AbilityTestPreview | None = None

    @property
    def subject(self) -> object:
        """What the reader chose to test, on a form that lets them choose."""
        return None

    @property
    def spend_rows(self) -> list[tuple[RollOdds, list[str]]]:
        """The odds and the warnings of each spend, from 0 up."""
        shown = self.test_preview
        return list(zip(shown.odds, map(word_dangers, shown.dangers), strict=True)) if shown else []

    def odds(self) -> Odds:
        if (shown := self.test_preview) is None:
            return {}
        by_spend = {
            (self.subject, spend): (odds if shown.deals_cards else odds.success, warnings)
            for spend, (odds, warnings) in enumerate(self.spend_rows)
        }
        return {self.subject: (shown.difficulty, sum_of(shown.modifiers)), **by_spend}


class SpendField(forms.IntegerField):
    """A spend, drawn as a list with the odds of each. Whether the pool can pay is for the rules to say."""

    default_error_messages = {
        "required": _("Choose how many points to spend."),
        "invalid": _("A spend is a whole number of points."),
    }
