"""The reader's hands on a scene's page."""

from rolnegro.scenes.access import Access, read_once
from rolnegro.scenes.scene_page import Board
from rolnegro.systems.gumshoe.cards.hands.display import Hand, hand_of
from rolnegro.systems.gumshoe.cards.hands.queries import holders


@read_once
def hands(seat: Access) -> list[Hand]:
    return [hand_of(holder, seat.reader.campaign) for holder in holders(seat)]


def owed_rolls(seat: Access) -> list[Board]:
    return [Board("systems/gumshoe/cards/hands/owed.html", hand) for hand in hands(seat) if hand.owed]
