"""A chapter's page, and the GM's forms for it."""

from collections.abc import Callable

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rolnegro.campaigns.submitting import if_repeated, posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.chapters import actions, queries, recaps
from rolnegro.chapters.closing import AFTER_CLOSING, CLOSING_PARTS, ClosedChapter, Closing
from rolnegro.chapters.forms import BeginForm, CloseForm, EditForm, RecapForm
from rolnegro.chapters.models import Chapter
from rolnegro.chapters.queries import KnownChapter
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.characters.texts import EditConflict
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.images.attachments import attach_image


@require_safe
@for_members
def chapter(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    known = queries.find(reader, key)
    offers = (
        AFTER_CLOSING.filled(ClosedChapter(reader, known.chapter))
        if reader.is_gm and known.chapter.closed
        else []
    )
    recap = known.chapter.recap if reader.is_gm else known.recap
    context = {"chapter": known.chapter, "recap": recap, "scenes": known.scenes, "offers": offers}
    return render(request, "chapters/chapter.html", context)


@for_gms
def begin(request: HttpRequest, reader: Reader) -> HttpResponse:
    form, back = BeginForm(reader, posted(request)), _scenes_url(reader)
    if submit(request, reader, form, lambda sent: actions.begin_chapter(sent, **form.cleaned_data)):
        return redirect(back)
    intro = _("A chapter groups scenes, in their list and in the book. New scenes will join this one.")
    page = {"title": _("New chapter"), "intro": intro, "verb": _("Begin the chapter"), "back": back}
    return render_form(request, "common/form_page.html", form, **page)


@for_gms
def edit(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    known, back = queries.find(reader, key), reverse("chapter", args=[reader.campaign.key, key])
    form = EditForm(reader, known.chapter, known.scenes, posted(request))
    attach_image(request, reader, form, "recap")

    def send(sent: Submission) -> str:
        return actions.edit_chapter(sent, key, form.cleaned_data["title"], form.written(), *form.moves())

    if _submit_recap(request, reader, form, send) is not None:
        return redirect(back)
    page = {"title": _("Edit the chapter"), "verb": _("Save the chapter"), "back": back}
    return render_form(request, "chapters/edit.html", form, chapter=known.chapter, **page)


@for_gms
def close_current(request: HttpRequest, reader: Reader) -> HttpResponse:
    """Leads to the current chapter's form. If none is open, the scenes that are in no chapter become one."""
    if request.method != "POST" and (current := queries.current(reader.campaign)):
        return redirect(reverse("close_chapter", args=[reader.campaign.key, current.key], query=request.GET))
    loose = list(queries.loose_scenes(reader))
    if request.method != "POST" and not loose and queries.known(reader):
        messages.info(request, _("Every chapter is closed. Begin another, or reopen one."))
        return redirect(_scenes_url(reader))
    return _close(request, reader, KnownChapter(Chapter(key=""), loose))


@for_gms
def close(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    known = queries.find(reader, key)
    if known.chapter.closed and request.method != "POST":
        return redirect("chapter", reader.campaign.key, key)
    return _close(request, reader, known)


def _close(request: HttpRequest, reader: Reader, known: KnownChapter) -> HttpResponse:
    form = CloseForm(reader, known.chapter, known.scenes, posted(request))
    closing = Closing(
        reader, known.scenes, request.GET, posted(request), is_repeated=bool(known.chapter.closed_by_id)
    )
    form.parts = [part for make in CLOSING_PARTS if (part := make(closing))]
    attach_image(request, reader, form, "recap")
    page = {"title": _("Close the chapter"), "verb": _("Close the chapter"), "back": _scenes_url(reader)}
    if is_preview(request):
        return render_preview(request, "chapters/close.html", form, **page)

    def send(sent: Submission) -> str:
        title, next_title = form.cleaned_data["title"], form.cleaned_data["next_title"]
        return actions.close_chapter(sent, known.chapter.key, title, form.written(), next_title, form.parts)

    if key := _submit_recap(request, reader, form, send):
        messages.success(request, _("The chapter is closed."))
        return redirect("chapter", reader.campaign.key, key)
    return render_form(request, "chapters/close.html", form, **page)


@require_POST
@for_gms
def reopen(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    queries.find(reader, key)
    form = Form(request.POST)
    if submit(request, reader, form, lambda sent: actions.reopen_chapter(sent, key)) is None:
        messages.error(request, " ".join(map(str, form.non_field_errors())))
    return redirect("chapter", reader.campaign.key, key)


@if_repeated("campaign")
@for_gms
def remove(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form, title = Form(posted(request)), queries.find(reader, key).chapter.title
    if submit(request, reader, form, lambda sent: actions.remove_chapter(sent, key)) is not None:
        return redirect(_scenes_url(reader))
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Remove “%(title)s”") % {"title": title},
        intro=_("Its recap is erased for good. Its scenes stay as they are, in no chapter."),
        verb=_("Remove the chapter"),
        back=reverse("chapter", args=[reader.campaign.key, key]),
    )


@require_POST
@for_members
def mark_recaps_read(request: HttpRequest, reader: Reader) -> HttpResponse:
    recaps.mark_read(reader, request.POST.getlist("chapter"))
    return redirect(_scenes_url(reader))


def _submit_recap(
    request: HttpRequest, reader: Reader, form: RecapForm, send: Callable[[Submission], str]
) -> str | None:
    def sending(sent: Submission) -> str:
        try:
            return send(sent)
        except EditConflict as conflict:
            form.catch_up(conflict.current)
            raise

    return submit(request, reader, form, sending)


def _scenes_url(reader: Reader) -> str:
    return reverse("campaign", args=[reader.campaign.key])
