"""The pages of theories, and the forms of notes."""

from collections.abc import Callable

from django.contrib import messages
from django.core.paginator import Paginator
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import if_repeated, posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.case import queries as case
from rolnegro.case.models import Entry
from rolnegro.case.theories import actions, queries
from rolnegro.case.theories.forms import NoteForm, TheoryForm
from rolnegro.case.theories.models import Note, Theory, Writing
from rolnegro.case.theories.picker import picker
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members

THEORIES_TO_A_PAGE = 20


@require_safe
@for_members
def theories(request: HttpRequest, reader: Reader) -> HttpResponse:
    found = queries.theories(reader).prefetch_related(queries.known_entries(reader))
    page = Paginator(found, THEORIES_TO_A_PAGE).get_page(request.GET.get("page"))
    loose = queries.loose_notes(reader) if page.number == 1 else ()
    context = {"page": page, "loose_notes": loose, "may_write": queries.may_write(reader)}
    return render(request, "case/theories/list.html", context)


@require_safe
@for_members
def theory(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    found = get_object_or_404(
        queries.theories(reader).prefetch_related(queries.known_entries(reader)), key=key
    )
    rights = {"may_edit": queries.may_edit(reader, found), "may_delete": queries.may_delete(reader, found)}
    return render(request, "case/theories/theory.html", {"theory": found, **rights})


@for_members
def write_theory(request: HttpRequest, reader: Reader, key: str = "") -> HttpResponse:
    """With no key it is a new one, which `?entry=` starts from an entry."""
    saved = get_object_or_404(queries.theories(reader), key=key) if key else None
    _check_may_write(reader, saved)
    if saved:
        linked = list(queries.linked_by(reader, saved).values_list("key", flat=True))
        form = TheoryForm(reader, saved, posted(request), title=saved.title, entries=linked)
    else:
        form = TheoryForm(reader, None, posted(request), entries=request.GET.getlist("entry"))

    def send(sent: Submission) -> str:
        values = form.cleaned_data["title"], form.written(), form.cleaned_data["entries"]
        return actions.edit_theory(sent, key, *values) if key else actions.add_theory(sent, *values)

    if "preview" in request.POST:  # A search with no script, which judges nothing that is yet to be written.
        form.errors.clear()
    elif made := submit(request, reader, form, send):
        return redirect("theory", reader.campaign.key, made)
    offer = picker(reader, set(form["entries"].value() or ()), form["find"].value() or "")
    return render_form(request, "case/theories/form.html", form, picker=offer)


@require_safe
@for_members
def pick_entries(request: HttpRequest, reader: Reader) -> HttpResponse:
    """The choices of a theory's form, for its script."""
    _check_may_write(reader, None)
    offer = picker(reader, set(request.GET.getlist("entries")), request.GET.get("find", ""))
    return render(request, "case/theories/choices.html", {"picker": offer})


@if_repeated("theories")
@for_members
def delete_theory(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    found = get_object_or_404(queries.theories(reader), key=key)
    if page := _ask_and_delete(request, reader, found, actions.delete_theory, _("Delete this theory?")):
        return page
    messages.success(request, _("The theory is deleted."))
    return redirect("theories", reader.campaign.key)


@for_members
def add_note(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return _write_note(request, reader, case.find_entry(reader, key), None)


@for_members
def edit_note(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    note = get_object_or_404(queries.notes(reader), key=key)
    assert note.entry is not None
    return _write_note(request, reader, note.entry, note)


@if_repeated("case")
@for_members
def delete_note(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    note = get_object_or_404(queries.with_known_entries(reader, queries.all_notes(reader)), key=key)
    if page := _ask_and_delete(request, reader, note, actions.delete_note, _("Delete this note?")):
        return page
    messages.success(request, _("The note is deleted."))
    return redirect(note.entry) if note.entry else redirect("theories", reader.campaign.key)


def _write_note(request: HttpRequest, reader: Reader, entry: Entry, saved: Note | None) -> HttpResponse:
    _check_may_write(reader, saved)
    form = NoteForm(reader, saved, posted(request))
    write, key = (actions.edit_note, saved.key) if saved else (actions.add_note, entry.key)
    if made := submit(request, reader, form, lambda sent: write(sent, key, form.written())):
        return redirect(Note(entry=entry, key=made))
    title, back = Note(entry=entry).heading, entry.get_absolute_url()
    return render_form(request, "case/theories/note_page.html", form, title=title, verb=_("Save"), back=back)


def _check_may_write(reader: Reader, saved: Writing | None) -> None:
    if not (queries.may_edit(reader, saved) if saved else queries.may_write(reader)):
        raise Http404


def _ask_and_delete(
    request: HttpRequest,
    reader: Reader,
    writing: Note | Theory,
    delete: Callable[[Submission, str], str],
    question: str,
) -> HttpResponse | None:
    """The page that asks, or None once it is deleted."""
    if not queries.may_delete(reader, writing):
        raise Http404
    form = Form(posted(request))
    if submit(request, reader, form, lambda sent: delete(sent, writing.key)) is not None:
        return None
    context = {"writing": writing, "title": question, "verb": _("Delete"), "back": writing.get_absolute_url()}
    return render_form(request, "case/theories/delete.html", form, **context)
