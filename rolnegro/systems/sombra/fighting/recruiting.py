"""Who can be brought into a gunfight or a chase."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.encounters.whereabouts import engaged
from rolnegro.scenes.access import Access
from rolnegro.scenes.queries import speakers
from rolnegro.systems.sombra.fighting.whereabouts import other_kinds
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from sombra.gunfight.commands import Recruit
from sombra.sheets import Condition


def _fit_to_fight(access: Access) -> list[Character]:
    """Players' characters in the scene, and any of the GM's, who have a sheet and are on their feet."""
    rules = sombra_rules(access.reader.campaign)
    with_sheets = [(character, unfiltered_sheet(character)) for character in living(speakers(access))]
    return [
        one for one, sheet in with_sheets if not sheet.is_blank and sheet.condition(rules) is Condition.UP
    ]


def free_and_busy(access: Access, kind: str) -> tuple[list[Character], list[Character]]:
    """Of those fit to fight: who could join this kind of encounter, and who is busy in another kind."""
    fit, busy = _fit_to_fight(access), engaged(access.reader, other_kinds(kind))
    return [one for one in fit if one.key not in busy], [one for one in fit if one.key in busy]


def recruits(access: Access, keys: Sequence[str]) -> dict[str, Recruit]:
    fit = {character.key: character for character in _fit_to_fight(access)}
    if any(key not in fit for key in keys):
        raise Refused(_("Only a character who is in this scene, and still in play, can fight."))
    return {key: Recruit(key, fit[key].name, gm_run=fit[key].player_id is None) for key in keys}
