"""The builder: the pages on which a GM makes the campaign's sheet."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import if_repeated, posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.systems.free.rules import building
from rolnegro.systems.free.rules.templates import Section
from rolnegro.systems.free.sheet_templates import files
from rolnegro.systems.free.sheet_templates.actions import Change, change_template
from rolnegro.systems.free.sheet_templates.forms import (
    CopiesForm,
    FieldForm,
    FileForm,
    SectionForm,
    ShippedForm,
)
from rolnegro.systems.free.sheet_templates.uses import uses_of
from rolnegro.systems.free.sheet_templates.wording import word_field
from rolnegro.systems.free.system import template_of, with_free

FOLDER = "systems/free/sheet_templates"
VALUES_ARE_KEPT = gettext_lazy(
    "Characters keep what they have written. It shows again if you put a field back, from the foot of the sheet."
)


@for_gms
@with_free
@require_safe
def builder(request: HttpRequest, reader: Reader) -> HttpResponse:
    template = template_of(reader.campaign)
    sections = [(one, [(field, word_field(field)) for field in one.fields]) for one in template.sections]
    return render(
        request, f"{FOLDER}/builder.html", {"sections": sections, "removed": template.removed[::-1]}
    )


def _form_page(
    request: HttpRequest,
    reader: Reader,
    form: forms.Form,
    change: Change,
    page: str = "common/form_page.html",
    anchor: str = "",
    **context: Any,
) -> HttpResponse:
    """A page that makes one change, and leads back to the builder at the part that has the key `anchor`."""
    back = reverse("sheet_builder", args=[reader.campaign.key]) + (anchor and f"#part-{anchor}")
    if submit(request, reader, form, lambda sent: change_template(sent, change)) is not None:
        return redirect(back)
    return render_form(request, page, form, back=back, **{"verb": _("Save"), **context})


@for_gms
@with_free
def section(request: HttpRequest, reader: Reader, key: str = "") -> HttpResponse:
    template = template_of(reader.campaign)
    found = template.section(key)
    if key and not found:
        raise Http404
    form, title = SectionForm(posted(request), template, found), found.name if found else _("Add a section")
    return _form_page(
        request, reader, form, form.change, f"{FOLDER}/section.html", form.key, title=title, key=key
    )


@for_gms
@with_free
def field(request: HttpRequest, reader: Reader, key: str = "") -> HttpResponse:
    template = template_of(reader.campaign)
    found = next((one for one in (*template.fields, *template.removed) if one.key == key), None)
    if key and not found:
        raise Http404
    form = FieldForm(posted(request), template, found, request.GET.get("section", ""))
    context = {
        "title": found.name if found else _("Add a field"),
        "verb": _("Put it back") if found in template.removed else _("Save"),
        "key": key if template.field(key) else "",
        "names": template.names,
    }
    return _form_page(request, reader, form, form.change, f"{FOLDER}/field.html", form.field.key, **context)


@for_gms
@with_free
def copy_field(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    model, form = template_of(reader.campaign).field(key), CopiesForm(posted(request), key)
    if model is None:
        raise Http404
    title = _("More fields like %(name)s") % {"name": model.name}
    return _form_page(request, reader, form, form.change, anchor=key, title=title, intro=word_field(model))


@if_repeated("sheet_builder")
@for_gms
@with_free
def remove(request: HttpRequest, reader: Reader, key: str, is_section: bool) -> HttpResponse:
    template = template_of(reader.campaign)
    part = template.section(key) if is_section else template.field(key)
    if part is None:
        raise Http404
    without = building.without_section if is_section else building.without_field
    title = _("Take %(name)s off the sheet?") % {"name": part.name}
    return _form_page(
        request,
        reader,
        forms.Form(posted(request)),
        lambda now: without(now, key),
        f"{FOLDER}/remove.html",
        title=title,
        intro=VALUES_ARE_KEPT,
        verb=_("Take it off"),
        uses=uses_of(reader.campaign, part.fields if isinstance(part, Section) else [part]),
    )


@for_gms
@with_free
def use_shipped(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = ShippedForm(posted(request))
    return _form_page(
        request,
        reader,
        form,
        form.change,
        f"{FOLDER}/replace.html",
        title=_("Use a ready-made sheet"),
        kept=VALUES_ARE_KEPT,
        uses=uses_of(reader.campaign, template_of(reader.campaign).fields),
    )


@for_gms
@with_free
def upload(request: HttpRequest, reader: Reader) -> HttpResponse:
    form = FileForm(posted(request), request.FILES or None)
    return _form_page(
        request,
        reader,
        form,
        form.change,
        f"{FOLDER}/replace.html",
        title=_("Load a sheet from a file"),
        kept=VALUES_ARE_KEPT,
        uses=uses_of(reader.campaign, template_of(reader.campaign).fields),
    )


@for_gms
@with_free
@require_safe
def download(request: HttpRequest, reader: Reader) -> HttpResponse:
    name = f"{slugify(reader.campaign.title) or 'rolnegro'}.sheet.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(files.written(template_of(reader.campaign)), "application/json", headers=headers)
