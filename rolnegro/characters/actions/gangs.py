"""Many characters at once, from a template."""

import re

from django.utils.translation import gettext as _

from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.creation import enlist
from rolnegro.decks import queries as catalogue
from sombra.sheets import Sheet

LARGEST_GANG = 59
"""An encounter holds 60, and somebody must face them."""
LONGEST_GANG_NAME = 70


@action("character.gang", gm_only=True)
def make_gang(act: Act, template_key: str, name: str, number: int) -> str:
    """They are the GM's, and unlisted. Reinforcements go on from the highest number that the name has."""
    if not 1 <= number <= LARGEST_GANG:
        raise Refused(_("A gang has from 1 to %(most)d members.") % {"most": LARGEST_GANG}, field="number")
    sheet, name = template_sheet(act, template_key), name.strip()[:LONGEST_GANG_NAME]
    numbered = re.compile(rf"{re.escape(name)} ([0-9]{{1,6}})")
    names = act.campaign.characters.values_list("name", flat=True)
    last = max((int(match[1]) for one in names if (match := numbered.fullmatch(one))), default=0)
    gang = [enlist(act, f"{name} {last + place}", sheet) for place in range(1, number + 1)]
    return gang[0].key


def template_sheet(act: Act, key: str) -> Sheet:
    template = catalogue.templates(act.actor).filter(key=key).first()
    if template is None:
        raise Refused(_("That template is no longer in the catalogue."), field="template")
    return template.as_rule()
