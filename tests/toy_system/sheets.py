"""The Grit sheet: how it is stored and changed, drafted, and shown."""

from dataclasses import dataclass

from rolnegro.characters.forms.sheet_fields import SheetFields
from rolnegro.characters.new_sheets import SheetStarter, drafted
from rolnegro.characters.sheet_kinds import SheetKind, Undoing
from rolnegro.common.forms.fields import SheetNumberField
from rolnegro.common.stored_json import Format
from rolnegro.panel.summaries import SheetInBrief
from rolnegro.scenes.met_characters import without_the_unmet
from rolnegro.scenes.queries import speakers
from tests.toy_system.rules import SIDES, GritChange, Sheet
from tests.toy_system.system import TOY


class GritSheet(SheetKind):
    system = TOY
    blank = Sheet()
    sheet_format = Format(Sheet)
    effect_format = Format(GritChange)

    def applied(self, effect, sheet):
        return Sheet(sheet.grit + effect.by)

    def undoing(self, character, lines):
        return Undoing([GritChange(-self.effect_of(line).by) for line in reversed(lines)])

    def word_effect(self, effect, campaign):
        return f"Grit {effect.by:+}"


GRIT_SHEET = GritSheet()


def with_grit(access):
    """Whom the GM can ask to roll or to race. The rules name them, so the players must have met them."""
    if TOY not in access.reader.campaign.rule_systems:
        return []
    return without_the_unmet(access, [one for one in speakers(access) if GRIT_SHEET.unfiltered(one).grit])


class GritFields(SheetFields):
    label = "Grit sheet"
    template = "toy/new_sheet.html"

    def __init__(self, form, making):
        super().__init__(form, making)
        form.fields["grit"] = SheetNumberField(label="Grit", min_value=1, max_value=SIDES - 1)
        if making.saved:
            form.initial.update(drafted(making.saved, TOY))

    def numbers(self):
        grit = self.form.cleaned_data["grit"]
        return {"grit": grit} if grit else {}


STARTER = SheetStarter(lambda act, new: [GritChange(new.numbers["grit"])] if new.numbers else [])


def drafted_grit(page):
    return drafted(page.character, TOY).get("grit")


def shown_grit(page):
    return TOY in page.reader.campaign.rule_systems and GRIT_SHEET.shown_to(page.reader, page.character).grit


@dataclass(frozen=True)
class GritInBrief(SheetInBrief):
    template = "toy/in_brief.html"
    grit: int


def in_brief(reader, character):
    grit = GRIT_SHEET.shown_to(reader, character).grit
    return GritInBrief(grit) if grit else None
