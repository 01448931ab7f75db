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
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


@action("character.adjust", gm_only=True)
def adjust(act: Act, key: str, edit: SheetEdit, reason: str, *, refill: bool = False, deal: str = "") -> None:
    """Applies the edit, then the refill, and last deals the deck's card `deal`, which may be the final one.

    No die is rolled outside a scene: a card that wants one leaves its holder owing the roll.
    """
    character = queries.approved(Reader(act.actor), key)
    check_reason(reason)
    if is_stale(edit, sheet_of(character)):
        raise StaleEdit
    before = sheet_of(character)
    ledger.record(act, character, editing(edit, before), Cause.GM, reason)
    play = Play(sheet_of(character), gumshoe_rules(act.campaign).house, None, new_key())
    if refill:
        occasions.refill(play)
    if deal:
        card = act.campaign.cards.filter(key=deal).first()
        if card is None:
            raise Refused(_("That card is no longer in the deck."), field="deal")
        play.deal(card.to_deal())
    ledger.record(act, character, play.effects, Cause.GM, reason)
    if sheet_of(character) == before:
        raise Refused(_("That would leave the sheet as it is. Change something, or cancel."))
