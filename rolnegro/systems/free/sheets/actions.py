"""Changes to an approved character's sheet, by their player or the GM, and the GM's undo of one."""

from collections.abc import Mapping
from dataclasses import replace

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger, queries
from rolnegro.characters.actions.editing import StaleEdit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Cause, Character
from rolnegro.common.refusals import Refused
from rolnegro.systems.free.rules import changes
from rolnegro.systems.free.rules.sheets import Effect, TextSet
from rolnegro.systems.free.rules.templates import Field, Kind
from rolnegro.systems.free.rules.values import Written, entries
from rolnegro.systems.free.sheets.history import changes_by_hand, undone
from rolnegro.systems.free.sheets.kind import FREE_SHEET, FreeCause
from rolnegro.systems.free.system import require_free, template_of


def may_edit(field: Field, *, is_gm: bool) -> bool:
    """A player keeps their own texts, lists and tick boxes. Counters are moved, and not edited."""
    return field.kind in (Kind.TEXT, Kind.LIST, Kind.TICK) or (is_gm and field.kind is Kind.NUMBER)


@action("free.edit_sheet")
def edit_sheet(act: Act, key: str, edits: Mapping[str, tuple[Written, Written]], reason: str) -> None:
    """`edits` has the value that the page showed and the one that is wanted, by the key of the field."""
    character = _character(act, key)
    now = {one.field.key: one for one in entries(template_of(act.campaign), FREE_SHEET.unfiltered(character))}
    effects = []
    for field_key, (seen, wanted) in edits.items():
        entry = now.get(field_key)
        if entry is None or entry.value != seen or not may_edit(entry.field, is_gm=act.actor.is_gm):
            raise StaleEdit
        effects.append(changes.setting(entry.field, seen, wanted))
    if not effects:
        raise Refused(_("That would leave the sheet as it is. Change something, or cancel."))
    _record(act, character, effects, reason)


@action("free.move_counter")
def move_counter(act: Act, key: str, field_key: str, by: int, reason: str) -> None:
    character, template = _character(act, key), template_of(act.campaign)
    counter = template.field(field_key)
    if counter is None or counter.kind is not Kind.COUNTER:
        raise Refused(_("That counter is no longer on the sheet."))
    effect = changes.moving(template, FREE_SHEET.unfiltered(character), counter, by)
    if effect.before == effect.after:
        message = _("%(name)s is at %(number)d, and can go no further that way.")
        raise Refused(message % {"name": counter.name, "number": effect.before})
    _record(act, character, [effect], reason)


@action("free.undo_change", gm_only=True)
def undo_change(act: Act, key: str, line_key: str) -> None:
    """Take back the edit or the move that wrote this line. Later changes to the same number stand."""
    character = _character(act, key)
    by_hand = changes_by_hand(Reader(act.actor), character)
    sequence = get_object_or_404(by_hand, key=line_key).sequence
    if sequence in undone(Reader(act.actor), character):
        raise Refused(_("That change has already been undone."))
    lines, sheet = list(by_hand.filter(sequence=sequence).order_by("pk")), FREE_SHEET.unfiltered(character)
    for effect in map(FREE_SHEET.effect_of, lines):
        if isinstance(effect, TextSet) and sheet.texts[effect.key] != effect.after:
            message = _("“%(name)s” has been rewritten since. Undo the later change first.")
            raise Refused(message % {"name": effect.name})
    settled = FREE_SHEET.settled(character, FREE_SHEET.inverses(sheet, lines), act.campaign)
    inverses = [replace(effect, undoes=sequence) for effect in settled]
    ledger.record(act, character, inverses, Cause.UNDO, lines[0].reason)


def _character(act: Act, key: str) -> Character:
    require_free(act.campaign)
    return queries.approved(Reader(act.actor), key)


def _record(act: Act, character: Character, effects: list[Effect], reason: str) -> None:
    settled = FREE_SHEET.settled(character, effects, act.campaign)
    ledger.record(act, character, settled, Cause.GM if act.actor.is_gm else FreeCause.PLAYER, reason)
