"""Where a character can play a card, and whom they can ask for help with it."""

from dataclasses import dataclass

from combat.hands import offers
from combat.hands.offers import Offer
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.scenes import access, queries
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import uses_gumshoe


@dataclass(frozen=True)
class CardRule:
    """One rule of one held card: the keys of the character and of the card, and the rule's place."""

    holder: str
    card: str
    number: int

    def offer_in(self, holder: Character) -> Offer:
        return offers.find(sheet_of(holder), self.card, self.number)


REQUEST = PromptTerms("aid", CardRule)


def card_is_gone(campaign: Campaign, request: Prompt) -> bool:
    return not sheet_of(campaign.characters.get(key=request.about)).holds(REQUEST.of(request).card)


def stages(reader: Reader, character: Character) -> list[Access]:
    """The scenes in which the reader can act as the character, the liveliest first."""
    seats = [seat for seat in access.to_all_scenes(reader) if character in queries.speakers(seat)]
    seats = [seat for seat in seats if not seat.is_shut_out]
    return sorted(seats, key=lambda seat: queries.latest_change(seat) or 0, reverse=True)


def allies(seat: Access, holder: Character) -> list[Character]:
    """Whom the whole scene knows to be there, and alive. Whether they are up to it is for them to say."""
    return [one for one in living(queries.cast(seat)) if one.listed and one != holder]


def holders(seat: Access) -> list[Character]:
    """The reader's own characters here who hold a card. The GM's are those with no player."""
    if seat.is_shut_out or seat.scene.out_of_character or not uses_gumshoe(seat.reader.campaign):
        return []
    reader = seat.reader
    own = (one for one in queries.cast(seat) if reader.plays(one) or (reader.is_gm and one.player_id is None))
    return [one for one in own if sheet_of(one).hand]
