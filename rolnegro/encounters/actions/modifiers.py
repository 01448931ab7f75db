"""The Target Difficulty table: anyone proposes, and the GM rules."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import EVERYONE, GM_ALONE, Reader, addressing
from rolnegro.characters.models import Reach
from rolnegro.common.folding import folded
from rolnegro.common.refusals import Refused
from rolnegro.encounters import queries
from rolnegro.encounters.kinds import Target
from rolnegro.encounters.models import RULING, DifficultyModifier, Ruling
from rolnegro.encounters.notes import Note, Proposed, Reopened, Ruled
from rolnegro.encounters.run import Run


@action("modifier.propose")
def propose(act: Act, key: str, label: str, value: int, reason: str = "", target: str = "") -> str:
    _encounter, access = queries.encounter(Reader(act.actor), key)
    if access.reader.is_spectator or not access.is_present:
        raise Http404
    return add_proposal(Run.resume(act, key), label, value, reason, target)


def add_proposal(run: Run, label: str, value: int, reason: str = "", target: str = "") -> str:
    """Adds a proposed modifier. The calling action must have checked that its actor is at the table."""
    act = run.act
    if not run.kind.takes_proposals(run.state):
        raise Refused(_("Proposals closed when the spends were locked. Tell the GM in a post."))
    _target(run, target, secret=False)
    if not act.actor.is_gm and _was_rejected(run, label, target):
        message = _("The GM has already rejected “%(label)s”. Only the GM can reopen it: ask in a post.")
        raise Refused(message % {"label": label}, field="label")
    row = run.encounter.unfiltered_modifiers.create(
        label=label, value=value, reason=reason, proposed_for=target, **addressing(act)
    )
    _hand_over(run, row, Proposed(act.actor.name, label, value, reason))
    return row.key


def _was_rejected(run: Run, label: str, target: str) -> bool:
    """Whether the GM rejected this circumstance for this target, at any value. Secret rows must not count."""
    rows = run.encounter.unfiltered_modifiers.filter(undone=False, reach=Reach.EVERYONE, proposed_for=target)
    return any(row.is_rejected and folded(row.label) == folded(label) for row in rows)


@action("modifier.reopen", gm_only=True)
def reopen(act: Act, key: str, modifier_key: str) -> None:
    """Makes a rejected proposal pending again."""
    run = Run.resume(act, key)
    row = get_object_or_404(run.encounter.unfiltered_modifiers, key=modifier_key)
    if not row.can_be_reopened:
        raise Refused(_("Only a rejected proposal can be reopened."))
    if not run.kind.takes_proposals(run.state):
        raise Refused(_("Proposals are closed. You can still accept this one."))
    before, row.stored_ruling = row.stored_ruling, None
    row.save(update_fields=["stored_ruling"])
    _hand_over(run, row, Reopened(row.label), ruling_before=before)


@action("modifier.add", gm_only=True)
def add(act: Act, key: str, label: str, ruling: Ruling, confirmed: str = "") -> str:
    """Adds a modifier of the GM's own, which needs nobody's acceptance."""
    run = Run.resume(act, key)
    note = _ruled(run, label, None, ruling)
    address = addressing(act, GM_ALONE if note.secret else EVERYONE)
    row = run.encounter.unfiltered_modifiers.create(
        label=label, value=ruling.value, stored_ruling=RULING.dump(ruling), **address
    )
    _hand_over(run, row, note, confirmed=confirmed)
    return row.key


@action("modifier.rule", gm_only=True)
def rule(act: Act, key: str, modifier_key: str, ruling: Ruling, confirmed: str = "") -> None:
    """Accept, change or reject a row. A ruling can be changed, even after the rolls."""
    run = Run.resume(act, key)
    row = get_object_or_404(run.encounter.unfiltered_modifiers, key=modifier_key)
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
    """The note of a ruling. A new row is as `secret` as its target; an old one's audience limits its targets."""
    aimed = run.targets.get(ruling.target, Target(""))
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
    target = run.targets.get(key)
    if key and (target is None or (target.secret and not secret)):
        raise Refused(_("That character is not part of this fight."), field="target")
    return target.name if target else ""


def _hand_over(run: Run, changed: DifficultyModifier, note: Note, **fields: Any) -> None:
    table = queries.whole_table(run.encounter)
    run.play(run.kind.with_modifiers(table), note=note, modifier=changed, **fields)
