"""What the log says of an encounter as a whole: its state, and the steps that stand. Secrets are not filtered."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from rolnegro.characters.models import LedgerLine
from rolnegro.common.prepared import prepared
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.stored_states import StoredState
from rolnegro.scenes.access import Span


def state(of: Encounter, until: int | None = None) -> Any:
    """An encounter's stored state: the latest, or the one that it had when the sequence `until` was reached."""
    return latest(of, until)[1].stored


def present_state(of: Encounter) -> Any:
    """The engine's own state, with every secret. Readers get an `EncounterView`."""
    return ENCOUNTER_KINDS[of.kind].states.load(state(of))


def latest(of: Encounter, until: int | None = None) -> tuple[str, StoredState]:
    """The key of the last entry, and the state after it."""
    found, rows = StoredState(), _since_whole(of.pk, until)
    for _key, whole, changes in rows:
        found.read(whole, changes)
    return rows[-1][0], found


@prepared
def _since_whole(encounter_id: int, until: int | None) -> QuerySet[CombatLogEntry, tuple[str, Any, Any]]:
    entries = CombatLogEntry.unfiltered.filter(Span(0, until).covers("sequence"), encounter=encounter_id)
    return entries.filter(pk__gte=_last_whole(entries)).order_by("pk").values_list("key", "state", "changes")


def _last_whole(entries: QuerySet[CombatLogEntry]) -> Subquery:
    return Subquery(entries.filter(changes__isnull=True).order_by("-pk").values("pk")[:1])


def latest_states(of: Iterable[Encounter]) -> dict[int, Any]:
    """Each encounter's latest stored state, by its id."""
    found = defaultdict[int, StoredState](StoredState)
    for encounter_id, whole, changes in _each_since_whole(ids=frozenset(one.pk for one in of)):
        found[encounter_id].read(whole, changes)
    return {encounter_id: one.stored for encounter_id, one in found.items()}


@prepared
def _each_since_whole(*, ids: frozenset[int]) -> QuerySet[Encounter, tuple[int, Any, Any]]:
    start = _last_whole(CombatLogEntry.unfiltered.filter(encounter=OuterRef("pk")))
    rows = Encounter.objects.filter(pk__in=ids, unfiltered_entries__pk__gte=start)
    return rows.order_by("unfiltered_entries__pk").values_list(
        "pk", "unfiltered_entries__state", "unfiltered_entries__changes"
    )


def present_states(of: Iterable[Encounter]) -> dict[Encounter, Any]:
    """The `present_state` of each, in one query."""
    encounters = list(of)
    stored = latest_states(encounters)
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
    last = entries.filter(sequence__gt=began).reverse().values("action")[:1]
    owing = LedgerLine.unfiltered.filter(action=OuterRef("action"), stored_effect__data__code=effect)
    entries = entries.annotate(may_leave_a_roll_owed=Exists(owing))
    first = entries.filter(action=Subquery(last)).select_related("action")
    return first.defer("state", "changes", "command")[:1]
