"""The pages that change a character's sheet. Its player and the GMs open them, and only a GM undoes."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rolnegro.campaigns.submitting import next_page, posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters import queries
from rolnegro.characters.actions.editing import StaleEdit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms, for_members
from rolnegro.characters.views.changes import character_url
from rolnegro.characters.views.pages import character_page
from rolnegro.systems.free.sheets import actions
from rolnegro.systems.free.sheets.forms import CounterForm, EditForm
from rolnegro.systems.free.sheets.shown import counter
from rolnegro.systems.free.system import with_free


@for_members
@with_free
def edit_sheet(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character = queries.approved(reader, key)
    form, back = EditForm(reader, character, posted(request)), next_page(request, character_url(reader, key))

    def save(sent: Submission) -> str:
        try:
            return actions.edit_sheet(sent, key, form.edits, form.cleaned_data["reason"])
        except StaleEdit:
            form.catch_up()
            raise

    if submit(request, reader, form, save) is not None:
        messages.success(request, _("The sheet of %(name)s is changed.") % {"name": character.name})
        return redirect(back)
    page = {"title": character.name, "verb": _("Save"), "back": back}
    return render_form(request, "systems/free/sheets/edit.html", form, **page)


@for_members
@with_free
def move_counter(request: HttpRequest, reader: Reader, key: str, field: str) -> HttpResponse:
    form, back = CounterForm(posted(request)), next_page(request, character_url(reader, key))

    def move(sent: Submission) -> str:
        return actions.move_counter(sent, key, field, form.by, form.cleaned_data["reason"])

    moved = submit(request, reader, form, move)
    character = queries.approved(reader, key)
    entry = counter(reader, character, field)
    name, standing = character.name, f"{entry.field.name}: {entry.value}/{entry.maximum}"
    if moved is not None:
        messages.success(request, f"{name} · {standing}")
        return redirect(back)
    return render_form(
        request, "common/form_page.html", form, title=standing, intro=name, verb=_("Save"), back=back
    )


@for_gms
@with_free
@require_POST
def undo_change(request: HttpRequest, reader: Reader, key: str, line: str) -> HttpResponse:
    form = forms.Form(request.POST)
    if submit(request, reader, form, lambda sent: actions.undo_change(sent, key, line)) is None:
        return character_page(request, reader, queries.approved(reader, key), form)
    messages.success(request, _("The change is undone."))
    return redirect(character_url(reader, key))
