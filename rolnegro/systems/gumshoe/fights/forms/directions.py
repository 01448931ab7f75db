"""The forms for the GM's commands in a group fight, and for the test after a killing."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from combat import death_risk
from combat.fight import commands as c
from combat.fight.outcome import killing_test
from combat.fight.state import Order
from combat.fight.view import FightView
from combat.foes import Column
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.odds import OddsForm
from rolnegro.decks.queries import killing_stakes
from rolnegro.encounters.forms import Direction
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.access import Access
from rolnegro.systems.gumshoe.ability_tests.asking import able_to_roll
from rolnegro.systems.gumshoe.death_warnings import word_no_spend_dangers
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules
from rolnegro.systems.gumshoe.terms import COLUMNS, ORDERS


class ExcuseForm(Direction):
    title, verb = _("Excuse a character"), _("Excuse")
    who = OneOf(label=_("Character"), help_text=_("They get their points back, and the group pays nothing."))
    reason = forms.CharField(label=_("Reason"), max_length=200)

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        return bool(encounter_view.view.gm.excusable)

    def prepare(self) -> None:
        offer(self, "who", [("", "—"), *named(self.encounter_view.view.gm.excusable)])

    def command(self) -> c.Command:
        return c.Excuse(self.cleaned_data["who"], self.cleaned_data["reason"])


class RecallForm(Direction):
    title, verb = _("Bring a character back"), _("Bring back")
    who = OneOf(label=_("Character"))

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        return bool(encounter_view.view.gm.recallable)

    def prepare(self) -> None:
        offer(self, "who", named(self.encounter_view.view.gm.recallable))

    def command(self) -> c.Command:
        return c.Recall(self.cleaned_data["who"])


class SetColumnForm(Direction):
    title, verb = _("Use another base difficulty"), _("Use this column")
    column = OneOf(label=_("Column"), widget=forms.RadioSelect)

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        fight: FightView = encounter_view.view
        return fight.column is not None and not fight.abandoned and not encounter_view.is_settled

    def prepare(self) -> None:
        threat = self.encounter_view.view.gm.foe.threat
        offer(self, "column", [(column, f"{COLUMNS[column]}: {threat.base(column)}") for column in Column])
        self.initial["column"] = self.encounter_view.view.column

    def command(self) -> c.Command:
        return c.SetColumn(Column(self.cleaned_data["column"]))


class SetOrderForm(Direction):
    title, verb = _("Change the order of action"), _("Change the order")
    order = OneOf(label=_("Order of action"), choices=ORDERS.items(), widget=forms.RadioSelect)

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        return encounter_view.view.outcome is None

    def prepare(self) -> None:
        self.initial["order"] = self.encounter_view.view.order

    def command(self) -> c.Command:
        return c.SetOrder(Order(self.cleaned_data["order"]))


class SetSituationsForm(Direction):
    title, verb = _("Situations that cards name"), _("Set the situations")
    situations = ManyOf(
        label=_("Which hold here"),
        required=False,
        help_text=_("Some cards change a roll only in one of these."),
    )

    @classmethod
    def applies(cls, encounter_view: EncounterView) -> bool:
        return bool(encounter_view.view.gm.situations and encounter_view.view.outcome is None)

    def prepare(self) -> None:
        offer(self, "situations", [(one, one) for one in self.encounter_view.view.gm.situations])
        self.initial["situations"] = list(self.encounter_view.view.situations)

    def command(self) -> c.Command:
        return c.SetSituations(tuple(self.cleaned_data["situations"]))


DIRECTIONS: dict[str, type[Direction]] = {
    "excuse": ExcuseForm,
    "recall": RecallForm,
    "column": SetColumnForm,
    "order": SetOrderForm,
    "situations": SetSituationsForm,
}


class KillingTestForm(OddsForm):
    who = ManyOf(label=_("Who takes it"))

    def __init__(self, access: Access, fight: FightView, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.characters = [character for character in able_to_roll(access) if character.key in fight.fighters]
        offer(self, "who", named(self.characters))
        self.access, self.initial["who"] = access, [fighter.key for fighter in fight.lineup]

    def warn(self) -> list[str]:
        """Warns only once the form is sent, which spares the panel from reading the deck."""
        if not self.is_bound:
            return []
        reader = self.access.reader
        test, ticked = killing_test(killing_stakes(reader.member)), self["who"].value()
        asked = (one for one in self.characters if one.key in ticked)
        return word_no_spend_dangers(
            (one.name, death_risk.of_test(test, 0, sheet_of(one), gumshoe_rules(reader.campaign).house))
            for one in asked
        )
