"""The GM lets one encounter go on by itself, or takes that back."""

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.encounters import queries


@action("encounter.advancing", gm_only=True)
def set_advancing(act: Act, key: str, *, advances: bool) -> None:
    encounter, _seat = queries.encounter(Reader(act.actor), key)
    encounter.advances = advances
    encounter.save(update_fields=["advances"])
