"""The reader's hands on a scene's page."""

from rolnegro.scenes.access import Access, read_once
from rolnegro.scenes.scene_page import Board
from rolnegro.systems.gumshoe.cards.hands.display import Hand, hand_of
from rolnegro.systems.gumshoe.cards.hands.queries import holders


@read_once
def hands(access: Access) -> list[Hand]:
    return [hand_of(holder, access.reader.campaign) for holder in holders(access)]


def owed_rolls(access: Access) -> list[Board]:
    return [Board("systems/gumshoe/cards/hands/owed.html", hand) for hand in hands(access) if hand.owed]
