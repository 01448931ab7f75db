"""Choosing the weapons in hand and reloading them, which is free only outside a gunfight or a chase."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.queries import approved
from rolnegro.common.refusals import Refused
from rolnegro.systems.sombra.fighting.whereabouts import fighting
from rolnegro.systems.sombra.sheets.kind import SombraCause
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from sombra.readying import readying


def obstacle_to_readying(reader: Reader, character: Character) -> str:
    """Why the character cannot ready weapons freely now, or ""."""
    message = _("%(name)s is in a fight, where changing weapons or reloading takes an action.")
    return message % {"name": character.name} if character.key in fighting(reader) else ""


@action("character.ready")
def ready_weapons(act: Act, key: str, main: str, off: str, reload: Collection[str]) -> None:
    """`main` and `off` are the keys of the weapons for each hand, or "" for an empty one."""
    reader = Reader(act.actor)
    character = approved(reader, key)
    if obstacle := obstacle_to_readying(reader, character):
        raise Refused(obstacle)
    effects = readying(
        unfiltered_sheet(character).as_believed(), main, off, reload, sombra_rules(act.campaign)
    )
    if not effects:
        raise Refused(_("That would leave the sheet as it is. Change something, or cancel."))
    ledger.record(act, character, effects, SombraCause.READYING)
