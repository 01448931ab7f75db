"""Where a character can play a card, and whom they can ask for help with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from combat.hands import offers
from combat.hands.offers import CardOffer
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.scenes import many_scenes, queries
from rolnegro.scenes.access import Access, access_to_all_scenes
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

    def offer_in(self, holder: Character) -> CardOffer:
        return offers.find(sheet_of(holder), self.card, self.number)


REQUEST = PromptTerms("aid", CardRule)


def card_is_gone(campaign: Campaign, request: Prompt) -> bool:
    return not sheet_of(campaign.characters.get(key=request.about)).holds(REQUEST.of(request).card)


def playable_scenes(reader: Reader, character: Character) -> list[Access]:
    """The scenes in which the reader can act as the character, the liveliest first."""
    accesses = [one for one in access_to_all_scenes(reader) if not (one.is_shut_out or one.scene.unpublished)]
    accesses = queries.where_it_speaks(character, accesses)
    changes = many_scenes.latest_changes(accesses)
    return sorted(accesses, key=lambda access: changes.get(access.scene.pk) or 0, reverse=True)


def allies(access: Access, holder: Character) -> list[Character]:
    return allies_in_any([access], holder)


def allies_in_any(accesses: Sequence[Access], holder: Character) -> list[Character]:
    """Whom a holder can ask: those whom one of the scenes knows to be there, and alive. Their means are private."""
    return [one for one in living(queries.cast_of_any(accesses)) if one.listed and one != holder]


def holders(access: Access) -> list[Character]:
    """The reader's own characters here who hold a card. The GM's are those with no player."""
    if access.is_shut_out or access.scene.out_of_character or not uses_gumshoe(access.reader.campaign):
        return []
    reader = access.reader
    own = (
        one for one in queries.cast(access) if reader.plays(one) or (reader.is_gm and one.player_id is None)
    )
    return [one for one in own if sheet_of(one).hand]
