"""The GM's small forms for a Sistema Sombra sheet: its scores and gear. Each saves one thing, with a reason."""

from collections.abc import Iterable
from dataclasses import asdict
from fractions import Fraction
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.compared import ComparedForm
from rolnegro.common.forms.fields import SheetNumberField
from rolnegro.common.forms.odds import OddsForm
from rolnegro.systems.sombra.catalogue import queries as catalogue
from rolnegro.systems.sombra.death_warnings import word_dying
from rolnegro.systems.sombra.sheets.actions import editing
from rolnegro.systems.sombra.sheets.forms.gear_picker import GearPicker
from rolnegro.systems.sombra.sheets.forms.scores import ScoreBoxes, as_score, box
from rolnegro.systems.sombra.sheets.stored import sheet_for
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.terms import TERMS
from sombra import harm, sheet_edits
from sombra.effects import Effect, ScoreChange
from sombra.gear import Ammunition, Grip, Repair
from sombra.handing import giving_up, label_of, name_of, things_on
from sombra.readying import in_hand
from sombra.refusals import Refusal
from sombra.sheet_edits import WeaponState
from sombra.sheets import Condition, Sheet

MOST_ROUNDS = 999


def terms(kind: str) -> list[tuple[str, StrOrPromise]]:
    return [(str(code), name) for code, name in TERMS[kind].items()]


def reason_field(*, required: bool = True, initial: StrOrPromise = "") -> forms.CharField:
    help_text = _("The player reads it in the character’s history.")
    label = _("Reason") if required else _("Reason (optional)")
    return forms.CharField(
        label=label, max_length=500, help_text=help_text, required=required, initial=initial
    )


class SombraEditForm(ComparedForm, OddsForm):
    """One edit of a sheet, told apart by its `code`. One that no longer `applies` still shows if it was sent."""

    code: ClassVar[str]
    title: StrOrPromise
    verb: ClassVar[StrOrPromise] = _("Save the changes")
    usual_reason: ClassVar[StrOrPromise] = ""
    can_fell: ClassVar[bool] = False
    """Whether it can leave the character dying, and so warns when it would."""
    template_name = "systems/sombra/sheets/fields.html"

    def __init__(self, reader: Reader, character: Character, data: Any = None, *, about: str = "") -> None:
        super().__init__(data, auto_id=f"{self.code}{about}-%s")
        self.reader, self.rules, self.about = reader, sombra_rules(reader.campaign), about
        self.name, self.sheet = character.name, sheet_for(reader, character)
        self.compare({})
        self.prepare()
        self.fields["reason"] = reason_field(initial=self.usual_reason)

    def prepare(self) -> None:
        """Fit the fields to the sheet."""

    @property
    def applies(self) -> bool:
        return not self.sheet.is_blank

    def effects(self, sheet: Sheet) -> Iterable[Effect]:
        raise NotImplementedError

    def warn(self) -> list[str]:
        if self.sheet.is_blank or not (self.can_fell and self.is_valid()):
            return []
        try:
            after = harm.after(self.effects(self.sheet), self.sheet)
        except Refusal:
            return []
        was_dying, is_dying = (one.condition(self.rules) is Condition.DYING for one in (self.sheet, after))
        return word_dying(self.name, Fraction(is_dying and not was_dying))

    def save(self, sent: Submission, key: str) -> str:
        return editing.adjust(sent, key, self.effects, self.cleaned_data["reason"])


class ApplyTemplateForm(SombraEditForm):
    code, title, verb = "template", _("Start from a template"), _("Give the sheet")
    template = OneOf(label=_("Template"))

    def prepare(self) -> None:
        offer(self, "template", named(catalogue.templates(self.reader.member)))

    @property
    def applies(self) -> bool:
        return self.sheet.is_blank and catalogue.templates(self.reader.member).exists()

    def save(self, sent: Submission, key: str) -> str:
        return editing.apply_template(sent, key, **self.cleaned_data)


class ScoresForm(SombraEditForm):
    code, title = "scores", _("Attributes, skills and initiative")
    applies = can_fell = True

    def prepare(self) -> None:
        self.boxes = ScoreBoxes(self, self.rules)
        self.compare(self.boxes.values_of(self.sheet.scores))

    def word_value(self, name: str, value: Any) -> object:
        return {None: "—", False: _("No"), True: _("Yes")}[value] if type(value) is not int else value

    def effects(self, sheet: Sheet) -> Iterable[Effect]:
        changes = [
            ScoreChange(key, as_score(self.seen(box(key))), as_score(self.cleaned_data[box(key)]))
            for key in self.boxes.keys
            if self.is_changed(box(key))
        ]
        return sheet_edits.rescoring(sheet, changes, self.rules)

    def save(self, sent: Submission, key: str) -> str:
        return editing.rescore(sent, key, self.effects, self.cleaned_data["reason"])


class GiveGearForm(SombraEditForm):
    code, title, verb = "give", _("Give weapons and armour"), _("Give it")
    usual_reason = _("New gear")
    spare = SheetNumberField(
        label=_("Spare rounds for each gun"),
        max_value=MOST_ROUNDS,
        help_text=_("Empty for the usual amount."),
    )
    in_hand = forms.BooleanField(label=_("Put the best of the weapons in hand"), required=False)

    def prepare(self) -> None:
        self.picker = GearPicker(self, catalogue.gear(self.reader.member), self.rules)
        self.picker.field.field.required = True
        self.initial["in_hand"] = not in_hand(self.sheet)

    def save(self, sent: Submission, key: str) -> str:
        typed = self.cleaned_data
        return editing.give_gear(
            sent, key, self.picker.picked(), typed["reason"], spare=typed["spare"], in_hand=typed["in_hand"]
        )


class TakeForm(SombraEditForm):
    code, title, verb = "take", _("Take something away"), _("Take it away")
    gear = ManyOf(label=_("Weapons and armour"))

    def prepare(self) -> None:
        offer(self, "gear", [(label_of(one), name_of(one)) for one in things_on(self.sheet)])

    @property
    def applies(self) -> bool:
        return bool(self.sheet.weapons or self.sheet.armour)

    def effects(self, sheet: Sheet) -> Iterable[Effect]:
        return giving_up(sheet, self.cleaned_data["gear"])[1]


class CarriedWeaponForm(SombraEditForm):
    """Edits the weapon that it is `about`. A melee weapon's rounds are hidden fields, and never change."""

    code = "weapon"
    title: StrOrPromise = _("A weapon that is no longer on the sheet")
    loaded = SheetNumberField(label=_("Rounds loaded"), max_value=MOST_ROUNDS, required=True)
    spare = SheetNumberField(label=_("Spare rounds"), max_value=MOST_ROUNDS, required=True)
    ammunition = OneOf(label=_("Ammunition"), choices=terms("ammunition"))
    grip = OneOf(label=_("Where it is"), choices=terms("grip"))
    repair = OneOf(label=_("Its state"), choices=terms("repair"))

    def prepare(self) -> None:
        carried = self.sheet.carried(self.about)
        gone = WeaponState(0, 0, Ammunition.NORMAL, Grip.STOWED, Repair.WORKING)
        self.compare(asdict(WeaponState.of(carried) if carried else gone))
        if carried:
            self.title = f"{carried.weapon.name} · {TERMS['grip'][carried.grip]}"
            for name in () if carried.weapon.firearm else ("loaded", "spare", "ammunition"):
                self.fields[name].widget = forms.HiddenInput()

    def word_value(self, name: str, value: Any) -> object:
        return TERMS[name][value] if name in TERMS else value

    def effects(self, sheet: Sheet) -> Iterable[Effect]:
        return sheet_edits.changing_weapon(sheet, self.about, self._state("seen_"), self._state(""))

    def _state(self, prefix: str) -> WeaponState:
        loaded, spare, ammunition, grip, repair = (self.cleaned_data[prefix + name] for name in self._now)
        return WeaponState(loaded, spare, Ammunition(ammunition), Grip(grip), Repair(repair))
