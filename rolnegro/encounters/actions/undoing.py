"""The GM takes back an encounter's latest standing action, by appending an entry."""

from django.db import transaction
from django.utils.translation import gettext as _

from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.models import Cause
from rolnegro.encounters import queries
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.encounters.notes import Undone
from rolnegro.encounters.run import Run
from rolnegro.scenes.models import Post, Roll, Voice
from rolnegro.scenes.posting import SILENCE, add_post


@action("encounter.undo", gm_only=True)
def undo(
    act: Act, key: str, entry_key: str, reason: str = "", *, new_dice: bool = False, correct: bool = False
) -> None:
    """`entry_key` is the step that the GM was looking at.

    If a sheet has changed so that the reversal no longer fits, this raises `ledger.NoLongerFits`, unless the
    GM has agreed to `correct` it: then what fits is reversed, and the log says so.
    """
    run = Run.resume(act, key)
    first = queries.undoable(run.encounter)
    if first is None or first.key != entry_key:
        raise Refused(_("The latest step is no longer the one that you saw. Nothing was undone."))
    corrected = _take_back_effects(act, first, reason or run.encounter.title, may_correct=correct)
    _take_back_ruling(first)
    Post.objects.filter(action=first.action_id).update(undone=True, changed=act.sequence)

    earlier = queries.standing(run.encounter).filter(sequence__lt=first.sequence).latest("pk")
    state = run.kind.states.load(earlier.state)
    rolls = Roll.objects.filter(action=first.action_id)
    faces = {roll.purpose: roll.faces for roll in rolls}
    rolls.update(voided_by=act.action)
    kept = run.encounter.kept_faces if new_dice else run.encounter.kept_faces | faces
    run.encounter.kept_faces = {} if run.kind.reopens_a_choice(state) else kept
    run.encounter.save(update_fields=["kept_faces"])

    note = Undone(reason, corrected=corrected, new_dice=new_dice and bool(faces))
    run.append(state, (), note, add_post(act, run.encounter.scene, Voice.RULES, SILENCE), undoes=first)


def _take_back_effects(act: Act, entry: CombatLogEntry, reason: str, *, may_correct: bool) -> bool:
    """Whether it took a correction."""
    try:
        with transaction.atomic():
            ledger.reverse(act, [entry.action_id], Cause.UNDO, reason, partly=False)
    except ledger.NoLongerFits:
        if not may_correct:
            raise
        ledger.reverse(act, [entry.action_id], Cause.CORRECTION, reason, partly=True)
        return True
    return False


def _take_back_ruling(entry: CombatLogEntry) -> None:
    if row := entry.modifier:
        row.undone = row.action_id == entry.action_id
        row.stored_ruling = entry.ruling_before
        row.save(update_fields=["undone", "stored_ruling"])
