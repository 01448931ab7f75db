"""The case file: preparing entries, giving them, and theories."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from rolnegro.case import queries
from rolnegro.case.actions.editing import AfterSaving, add_entry, link_entries
from rolnegro.case.actions.giving import Gift, give
from rolnegro.case.inquiry.lead_form import LeadForm
from rolnegro.case.models import Kind
from rolnegro.case.preparing import EntryDraft
from rolnegro.case.theories.actions import Written, add_theory
from rolnegro.characters.audiences import Reader
from rolnegro.demo.people import Person
from rolnegro.demo.table import DemoTable, unwrapped, words


@dataclass(frozen=True)
class Entry:
    """A person's title is the name of a character. `links` has the words on each link, by an earlier entry's title.

    An entry that is `found_by` some abilities is free for the asking, in the scene in which it is prepared.
    """

    kind: Kind
    title: str
    text: str
    more: str = ""
    gm_notes: str = ""
    links: Mapping[str, str] = field(default_factory=dict)
    day: date | None = None
    is_core: bool = False
    found_by: tuple[str, ...] = ()

    def draft(self, table: DemoTable) -> EntryDraft:
        return EntryDraft(
            self.title,
            self.kind,
            [unwrapped(text) for text in (self.text, self.more) if text],
            unwrapped(self.gm_notes),
            self.is_core,
            character=table.named(self.title).key if self.kind is Kind.PERSON else "",
            day=self.day,
        )

    def lead(self, table: DemoTable) -> AfterSaving:
        chosen = {"drawn": True, "scene": table.scene, "abilities": self.found_by, "is_free": True}
        data = {f"{LeadForm.prefix}-{name}": value for name, value in chosen.items()}
        form = LeadForm(Reader(table.gm), None, data)
        assert form.is_valid(), form.errors
        return form.save


@dataclass(frozen=True)
class Prepare:
    entries: tuple[Entry, ...]

    def perform(self, table: DemoTable) -> None:
        for entry in self.entries:
            key = add_entry(table.by_gm(), entry.draft(table), [entry.lead(table)] if entry.found_by else [])
            for title, label in entry.links.items():
                link_entries(table.by_gm(), key, _key(table, title), label)


@dataclass(frozen=True)
class Give:
    """The GM gives the whole scene an entry's first part and, `in_full`, what it has more to reveal."""

    entry: Entry
    body: str = ""
    in_full: bool = False

    def perform(self, table: DemoTable) -> None:
        key = _key(table, self.entry.title)
        parts = [one.key for one in queries.parts(Reader(table.gm)).filter(entry__key=key)]
        gift = Gift(key, parts if self.in_full else parts[:1], words=words(self.body))
        give(table.by_gm(), table.scene, gift)


@dataclass(frozen=True)
class Theory:
    """A theory that the group reads."""

    who: Person
    title: str
    body: str
    entries: tuple[Entry, ...]

    def perform(self, table: DemoTable) -> None:
        keys = [_key(table, one.title) for one in self.entries]
        add_theory(table.by(self.who), self.title, Written(unwrapped(self.body), is_shared=True), keys)


def _key(table: DemoTable, title: str) -> str:
    return queries.entries(Reader(table.gm)).get(title=title).key
