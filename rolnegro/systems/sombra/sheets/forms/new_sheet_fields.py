"""The scores, and the GM's choice of a template, on the forms that make a character."""

from django import forms
from django.utils.translation import gettext_lazy as _

from rolnegro.characters.forms.sheet_fields import CharacterSetup, SheetFields
from rolnegro.characters.namesakes import named
from rolnegro.characters.new_sheets import Numbers, drafted
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.systems.sombra.catalogue import queries as catalogue
from rolnegro.systems.sombra.sheets.forms.scores import ScoreBoxes, box
from rolnegro.systems.sombra.system import SOMBRA, sombra_rules


class ScoreFields(SheetFields):
    label = _("Sistema Sombra sheet")
    template = "systems/sombra/sheets/new_sheet.html"
    can_stay_empty = _("The Sistema Sombra sheet can stay empty.")
    order = 10

    def __init__(self, form: forms.Form, setup: CharacterSetup) -> None:
        super().__init__(form, setup)
        self.boxes = ScoreBoxes(form, sombra_rules(setup.reader.campaign))
        if setup.saved:
            form.initial.update({box(key): score for key, score in drafted(setup.saved, SOMBRA).items()})
        if not setup.is_draft:
            form.fields["template"] = OneOf(
                label=_("Sistema Sombra template"),
                required=False,
                help_text=_(
                    "It gives scores, weapons and armour. Any score that you write below replaces its own."
                ),
            )
            offer(
                form, "template", [("", _("No template")), *named(catalogue.templates(setup.reader.member))]
            )

    def numbers(self) -> Numbers:
        return self.boxes.scores()

    def is_filled(self) -> bool:
        return self.boxes.any_filled()

    def scripts(self) -> list[str]:
        return ["js/systems/sombra/sums.js"]

    def template_field(self) -> forms.BoundField:
        return self.form["template"]
