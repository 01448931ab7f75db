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

    # Through the pages

    def write(self, entry=None, send=None, **data):
        """Sends an entry's form as it is drawn, with `data` typed over it."""
        route = ("edit_case_entry", entry.key) if entry else ("new_case_entry",)
        form = self.get(GM, *route).context["form"]
        drawn = {one.name: one.value() for one in form if one.value() not in (None, False)}
        return (send or self.do)(GM, *route, **drawn | data)

    def offer(self, who, entry, *names, parts=(0,), send=None, **data):
        """The GM gives it, or a player shares it, with the characters of these names or with the scene."""
        form = {
            "parts": list(entry.unfiltered_parts.filter(position__in=parts).values_list("key", flat=True)),
            "reach": "named" if names else "everyone",
            "recipients": [self.keys[name] for name in names],
            "sharer": self.keys.get(who, ""),
        }
        return (send or self.do)(who, "give_case_entry", self.scene, entry.key, **form | data)

    def file(self, who, **query):
        return [row.entry.name for row in self.get(who, "case", **query).context["listing"].rows]

    def knows(self, who, entry):
        return self.get(who, "case_entry", entry.key).status_code == 200
