"""The GM's changes to a character's pools and hand."""

from django.utils.translation import gettext as _

from combat.hands import occasions
from combat.hands.playing import Play
from combat.sheet_edits import SheetEdit, editing, is_stale
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger, queries
from rolnegro.characters.actions.editing import StaleEdit, check_reason
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Cause
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused


@action("character.adjust", gm_only=True)
def adjust(act: Act, key: str, edit: SheetEdit, reason: str, *, refill: bool = False, deal: str = "") -> None:
    """The edit comes first, then the refill, and last the deck's card `deal`, which may be the final one.

    No die is rolled outside a scene: a card that wants one leaves its holder owing the roll.
    """
    character = queries.approved(Reader(act.actor), key)
    check_reason(reason)
    if is_stale(edit, character.sheet):
        raise StaleEdit
    before = character.sheet
    ledger.record(act, character, editing(edit, before), Cause.GM, reason)
    play = Play(character.sheet, act.campaign.house, None, new_key())
    if refill:
        occasions.refill(play)
    if deal:
        card = act.campaign.cards.filter(key=deal).first()
        if card is None:
            raise Refused(_("That card is no longer in the deck."), field="deal")
        play.deal(card.to_deal())
    ledger.record(act, character, play.effects, Cause.GM, reason)
    if character.sheet == before:
        raise Refused(_("That would leave the sheet as it is. Change something, or cancel."))
