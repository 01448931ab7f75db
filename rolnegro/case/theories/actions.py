"""Writing, changing and deleting notes and theories."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.case import queries as case
from rolnegro.case.preparing import open_the_file
from rolnegro.case.theories import queries
from rolnegro.case.theories.models import (
    MOST_LINKS,
    MOST_NOTES_ON_AN_ENTRY,
    MOST_THEORIES,
    Note,
    Theory,
    Writing,
)
from rolnegro.characters.audiences import EVERYONE, GM_ALONE, Reader, addressing, to_characters
from rolnegro.characters.texts import EditConflict, version
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.plain import as_html
from rolnegro.images.markup import allowed_images, showing_only
from rolnegro.scenes.images import may_see


@dataclass(frozen=True)
class Written:
    """`words` are plain text or `Html`. `seen` is the `version` of the text from which the writer started, if any."""

    words: str
    is_shared: bool
    seen: str = ""


@action("note.add")
def add_note(act: Act, entry_key: str, written: Written) -> str:
    reader = Reader(act.actor)
    note = Note(entry=case.find_entry(reader, entry_key), **addressing(act))
    if queries.notes(reader).filter(entry=note.entry, author=act.actor).count() >= MOST_NOTES_ON_AN_ENTRY:
        message = _("You can have %(limit)d notes on an entry. Add this to one of them.")
        raise Refused(message % {"limit": MOST_NOTES_ON_AN_ENTRY})
    return _save(act, reader, note, written)


@action("note.edit")
def edit_note(act: Act, key: str, written: Written) -> str:
    reader = Reader(act.actor)
    return _save(act, reader, get_object_or_404(queries.notes(reader), key=key), written)


@action("note.delete")
def delete_note(act: Act, key: str) -> None:
    reader = Reader(act.actor)
    _delete(reader, queries.all_notes(reader), key)


@action("theory.add")
def add_theory(act: Act, title: str, written: Written, entry_keys: Collection[str]) -> str:
    reader = Reader(act.actor)
    if queries.theories(reader).filter(author=act.actor).count() >= MOST_THEORIES:
        raise Refused(
            _("You can have %(limit)d theories. Delete an old one first.") % {"limit": MOST_THEORIES}
        )
    open_the_file(act.campaign)
    theory = Theory(campaign=act.campaign, title=title, **addressing(act))
    _save(act, reader, theory, written)
    _link(reader, theory, entry_keys)
    return theory.key


@action("theory.edit")
def edit_theory(act: Act, key: str, title: str, written: Written, entry_keys: Collection[str]) -> str:
    reader = Reader(act.actor)
    theory = get_object_or_404(queries.theories(reader), key=key)
    theory.title = title
    _save(act, reader, theory, written)
    _link(reader, theory, entry_keys)
    return theory.key


@action("theory.delete")
def delete_theory(act: Act, key: str) -> None:
    reader = Reader(act.actor)
    _delete(reader, queries.theories(reader), key)


def _save(act: Act, reader: Reader, writing: Writing, written: Written) -> str:
    if not queries.may_edit(reader, writing):
        raise Http404
    markup = as_html(written.words)
    if written.seen and written.seen != version(writing.body) and markup != writing.body:
        raise EditConflict(writing.body)
    writing.body = showing_only(markup, allowed_images(act.campaign, markup, partial(may_see, reader)))
    if written.is_shared != writing.is_shared:
        address = (
            EVERYONE
            if written.is_shared
            else GM_ALONE
            if reader.is_gm
            else to_characters(act, reader.characters)
        )
        writing.reach, writing.audience = address.reach, address.audience
    writing.fold()
    writing.save()
    return writing.key


def _link(reader: Reader, theory: Theory, keys: Collection[str]) -> None:
    """Links to entries that its author no longer knows are left as they are, since the form did not show them."""
    if len(keys) > MOST_LINKS:
        message = _("A theory can link %(limit)d entries, and this has %(count)d.")
        raise Refused(message % {"limit": MOST_LINKS, "count": len(keys)}, field="entries")
    chosen = list(case.entries(reader).filter(key__in=keys))
    if len(chosen) < len(keys):
        message = _(
            "One of the entries that you ticked is no longer in your file. Check the rest, and save again."
        )
        raise Refused(message, field="entries")
    theory.unfiltered_entries.remove(*queries.linked_by(reader, theory).exclude(key__in=keys))
    theory.unfiltered_entries.add(*chosen)


def _delete(reader: Reader, readable: QuerySet[Note] | QuerySet[Theory], key: str) -> None:
    writing = readable.filter(key=key).first()
    if writing is None or not queries.may_delete(reader, writing):
        raise Http404
    writing.delete()
