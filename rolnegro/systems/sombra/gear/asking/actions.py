"""A player asks for gear, and the GM grants it, declines it or takes a grant back."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import Reader
from rolnegro.characters.living import require_alive
from rolnegro.characters.queries import approved
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.scenes.undoing import take_back_effects
from rolnegro.systems.sombra.catalogue.queries import gear_on_offer
from rolnegro.systems.sombra.gear.asking.queries import gear_request
from rolnegro.systems.sombra.gear.models import WANTED, GearRequest, Wanted
from rolnegro.systems.sombra.sheets.kind import SombraCause
from rolnegro.systems.sombra.sheets.new_sheets import from_catalogue
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import require_sombra, sombra_rules
from sombra.equipping import Gear, equipping, resupply
from sombra.gear import Armour, Weapon
from sombra.readying import carried_or_refuse

State = GearRequest.State


@action("gear.ask")
def ask(act: Act, key: str, entries: Collection[str], guns: Collection[str] = (), note: str = "") -> str:
    """Ask for these entries of the catalogue, and for rounds for these guns. One request waits at a time."""
    require_sombra(act.campaign)
    character = approved(Reader(act.actor), key)
    require_alive(character)
    sheet = unfiltered_sheet(character)
    if sheet.is_blank:
        raise Refused(_("This character has no Sistema Sombra sheet yet."))
    if not (entries or guns):
        raise Refused(_("Tick at least one."))
    if character.gear_requests.filter(state=State.WAITING).exists():
        raise Refused(
            _("The GM has yet to answer your last request. To change it, withdraw it on the sheet.")
        )
    gear = from_catalogue(entries, gear_on_offer(act.campaign)).values()
    wanted = Wanted(
        tuple(one for one in gear if isinstance(one, Weapon)),
        tuple(one for one in gear if isinstance(one, Armour)),
        tuple(
            resupply(carried_or_refuse(sheet, gun), sombra_rules(act.campaign)) for gun in sorted(set(guns))
        ),
    )
    return character.gear_requests.create(stored_wanted=WANTED.dump(wanted), note=note).key


@action("gear.withdraw")
def withdraw(act: Act, key: str) -> None:
    _settle(act, key, State.WITHDRAWN, "")


@action("gear.decline", gm_only=True)
def decline(act: Act, key: str, answer: str = "") -> str:
    return _settle(act, key, State.DECLINED, answer).key


@action("gear.grant", gm_only=True)
def grant(act: Act, key: str, answer: str = "") -> str:
    request = _settle(act, key, State.GRANTED, answer)
    character, wanted = request.character, request.wanted
    require_alive(character)
    sheet = unfiltered_sheet(character)
    if gone := next((one for one in wanted.rounds if sheet.carried(one.key) is None), None):
        message = _("It asks for rounds for “%(gun)s”, which %(name)s no longer has. Decline it.")
        raise Refused(message % {"gun": gone.name, "name": character.name})
    things: list[Gear] = [*wanted.weapons, *wanted.armour]
    effects = equipping(sheet, {new_key(): one for one in things}, sombra_rules(act.campaign))
    ledger.record(act, character, [*effects, *wanted.rounds], SombraCause.GRANTED, answer)
    return key


@action("gear.undo_grant", gm_only=True)
def undo_grant(act: Act, key: str) -> None:
    """Take back all that was granted, or nothing: part of it may by now be somebody else's."""
    request = gear_request(Reader(act.actor), key)
    if request.state != State.GRANTED or request.action_id is None:
        raise Refused(_("That has been undone already."))
    try:
        take_back_effects(act, request.action_id, "", may_correct=False)
    except ledger.NoLongerFits:
        raise Refused(
            _("That gear has been used or moved since. Take it away on the sheet instead.")
        ) from None
    request.state = State.UNDONE
    request.save(update_fields=["state"])


def _settle(act: Act, key: str, state: State, answer: str) -> GearRequest:
    request = gear_request(Reader(act.actor), key)
    if not request.is_waiting:
        raise Refused(_("That request is no longer waiting: it was answered, changed or withdrawn."))
    request.state, request.answer = state, answer
    request.action = act.action if state == State.GRANTED else None
    request.save(update_fields=["state", "answer", "action"])
    return request
