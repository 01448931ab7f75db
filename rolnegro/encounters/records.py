"""An encounter's Combat Log, as far as one reader may know it."""

from typing import Any, NamedTuple

from django.db.models import QuerySet

from rolnegro.characters.audiences import Reader
from rolnegro.common.prepared import prepared
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.notes import Note, is_secret
from rolnegro.scenes.access import Access, ReadFilter


def record(access: Access, of: Encounter) -> list[CombatLogEntry]:
    """Every step in order, with who took it and when."""
    entries = {entry.pk: entry for entry in _entries(of.pk, read_filter=access.read_filter)}
    for entry in entries.values():
        entry.encounter = of
        if entry.undoes_id in entries:
            entry.undoes = entries[entry.undoes_id]
    return list(entries.values())


@prepared
def _entries(encounter_id: int, *, read_filter: ReadFilter) -> QuerySet[CombatLogEntry]:
    told = ("key", "encounter", "stored_note", "events", "post", "undoes")
    signed = ("author__name", "author__erased", "action__at", "action__verb", "action__automatic")
    entries = read_filter.readable(CombatLogEntry).filter(encounter=encounter_id)
    return entries.select_related("author", "action").only(*told, *signed).order_by("pk")


def events_of(entry: CombatLogEntry, kind: str, reader: Reader) -> tuple[Any, ...]:
    """The events of an entry that this reader may know."""
    return _known(ENCOUNTER_KINDS[kind].events.load(entry.events), kind, reader)


def _known(stored: tuple[Any, ...], kind: str, reader: Reader) -> tuple[Any, ...]:
    keys = [] if reader.is_gm else [character.key for character in reader.characters]
    return ENCOUNTER_KINDS[kind].known_events(stored, keys, gm=reader.is_gm)


class ToldEvents(NamedTuple):
    """What a scene tells a reader of an entry. The `secret` events are not told to the whole table."""

    events: list[Any]
    secret: list[Any]


def told_events(entry: CombatLogEntry, reader: Reader) -> ToldEvents:
    kind = ENCOUNTER_KINDS[entry.encounter.kind]
    stored = kind.events.load(entry.events)
    events = [one for one in _known(stored, entry.encounter.kind, reader) if kind.belongs_in_scene(one)]
    public = set(map(id, kind.known_events(stored, (), gm=False)))
    return ToldEvents(events, [one for one in events if id(one) not in public])


def note_of(entry: CombatLogEntry, reader: Reader) -> Note | None:
    note = entry.note
    return note if note and (reader.is_gm or not is_secret(note)) else None
