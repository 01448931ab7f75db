"""What a reader keeps within reach in a scene, such as their sheet and their cards."""

from rolnegro.characters.models import Character
from rolnegro.common.slots import Slot
from rolnegro.scenes.access import Access
from rolnegro.scenes.queries import cast

AT_HAND = Slot[Access]()
"""Links in the scene's bar. Each leads to a page that extends `scenes/at_hand/page.html`, and opens it in a drawer."""


def own_cast(access: Access) -> list[Character]:
    """The characters whom the reader plays here."""
    return [] if access.scene.out_of_character else [one for one in cast(access) if access.reader.plays(one)]


def with_sheets_at_hand(access: Access) -> list[Character]:
    return own_cast(access) if access.reader.campaign.rule_systems else []
