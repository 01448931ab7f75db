"""The GM's changes to a Sistema Sombra sheet."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger, queries
from rolnegro.characters.actions.editing import StaleEdit, check_reason
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Cause
from rolnegro.common.refusals import Refused
from rolnegro.systems.sombra.catalogue import queries as catalogue
from rolnegro.systems.sombra.sheets.new_sheets import from_catalogue, template_sheet
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules
from sombra import sheet_edits
from sombra.effects import Effect
from sombra.equipping import equipping
from sombra.harm import with_collapse
from sombra.sheets import Sheet

Edit = Callable[[Sheet], Iterable[Effect]]
"""One of `sombra.sheet_edits`, waiting for the sheet as it is under the lock."""


@action("character.adjust_sombra", gm_only=True)
def adjust(act: Act, key: str, edit: Edit, reason: str) -> None:
    _apply(act, key, edit, reason, needs_sheet=True)


@action("character.rescore", gm_only=True)
def rescore(act: Act, key: str, edit: Edit, reason: str) -> None:
    """Change a character's scores. Unlike a plain adjustment, this can start a sheet."""
    _apply(act, key, edit, reason, needs_sheet=False)


@action("character.apply_template", gm_only=True)
def apply_template(act: Act, key: str, template: str, reason: str) -> None:
    def edit(sheet: Sheet) -> Iterable[Effect]:
        return sheet_edits.from_template(sheet, template_sheet(act, template))

    _apply(act, key, edit, reason, needs_sheet=False)


@action("character.give_gear", gm_only=True)
def give_gear(
    act: Act,
    key: str,
    entries: Iterable[str],
    reason: str,
    *,
    spare: int | None = None,
    in_hand: bool = False,
) -> None:
    """Give a copy of each of these weapons and pieces of armour of the catalogue."""

    def edit(sheet: Sheet) -> Iterable[Effect]:
        gear = from_catalogue(entries, catalogue.gear(act.actor))
        return equipping(sheet, gear, sombra_rules(act.campaign), spare=spare, in_hand=in_hand)

    _apply(act, key, edit, reason, needs_sheet=True)


def _apply(act: Act, key: str, edit: Edit, reason: str, *, needs_sheet: bool) -> None:
    """Record an edit. Any edit can bring a character down, a lower RES too, and that reveals what was hidden."""
    character = queries.approved(Reader(act.actor), key)
    check_reason(reason)
    sheet = unfiltered_sheet(character)
    if needs_sheet and sheet.is_blank:
        raise Refused(_("This character has no Sistema Sombra sheet yet."))
    try:
        effects = tuple(edit(sheet))
    except sheet_edits.Stale:
        raise StaleEdit from None
    if not effects:
        raise Refused(_("That would leave the sheet as it is. Change something, or cancel."))
    ledger.record(act, character, with_collapse(effects, sheet, sombra_rules(act.campaign)), Cause.GM, reason)
