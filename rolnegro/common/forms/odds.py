"""A form that shows odds or a warning is accepted only on those that its reader was shown."""

import hashlib
from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

FIELD = "odds_seen"
WARNINGS = "warnings"

Odds = Mapping[Any, object]
"""Each thing that a form gives numbers for, such as a spend or a shot, with those numbers."""


class OddsForm(forms.Form):
    """A form that asks again if its odds have changed since it was drawn, or if its warnings were not shown.

    Its template includes `common/forms/odds_seen.html` beside the numbers, and inside any part that is redrawn.
    That sends back a stamp for each of the `odds`. A choice that had no numbers on the page has none to be outdated.
    """

    asks_again = False
    changed = gettext_lazy("The difficulty or the odds have changed. Check the new ones, and send it again.")

    def odds(self) -> Odds:
        """The numbers that the reader is shown. A secret here would show itself by making the form ask again."""
        return {}

    def warn(self) -> list[str]:
        """A sentence for each character whom the form, as it is filled in, could take out of play."""
        return []

    @cached_property
    def warnings(self) -> list[str]:
        return self.warn()

    @property
    def odds_seen(self) -> str:
        """The stamps for the hidden field.

        A preview may redraw the numbers just as the form is sent, so it keeps the stamps that it outdates.
        """
        unannounced = [] if self.errors else self._outdated(self._stamps)
        stamps = self._stamps | _stamped({WARNINGS: self.warnings})
        return " ".join([*(f"{thing}-{numbers}" for thing, numbers in stamps.items()), *unannounced])

    def full_clean(self) -> None:
        super().full_clean()
        if not self.data.get(FIELD):
            return
        is_unwarned = bool(self.warnings and self._outdated(_stamped({WARNINGS: self.warnings})))
        if self._outdated(self._stamps):
            message = str(self.changed)
        elif is_unwarned:
            message = _("Nothing has happened yet. Read the warning, and send it again to go ahead.")
        else:
            return
        self.asks_again = True
        self.add_error(None, message)

    @cached_property
    def _stamps(self) -> dict[str, str]:
        return _stamped(self.odds())

    def _outdated(self, now: Mapping[str, str]) -> list[str]:
        sent = " ".join(self.data.getlist(FIELD)).split() if FIELD in self.data else []  # type: ignore[attr-defined]
        pairs = (stamp.partition("-") for stamp in sent)
        return [f"{thing}-{numbers}" for thing, _dash, numbers in pairs if now.get(thing, numbers) != numbers]


def _stamped(odds: Odds) -> dict[str, str]:
    return {_digest(thing): _digest(numbers) for thing, numbers in odds.items()}


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:8]


class WarnedForm(OddsForm):
    """A form whose warnings do not depend on how it is filled in."""

    def __init__(self, warnings: list[str], data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.warnings = warnings
