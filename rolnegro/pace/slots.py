"""The places on the pages of `pace` that other features draw in."""

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.slots import CharacterPage
from rolnegro.common.slots import Slot

PANEL_BUTTONS = Slot[Campaign]()
"""On the GM's panel, before the button that pauses the campaign."""

SHEETS_NOW = Slot[CharacterPage]()
"""At the end of catching up: how the character stands now, read through their own eyes."""
