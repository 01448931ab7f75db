"""The GM's small forms for a Sistema Sombra sheet: its wounds, and what they lead to."""

from collections.abc import Iterable
from typing import ClassVar

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.fields import SheetNumberField
from rolnegro.common.keys import new_key
from rolnegro.systems.sombra.sheets.forms.edits import SombraEditForm, terms
from rolnegro.systems.sombra.sheets.wording.wounds import word_wound
from sombra import harm, sheet_edits
from sombra.effects import Effect
from sombra.sheets import Condition, Mark, Sheet
from sombra.tables import Location
from sombra.wounds import Wound

MOST_POINTS = 999


class InflictForm(SombraEditForm):
    code, title, verb = "inflict", _("Inflict a wound"), _("Inflict it")
    can_fell = True
    location = OneOf(label=_("Where"), choices=terms("location"), initial=Location.CHEST.value)
    damage = SheetNumberField(label=_("Damage after armour"), min_value=1, required=True)
    lethal = forms.BooleanField(
        label=_("Lethal"),
        required=False,
        initial=True,
        help_text=_("Otherwise it is a blow, and never bleeds."),
    )
    hidden = SheetNumberField(
        label=_("Points hidden from the player"),
        help_text=_("Leave it empty for the campaign’s default. If all are hidden, so is the reason."),
    )

    def effects(self, sheet: Sheet) -> Iterable[Effect]:
        typed = self.cleaned_data
        where, lethal, hidden = Location(typed["location"]), typed["lethal"], typed["hidden"]
        return sheet_edits.wounding(
            sheet, new_key(), where, typed["damage"], self.rules, lethal=lethal, hidden=hidden
        )


class WoundsForm(SombraEditForm):
    """An edit of the wounds that the GM ticks, and never of one that came after the page was drawn."""

    wounds = ManyOf(label=_("Which wounds"))

    def concerns(self, wound: Wound) -> bool:
        return True

    def prepare(self) -> None:
        by_key = {
            wound.key: wound for wound in (*self.sheet.felt, *self.sheet.wounds) if self.concerns(wound)
        }
        self._offered = sorted(by_key.values(), key=lambda wound: list(Location).index(wound.location))
        offer(self, "wounds", [(wound.key, capfirst(word_wound(wound))) for wound in self._offered])
        if len(by_key) == 1:
            self.initial["wounds"] = list(by_key)

    @property
    def applies(self) -> bool:
        return bool(self._offered)


class HealForm(WoundsForm):
    code, title, verb = "heal", _("Heal"), _("Heal")
    points = SheetNumberField(
        label=_("Points on each"),
        min_value=1,
        max_value=MOST_POINTS,
        help_text=_("Leave it empty to heal them whole."),
    )

    def effects(self, sheet: Sheet) -> Iterable[Effect]:
        return sheet_edits.healing(sheet, self.cleaned_data["wounds"], self.cleaned_data["points"])


class StaunchForm(WoundsForm):
    code, title, verb = "staunch", _("Stop the bleeding"), _("Stop the bleeding")

    def concerns(self, wound: Wound) -> bool:
        return bool(wound.bleeds_every)

    def effects(self, sheet: Sheet) -> Iterable[Effect]:
        return sheet_edits.staunching(sheet, self.cleaned_data["wounds"])


class RevealForm(WoundsForm):
    code, title, verb = "reveal", _("Reveal a hidden wound"), _("Reveal it")

    def concerns(self, wound: Wound) -> bool:
        return bool(harm.reveal(self.sheet, wound.key))

    def effects(self, sheet: Sheet) -> Iterable[Effect]:
        return sheet_edits.revealing(sheet, self.cleaned_data["wounds"])


class MarkForm(SombraEditForm):
    mark: ClassVar[Mark]
    added: ClassVar[bool] = False

    @property
    def applies(self) -> bool:
        return self.mark in self.sheet.marks

    def effects(self, sheet: Sheet) -> Iterable[Effect]:
        return sheet_edits.marking(sheet, self.mark, self.rules, added=self.added)


class WakeForm(MarkForm):
    code, title, verb, mark = "wake", _("Bring round"), _("Bring round"), Mark.KNOCKED_OUT


class DeathForm(MarkForm):
    code, title, verb, mark, added = "die", _("Confirm the death"), _("Confirm the death"), Mark.DEAD, True

    @property
    def applies(self) -> bool:
        return self.sheet.condition(self.rules) is Condition.DYING


class ReprieveForm(MarkForm):
    code, title, verb, mark = "reprieve", _("Take back the death"), _("Take back the death"), Mark.DEAD
