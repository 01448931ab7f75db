"""What the log says of an encounter as a whole: its state, and the steps that stand. Secrets are not filtered."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Exists, Max, OuterRef, Q, QuerySet, Subquery

from rolnegro.characters.models import LedgerLine
from rolnegro.common.prepared import prepared
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.scenes.access import Span


def state(of: Encounter, until: int | None = None) -> Any:
    """An encounter's stored state: the latest, or the one that it had when the sequence `until` was reached."""
    return _last_state(of.pk, span=Span(0, until))[0]


def present_state(of: Encounter) -> Any:
    """The engine's own state, with every secret. Readers get an `EncounterView`."""
    return ENCOUNTER_KINDS[of.kind].states.load(state(of))


@prepared
def _last_state(encounter_id: int, *, span: Span) -> QuerySet[CombatLogEntry, Any]:
    entries = CombatLogEntry.unfiltered.filter(span.covers("sequence"), encounter=encounter_id)
    return entries.order_by("-pk").values_list("state", flat=True)[:1]


def latest_states(of: Iterable[Encounter]) -> dict[int, Any]:
    """Each encounter's latest stored state, by its id."""
    latest = CombatLogEntry.unfiltered.filter(encounter__in=of).values("encounter").annotate(last=Max("pk"))
    return dict(
        CombatLogEntry.unfiltered.filter(pk__in=latest.values("last")).values_list("encounter", "state")
    )


def present_states(of: Iterable[Encounter]) -> dict[Encounter, Any]:
    """The `present_state` of each, in one query."""
    encounters = list(of)
    stored = latest_states(encounters) if encounters else {}
    return {one: ENCOUNTER_KINDS[one.kind].states.load(stored[one.pk]) for one in encounters}


def entries_in_force(of: Encounter) -> QuerySet[CombatLogEntry]:
    """The entries that neither undo nor have been undone, secret ones included."""
    return _in_force(of.pk)


def _in_force(encounter_id: int) -> QuerySet[CombatLogEntry]:
    entries = CombatLogEntry.unfiltered.filter(encounter=encounter_id)
    undoing = entries.exclude(undoes=None)
    # Not `undoes=None`: SQLite would take that column's index, and walk every entry on the server.
    cancelled = Q(action__in=undoing.values("action")) | Q(action__in=undoing.values("undoes__action"))
    return entries.exclude(cancelled).order_by("pk")


def undoable(of: Encounter) -> CombatLogEntry | None:
    """The first entry of the latest standing action, unless that action began the encounter.

    It says whether that action `may_leave_a_roll_owed`, which spares most panels a look at the ledger.
    """
    return next(iter(_undoable(of.pk, of.began, effect=ENCOUNTER_KINDS[of.kind].roll_owing_effect)), None)


@prepared
def _undoable(encounter_id: int, began: int, *, effect: str) -> QuerySet[CombatLogEntry]:
    entries = _in_force(encounter_id)
    latest = entries.filter(sequence__gt=began).reverse().values("action")[:1]
    owing = LedgerLine.unfiltered.filter(action=OuterRef("action"), stored_effect__data__code=effect)
    entries = entries.annotate(may_leave_a_roll_owed=Exists(owing))
    return entries.filter(action=Subquery(latest)).select_related("action").defer("state", "command")[:1]
