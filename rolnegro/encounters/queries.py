"""Which encounters a reader knows of, and their record."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Max, Prefetch, Q, QuerySet
from django.shortcuts import get_object_or_404

from rolnegro.characters.audiences import NOTHING, Reader
from rolnegro.encounters.kinds import KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.notes import Note, is_secret
from rolnegro.scenes import access, queries
from rolnegro.scenes.access import Access, Span
from rolnegro.scenes.models import Post


def encounters(seat: Access) -> QuerySet[Encounter]:
    """Those that were under way at some moment when the reader was in the scene."""
    return seat.scene.encounters.filter(_overlaps_any(seat.spans))


def across_scenes(seats: Iterable[Access]) -> QuerySet[Encounter]:
    """The same for many scenes: from the newest."""
    alike = defaultdict(list)
    for seat in seats:
        alike[seat.spans].append(seat.scene)
    known = (Q(scene__in=scenes) & _overlaps_any(spans) for spans, scenes in alike.items())
    return Encounter.objects.filter(reduce(or_, known, NOTHING)).order_by("-began")


def _overlaps_any(spans: Iterable[Span]) -> Q:
    return reduce(or_, map(_overlaps, spans), NOTHING)


def fought_in(seats: list[Access]) -> set[int]:
    """The ids of those scenes where the reader is present and an encounter is under way."""
    present = [seat.scene.pk for seat in seats if seat.is_present]
    return set(Encounter.objects.filter(scene__in=present, ended=None).values_list("scene", flat=True))


def _overlaps(span: Span) -> Q:
    overlaps = Span(0, span.end).covers("began") & (Q(ended=None) | Q(ended__gte=span.start))
    if span.end is None:
        return overlaps
    return overlaps & ~Q(first_ended__lt=span.start, reopened__gt=span.end)


def encounter(reader: Reader, key: str) -> tuple[Encounter, Access]:
    in_campaign = Encounter.objects.filter(scene__campaign=reader.campaign).select_related("scene")
    seat = access.to_scene(reader, get_object_or_404(in_campaign, key=key).scene.key)
    return encounter_in(seat, key), seat


def encounter_in(seat: Access, key: str) -> Encounter:
    return get_object_or_404(encounters(seat), key=key)


def state(of: Encounter, until: int | None = None) -> Any:
    """As stored: the latest, or the one that it had when that sequence was reached."""
    entries = CombatLogEntry.objects.filter(Span(0, until).covers("sequence"), encounter=of)
    return entries.values_list("state", flat=True).latest("pk")


def latest_states(of: Iterable[Encounter]) -> dict[int, Any]:
    """As stored, by encounter."""
    latest = CombatLogEntry.objects.filter(encounter__in=of).values("encounter").annotate(last=Max("pk"))
    return dict(CombatLogEntry.objects.filter(pk__in=latest.values("last")).values_list("encounter", "state"))


def record(seat: Access, of: Encounter) -> QuerySet[CombatLogEntry]:
    return of.entries.filter(seat.may_read).defer("state", "command").order_by("pk")


def standing(of: Encounter) -> QuerySet[CombatLogEntry]:
    """The entries that neither undo nor have been undone. For the GM, who sees them all."""
    undone = of.entries.exclude(undoes=None).values("undoes__action")
    return of.entries.filter(undoes=None).exclude(action__in=undone).order_by("pk")


def undoable(of: Encounter) -> CombatLogEntry | None:
    """The first entry of the latest standing action, unless that action began the encounter."""
    entries = standing(of).defer("state", "command")
    latest = entries.filter(sequence__gt=of.began).last()
    return latest and entries.filter(action=latest.action_id).first()


def posts(seat: Access) -> QuerySet[Post]:
    """A scene's posts, with the log entries that they show."""
    entries = CombatLogEntry.objects.select_related("encounter", "undoes__action").defer(
        "state", "command", "undoes__state", "undoes__command"
    )
    return queries.posts(seat).prefetch_related(Prefetch("entry", entries))


def events_of(entry: CombatLogEntry, kind: str, reader: Reader) -> tuple[Any, ...]:
    """As much of an entry as this reader may know."""
    keys = [] if reader.is_gm else [character.key for character in reader.characters]
    return KINDS[kind].known_events(KINDS[kind].events.load(entry.events), keys, gm=reader.is_gm)


def note_of(entry: CombatLogEntry, reader: Reader) -> Note | None:
    note = entry.note
    return note if note and (reader.is_gm or not is_secret(note)) else None


def latest_change(seat: Access) -> int | None:
    entries = CombatLogEntry.objects.filter(seat.may_read, encounter__scene=seat.scene)
    return entries.order_by("-pk").values_list("sequence", flat=True).first()
