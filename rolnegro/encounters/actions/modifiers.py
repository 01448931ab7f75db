"""The Target Difficulty table: anyone proposes, and the GM rules."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.refusals import Refused
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import EVERYONE, GM_ALONE, Reader, addressing
from rolnegro.characters.models import Reach
from rolnegro.encounters import queries
from rolnegro.encounters.models import RULING, DifficultyModifier, Ruling
from rolnegro.encounters.notes import Note, Proposed, Ruled
from rolnegro.encounters.protocol import Target
from rolnegro.encounters.run import Run


@action("modifier.propose")
def propose(act: Act, key: str, label: str, value: int, reason: str = "", target: str = "") -> str:
    _encounter, seat = queries.encounter(Reader(act.actor), key)
    if seat.reader.is_spectator or not seat.is_present:
        raise Http404
    run = Run.resume(act, key)
    if not run.kind.takes_proposals(run.state):
        raise Refused(_("Proposals closed when the spends were locked. Tell the GM in a post."))
    _target(run, target, secret=False)
    row = run.encounter.modifiers.create(
        label=label, value=value, reason=reason, proposed_for=target, **addressing(act)
    )
    _hand_over(run, row, Proposed(act.actor.name, label, value, reason))
    return row.key


@action("modifier.add", gm_only=True)
def add(act: Act, key: str, label: str, ruling: Ruling, confirmed: str = "") -> str:
    """A modifier of the GM's own, which needs nobody's acceptance."""
    run = Run.resume(act, key)
    note = _ruled(run, label, None, ruling)
    address = addressing(act, GM_ALONE if note.secret else EVERYONE)
    row = run.encounter.modifiers.create(
        label=label, value=ruling.value, stored_ruling=RULING.dump(ruling), **address
    )
    _hand_over(run, row, note, confirmed=confirmed)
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
    _hand_over(
        run,
        row,
        _ruled(run, row.label, row.value, ruling, secret=row.reach == Reach.GM),
        confirmed=confirmed,
        ruling_before=before,
    )


def _ruled(
    run: Run, label: str, proposed: int | None, ruling: Ruling, *, secret: bool | None = None
) -> Ruled:
    """A new row is as `secret` as its target. One that exists keeps its audience, and so limits its targets."""
    aimed = run.kind.targets(run.state).get(ruling.target, Target(""))
    if secret is None:
        secret = aimed.secret
    elif secret and ruling.accepted and not aimed.secret:
        raise Refused(
            _("This modifier is secret, so it applies only to someone hidden. Add a new one."), field="target"
        )
    elif aimed.secret and not secret:
        raise Refused(
            _("Everyone can see this modifier, so it cannot name someone hidden. Add a new one."),
            field="target",
        )
    name = _target(run, ruling.target, secret=secret)
    return Ruled(label, proposed, ruling.value if ruling.accepted else None, name, ruling.reason, secret)


def _target(run: Run, key: str, *, secret: bool) -> str:
    target = run.kind.targets(run.state).get(key)
    if key and (target is None or (target.secret and not secret)):
        raise Refused(_("That character is not part of this fight."), field="target")
    return target.name if target else ""


def _hand_over(run: Run, changed: DifficultyModifier, note: Note, **fields: Any) -> None:
    table = list(run.encounter.modifiers.filter(undone=False).order_by("pk"))
    run.play(run.kind.with_modifiers(table), note=note, modifier=changed, **fields)
