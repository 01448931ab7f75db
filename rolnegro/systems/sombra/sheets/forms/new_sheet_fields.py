"""The scores and the gear on the forms that make a character, with a player's archetype or the GM's template."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.forms.sheet_fields import CharacterSetup, SheetFields
from rolnegro.characters.namesakes import named
from rolnegro.characters.new_sheets import Numbers, drafted
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.systems.sombra.catalogue import queries as catalogue
from rolnegro.systems.sombra.sheets.archetypes import ARCHETYPES
from rolnegro.systems.sombra.sheets.drafts import Draft
from rolnegro.systems.sombra.sheets.forms.gear_picker import PICKED, GearPicker
from rolnegro.systems.sombra.sheets.forms.scores import ScoreBoxes
from rolnegro.systems.sombra.system import SOMBRA, sombra_rules


class ScoreFields(SheetFields):
    label = _("Sistema Sombra sheet")
    template = "systems/sombra/sheets/new_sheet.html"
    can_stay_empty = _("The Sistema Sombra sheet can stay empty.")
    order = 10

    def __init__(self, form: forms.Form, setup: CharacterSetup) -> None:
        super().__init__(form, setup)
        member, campaign = setup.reader.member, setup.reader.campaign
        self.rules = sombra_rules(campaign)
        self.boxes = ScoreBoxes(form, self.rules)
        gear = catalogue.gear_on_offer(campaign) if setup.is_draft else catalogue.gear(member)
        self.picker = GearPicker(form, gear, self.rules)
        saved = Draft.of(drafted(setup.saved, SOMBRA) if setup.saved else {})
        form.initial.update(self._values_of(saved))
        self.archetypes = ARCHETYPES if setup.is_draft and not saved.scores else {}
        if self.archetypes:
            self._offer_archetypes()
        if not setup.is_draft:
            form.fields["template"] = OneOf(
                label=_("Sistema Sombra template"),
                required=False,
                help_text=_(
                    "It gives scores, weapons and armour. Any score that you write below replaces its own."
                ),
            )
            offer(form, "template", [("", _("No template")), *named(catalogue.templates(member))])

    def _offer_archetypes(self) -> None:
        choices = [(code, one.name) for code, one in self.archetypes.items()]
        self.form.fields["archetype"] = OneOf(choices=choices, required=False)
        chosen, shown = (self.form.data.get(name, "") for name in ("archetype", "archetype_shown"))
        if chosen != shown:
            self._refill(self._values_of(self._start(shown)), self._values_of(self._start(chosen)))

    def _refill(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        """Change what the boxes hold from one archetype to another, but keep whatever the player has changed."""
        data = self.form.data = self.form.data.copy()  # type: ignore[attr-defined]
        was, now, ticked = before.pop(PICKED), after.pop(PICKED), data.getlist(PICKED)
        data.setlist(PICKED, [*now, *(key for key in ticked if key not in (*was, *now))])
        for name, value in after.items():
            if data.get(name, "") in ("", str(before[name])):
                data[name] = str(value or "")

    def _start(self, code: str) -> Draft:
        if (archetype := self.archetypes.get(code)) is None:
            return Draft({}, [])
        return Draft(archetype.scores_in(self.rules), archetype.kit_from(self.picker.gear, self.rules))

    def _values_of(self, draft: Draft) -> dict[str, Any]:
        return {**self.boxes.values_of(draft.scores), PICKED: draft.gear}

    @property
    def draft(self) -> Draft:
        """What is written so far, without whatever is not valid."""
        return Draft(self.boxes.scores(), self.picker.picked())

    def numbers(self) -> Numbers:
        return self.draft.numbers

    def is_filled(self) -> bool:
        return self.boxes.any_filled() or bool(self.picker.field.value())

    def scripts(self) -> list[str]:
        return ["js/systems/sombra/sums.js", "js/systems/sombra/archetypes.js"]

    def template_field(self) -> forms.BoundField:
        return self.form["template"]
