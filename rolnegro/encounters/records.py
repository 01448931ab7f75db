"""An encounter's Combat Log, as far as one reader may know it."""

from django.db.models import QuerySet

from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.prepared import prepared
from rolnegro.scenes.access import Access, Vantage


def record(seat: Access, of: Encounter) -> list[CombatLogEntry]:
    """Every step in order, with who took it and when."""
    entries = {entry.pk: entry for entry in _entries(of.pk, vantage=seat.vantage)}
    for entry in entries.values():
        entry.encounter = of
        if entry.undoes_id in entries:
            entry.undoes = entries[entry.undoes_id]
    return list(entries.values())


@prepared
def _entries(encounter_id: int, *, vantage: Vantage) -> QuerySet[CombatLogEntry]:
    told = ("key", "encounter", "stored_note", "events", "post", "undoes")
    signed = ("author__name", "author__erased", "action__at", "action__verb", "action__automatic")
    entries = CombatLogEntry.objects.filter(vantage.may_read, encounter=encounter_id)
    return entries.select_related("author", "action").only(*told, *signed).order_by("pk")
