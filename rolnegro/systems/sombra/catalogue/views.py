"""Listing, editing and deleting the catalogue's weapons, armour, covers, vehicles and templates."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.systems.sombra.catalogue import queries
from rolnegro.systems.sombra.catalogue.actions import delete_entry
from rolnegro.systems.sombra.catalogue.models import CatalogueEntry
from rolnegro.systems.sombra.catalogue.sections import ENTRY_TYPES, EntryType
from rolnegro.systems.sombra.system import sombra_rules


@for_gms
@require_safe
def catalogue(request: HttpRequest, reader: Reader, section: str) -> HttpResponse:
    entry_type, rules = _entry_type(section), sombra_rules(reader.campaign)
    groups: dict[str, list[object]] = {}
    entries = queries.entries(entry_type.kind, reader.member)
    for entry in entries:
        summary = entry_type.summary(entry.as_rule(), rules)
        groups.setdefault(summary.heading, []).append((entry, summary.facts))
    context = {
        "section": section,
        "entry_type": entry_type,
        "groups": sorted(groups.items()),
        "has_defaults": any(entry.house_default for entry in entries),
    }
    return render(request, "systems/sombra/catalogue/catalogue.html", context)


@for_gms
def edit(request: HttpRequest, reader: Reader, section: str, key: str | None = None) -> HttpResponse:
    entry_type = _entry_type(section)
    if key is None and not entry_type.add:
        raise Http404
    entry = _entry(reader, entry_type, key) if key else None
    form = entry_type.form(posted(request), sombra_rules(reader.campaign), entry)
    listed = reverse("catalogue", args=[reader.campaign.key, section])
    if saved := submit(request, reader, form, lambda sent: form.save(sent, entry_type.kind, key)):
        messages.success(request, _("“%(name)s” is saved.") % {"name": form.data.get("name", "").strip()})
        return redirect(f"{listed}#entry-{saved}")
    return render_form(
        request,
        "systems/sombra/catalogue/entry_form.html",
        form,
        section=section,
        entry=entry,
        title=entry.name if entry else entry_type.add,
        intro=entry and _("Characters and fights keep the copies that they already have."),
        verb=_("Save"),
        back=listed,
    )


@for_gms
def delete(request: HttpRequest, reader: Reader, section: str, key: str) -> HttpResponse:
    entry_type, form = _entry_type(section), forms.Form(posted(request))
    # The entry is looked up afterwards, because the second of two clicks finds it gone.
    if submit(request, reader, form, lambda sent: delete_entry(sent, entry_type.kind, key)) is not None:
        messages.success(request, _("It is gone from the catalogue."))
        return redirect("catalogue", reader.campaign.key, section)
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Delete “%(name)s” from the catalogue?") % {"name": _entry(reader, entry_type, key)},
        intro=_("Characters and fights keep the copies that they already have."),
        verb=_("Delete from the catalogue"),
        back=reverse("edit_entry", args=[reader.campaign.key, section, key]),
    )


def _entry_type(section: str) -> EntryType:
    if section not in ENTRY_TYPES:
        raise Http404
    return ENTRY_TYPES[section]


def _entry(reader: Reader, entry_type: EntryType, key: str) -> CatalogueEntry:
    return get_object_or_404(queries.entries(entry_type.kind, reader.member), key=key)
