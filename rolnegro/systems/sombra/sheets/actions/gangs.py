"""Many characters at once, from a template."""

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.creation import create_character
from rolnegro.characters.models import Cause, Character
from rolnegro.characters.numbered_names import split_name
from rolnegro.common.refusals import Refused
from rolnegro.systems.sombra.sheets.new_sheets import template_sheet
from sombra.new_sheets import outfitting
from sombra.sheets import Sheet

LARGEST_GANG = 59
"""An encounter holds 60, and somebody must face them."""
LONGEST_GANG_NAME = 70


@action("character.gang", gm_only=True)
def make_gang(act: Act, template_key: str, name: str, number: int) -> str:
    """Make numbered, unlisted characters for the GM. Numbers go on from the highest that the name has."""
    if not 1 <= number <= LARGEST_GANG:
        raise Refused(_("A gang has from 1 to %(most)d members.") % {"most": LARGEST_GANG}, field="number")
    sheet, name = template_sheet(act, template_key), name[:LONGEST_GANG_NAME].strip()
    names = act.campaign.characters.values_list("name", flat=True)
    last = max((place for gang, place in map(split_name, names) if gang == name), default=0)
    members = [_enlist(act, f"{name} {last + place}", sheet) for place in range(1, number + 1)]
    return members[0].key


def _enlist(act: Act, name: str, sheet: Sheet) -> Character:
    character = create_character(act, name=name, status=Character.Status.APPROVED)
    ledger.record(act, character, outfitting(sheet, Sheet()), Cause.CREATION)
    return character
