"""The places on the front pages that other features draw in."""

from rolnegro.characters.audiences import Reader
from rolnegro.common.slots import Slot

ABOVE_SCENES = Slot[Reader]()
"""On a campaign's page, before the list of its scenes."""
