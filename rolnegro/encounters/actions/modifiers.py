"""The Target Difficulty table: anyone proposes, and the GM rules."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader, addressing
from rolnegro.encounters import queries
from rolnegro.encounters.models import RULING, DifficultyModifier, Ruling
from rolnegro.encounters.notes import Note, Proposed, Ruled
from rolnegro.encounters.run import Run


@action("modifier.propose")
def propose(act: Act, key: str, label: str, value: int, reason: str = "") -> str:
    _encounter, seat = queries.encounter(Reader(act.actor), key)
    if seat.reader.is_spectator or not seat.is_present:
        raise Http404
    run = Run.resume(act, key)
    if not run.kind.takes_proposals(run.state):
        raise Refused(_("Proposals closed when the spends were locked. Tell the GM in a post."))
    row = run.encounter.modifiers.create(label=label, value=value, reason=reason, **addressing(act))
    _hand_over(run, row, Proposed(act.actor.name, label, value, reason))
    return row.key


@action("modifier.add", gm_only=True)
def add(act: Act, key: str, label: str, ruling: Ruling, confirmed: str = "") -> str:
    """A modifier of the GM's own, which needs nobody's acceptance."""
    run = Run.resume(act, key)
    stored = RULING.dump(ruling)
    row = run.encounter.modifiers.create(
        label=label, value=ruling.value, stored_ruling=stored, **addressing(act)
    )
    _hand_over(run, row, _ruled(run, label, None, ruling), confirmed=confirmed)
    return row.key


@action("modifier.rule", gm_only=True)
def rule(act: Act, key: str, modifier_key: str, ruling: Ruling, confirmed: str = "") -> None:
    """Accept, change or reject a row. A ruling can be changed, even after the rolls."""
    run = Run.resume(act, key)
    row = get_object_or_404(run.encounter.modifiers, key=modifier_key)
    if row.undone:
        raise Refused(_("That modifier was undone, and is no longer in the table."))
    before, row.stored_ruling = row.stored_ruling, RULING.dump(ruling)
    row.save(update_fields=["stored_ruling"])
    _hand_over(run, row, _ruled(run, row.label, row.value, ruling), confirmed=confirmed, ruling_before=before)


def _ruled(run: Run, label: str, proposed: int | None, ruling: Ruling) -> Ruled:
    if ruling.target and ruling.target not in run.cast:
        raise Refused(_("That character is not part of this fight."), field="target")
    target = run.cast[ruling.target].name if ruling.target else ""
    return Ruled(label, proposed, ruling.value if ruling.accepted else None, target, ruling.reason)


def _hand_over(run: Run, changed: DifficultyModifier, note: Note, **fields: Any) -> None:
    table = list(run.encounter.modifiers.filter(undone=False).order_by("pk"))
    run.play(run.kind.with_modifiers(table), note=note, modifier=changed, **fields)
