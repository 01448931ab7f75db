"""A character's hand, gathered for their page or for a scene's."""

from dataclasses import dataclass

from combat.cards import Harm, HeldCard, room_for
from combat.hands import offers
from combat.hands.offers import CardOffer
from combat.sheets import Fate, Sheet
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.scenes.access import Access, read_once
from rolnegro.scenes.scene_page import Board
from rolnegro.systems.gumshoe.cards.hands.queries import holders
from rolnegro.systems.gumshoe.cards.hands.wording import word_marks, word_offer
from rolnegro.systems.gumshoe.cards.push_kinds import kinds_of
from rolnegro.systems.gumshoe.refusals import word_refusal
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


@dataclass(frozen=True)
class Button:
    """The button for a card's offer. One with an `obstacle` cannot be pressed, and says why."""

    offer: CardOffer
    verb: str
    obstacle: str


@dataclass(frozen=True)
class InHand:
    held: HeldCard
    notes: list[str]
    buttons: list[Button]


@dataclass(frozen=True)
class Hand:
    """A hand as it is drawn. `on_the_brink` has the counts in which the next card would be the final one."""

    character: Character
    sheet: Sheet
    cards: list[InHand]
    on_the_brink: list[Harm]

    @property
    def owed(self) -> list[Button]:
        return [button for card in self.cards for button in card.buttons if button.offer.is_owed]


def hand_of(character: Character, campaign: Campaign) -> Hand:
    sheet, buttons = sheet_of(character), list[Button]()
    for offer in offers.offers(sheet):
        kinds = kinds_of(character.investigative, campaign) if offer.kinds else ()
        refusal = offers.obstacle(offer, sheet, gumshoe_rules(campaign).house, kinds)
        buttons.append(
            Button(offer, word_offer(offer, campaign), word_refusal(refusal, campaign) if refusal else "")
        )
    cards = [
        InHand(held, word_marks(held, campaign), [one for one in buttons if one.offer.held == held])
        for held in sheet.hand
    ]
    brink = [harm for harm in Harm if room_for(harm, sheet.hand, gumshoe_rules(campaign).limits) == 0]
    return Hand(character, sheet, cards, brink if sheet.fate is Fate.IN_PLAY else [])


@read_once
def hands(access: Access) -> list[Hand]:
    return [hand_of(holder, access.reader.campaign) for holder in holders(access)]


def owed_rolls(access: Access) -> list[Board]:
    return [Board("systems/gumshoe/cards/hands/owed.html", hand) for hand in hands(access) if hand.owed]
