"""Changes to an approved character, other than by play."""

from django.utils.translation import gettext as _

from combat.hands import occasions
from combat.hands.playing import Play
from combat.sheet_edits import SheetEdit, editing, is_stale
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger, queries, texts
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Cause, Tab
from rolnegro.characters.profiles import Profile
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused


class StaleEdit(Refused):
    """Play has moved a value that the GM wanted to change."""

    def __init__(self) -> None:
        super().__init__(
            _("Something that you changed has moved since you opened this page. Nothing was saved.")
        )


def check_reason(reason: str) -> None:
    if not reason.strip():
        raise Refused(_("Give a reason: the player reads it in the history."), field="reason")


@action("character.describe")
def describe(act: Act, key: str, description: str, seen: str = "") -> None:
    """The one part of the profile that a player can still edit after approval."""
    texts.write(act, queries.approved(Reader(act.actor), key), Tab.DESCRIPTION, description, seen)


@action("character.rewrite", gm_only=True)
def rewrite(act: Act, key: str, profile: Profile) -> None:
    profile.save_to(act, queries.approved(Reader(act.actor), key))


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
