"""The GM lets one encounter go on by itself, or takes that back."""

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.encounters import queries

SET_ADVANCING = "encounter.advancing"


@action(SET_ADVANCING, gm_only=True)
def set_advancing(act: Act, key: str, *, advances: bool) -> str:
    encounter, _access = queries.encounter(Reader(act.actor), key)
    encounter.advances = advances
    encounter.save(update_fields=["advances"])
    return encounter.key
