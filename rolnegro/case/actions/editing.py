"""The GM writes, links and deletes entries."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.case import queries
from rolnegro.case.models import MOST_LINKS, Delivery, Entry, Link, Part
from rolnegro.case.preparing import EntryDraft, add_entries, described, written
from rolnegro.case.taking_back import withdraw
from rolnegro.characters.audiences import Reader
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Post
from rolnegro.scenes.prompts.rows import close_needless

AfterSaving = Callable[[Act, Entry], None]


class ChangedMeanwhile(Refused):
    """The entry was saved from somewhere else after this form was drawn."""


def version(entry: Entry, parts: Sequence[Part]) -> str:
    """A digest of all that the entry's form would overwrite."""
    state = (_face(entry), entry.gm_notes, entry.is_core, [(one.key, one.body) for one in parts])
    return salted_hmac("entry", repr(state)).hexdigest()[:16]


@action("case.add", gm_only=True)
def add_entry(act: Act, draft: EntryDraft, also: Sequence[AfterSaving] = ()) -> str:
    [entry] = add_entries(act, [draft])
    for save in also:
        save(act, entry)
    return entry.key


@action("case.edit", gm_only=True)
def edit_entry(
    act: Act,
    key: str,
    draft: EntryDraft,
    part_keys: Sequence[str],
    seen: str,
    also: Sequence[AfterSaving] = (),
) -> str:
    """Rewrites an entry. Whoever knows a part gets its new text, in their file and on its cards.

    `part_keys` says which part each of the draft's texts is for. A text for no existing part makes a new one.
    """
    entry = queries.find_entry(Reader(act.actor), key)
    parts = list(entry.unfiltered_parts.all())
    if seen != version(entry, parts):
        raise ChangedMeanwhile(
            _(
                "Nothing was saved: this entry changed while you were writing. "
                "Below your text is the entry as it is now. Save again to replace it."
            )
        )
    face = _face(entry)
    reworded = _rewrite_parts(entry, parts, dict(zip(part_keys, draft.texts, strict=True)))
    texts = [one.body for one in entry.unfiltered_parts.all()]
    described(act, entry, replace(draft, texts=texts)).save()
    cards = entry.unfiltered_deliveries.all()
    _redraw(act, cards if _face(entry) != face else cards.filter(parts__in=reworded))
    for save in also:
        save(act, entry)
    return entry.key


def _face(entry: Entry) -> tuple[object, ...]:
    """What every card of the entry shows."""
    return entry.kind, entry.name, entry.character_id, entry.when, entry.day, entry.hour


def _rewrite_parts(entry: Entry, parts: list[Part], texts: Mapping[str, str]) -> list[Part]:
    """Saves the parts' texts, and gives the parts whose text changed. Emptying a later part removes it."""
    before = {one.key: one.body for one in parts}
    added = [(Part(entry=entry), text) for key, text in texts.items() if key not in before and text]
    kept: list[Part] = []
    for part, text in [*((one, texts.get(one.key)) for one in parts), *added]:
        if text == "" and kept:
            _remove(part)
            continue
        part.position = len(kept)
        (part if text is None else written(part, part.position, text)).save()
        kept.append(part)
    return [one for one in kept if one.body != before.get(one.key, one.body)]


def _remove(part: Part) -> None:
    if part.unfiltered_deliveries.exists():
        raise Refused(_("A part that has been given cannot be emptied. Take it back first."))
    part.delete()


def _redraw(act: Act, deliveries: QuerySet[Delivery]) -> None:
    """Makes open pages draw these cards again."""
    Post.unfiltered.filter(pk__in=deliveries.values("post")).update(changed=act.sequence)


@action("case.delete", gm_only=True)
def delete_entry(act: Act, key: str) -> None:
    """Takes an entry out of every file, and its cards out of the story. What was written around them stays."""
    entry = queries.find_entry(Reader(act.actor), key)
    for delivery in entry.unfiltered_deliveries.select_related("post"):
        withdraw(act, delivery)
    entry.delete()
    close_needless(act)


@action("case.link", gm_only=True)
def link_entries(act: Act, key: str, other_key: str, label: str = "", *, gm_only: bool = False) -> str:
    """Two entries have at most one link, so linking them again changes it."""
    gm = Reader(act.actor)
    entry, other = queries.find_entry(gm, key), queries.entries(gm).filter(key=other_key).first()
    if other is None or other == entry:
        raise Refused(_("Choose another entry of the case file."), field="other")
    link = queries.links(gm).filter(Q(source=entry, target=other) | Q(source=other, target=entry)).first()
    if link is None and any(len(queries.links_of(gm, one)) >= MOST_LINKS for one in (entry, other)):
        raise Refused(_("An entry can have at most %(limit)d links.") % {"limit": MOST_LINKS})
    link = link or Link(source=entry, target=other)
    link.label, link.gm_only = label, gm_only
    link.save()
    return link.key


@action("case.unlink", gm_only=True)
def unlink(act: Act, key: str) -> None:
    get_object_or_404(queries.links(Reader(act.actor)), key=key).delete()
