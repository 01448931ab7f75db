"""A table with a case. `prepare` and `give` call the functions under the forms, for tests of other things."""

from rolnegro.campaigns.write_path import action
from rolnegro.case.delivering import deliver
from rolnegro.case.models import Delivery, Entry, Kind, Link
from rolnegro.case.preparing import EntryDraft, add_entries
from rolnegro.scenes.posts.posting import Words
from tests.factories import by
from tests.play.table import GM, Table


@action("test.prepare")
def _prepare(act, drafts):
    return add_entries(act, drafts)[-1].key


@action("test.deliver")
def _deliver(act, scene, parts, to, words):
    to = None if to is None else list(act.campaign.characters.filter(key__in=to))
    return deliver(act, act.campaign.scenes.get(key=scene), parts, to, words=Words(words)).key


@action("test.link")
def _link(act, source, target, fields):
    return Link.unfiltered.create(source=source, target=target, **fields).key


def prepare(gm, title, *texts, kind=Kind.CLUE, **fields):
    """Makes an entry with these parts. `fields` are those of `EntryDraft`."""
    return Entry.unfiltered.get(key=_prepare(by(gm), [EntryDraft(title, kind, texts, **fields)]))


def prepare_many(gm, count):
    drafts = [EntryDraft(f"Pista {n}", texts=[f"Lo que se sabe de la pista {n}."]) for n in range(count)]
    _prepare(by(gm), drafts)


def give(gm, entry, scene, to=None, parts=(0,), words=""):
    """Delivers the parts at these positions in the scene with this key, to all of it or `to` these characters' keys."""
    chosen = list(entry.unfiltered_parts.filter(position__in=parts))
    return Delivery.unfiltered.get(key=_deliver(by(gm), scene, chosen, to, words))


def link(gm, source, target, **fields):
    return Link.unfiltered.get(key=_link(by(gm), source, target, fields))


class CaseTable(Table):
    def __init__(self, names=("Greta", "Lourdes", "Fabian")):
        super().__init__(names=names)

    def prepare(self, title, *texts, **fields):
        return prepare(self.members[GM], title, *texts, **fields)

    def give(self, entry, *names, scene=None, **options):
        """Delivers to the characters with these names, or with none to the whole scene."""
        to = [self.keys[name] for name in names] or None
        return give(self.members[GM], entry, scene or self.scene, to, **options)

    def link(self, source, target, **fields):
        return link(self.members[GM], source, target, **fields)
