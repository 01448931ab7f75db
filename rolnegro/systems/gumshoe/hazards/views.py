"""The campaign's list of hazards."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import next_page, posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.decks import queries
from rolnegro.decks.models import Hazard
from rolnegro.systems.gumshoe.hazards.actions import delete_hazard, save_hazard
from rolnegro.systems.gumshoe.hazards.forms import HazardForm


@for_gms
@require_safe
def hazards(request: HttpRequest, reader: Reader) -> HttpResponse:
    context = {"section": "hazards", "hazards": queries.hazards(reader.member)}
    return render(request, "systems/gumshoe/hazards/hazards.html", context)


@for_gms
def edit(request: HttpRequest, reader: Reader, key: str | None = None) -> HttpResponse:
    hazard = _hazard(reader, key) if key else None
    form = HazardForm(posted(request), reader.campaign, list(queries.cards(reader.member)), hazard)
    onward, listed = next_page(request, ""), reverse("hazards", args=[reader.campaign.key])
    page = {
        "hazard": hazard,
        "title": _("Edit the hazard") if hazard else _("New hazard"),
        "verb": _("Save the hazard"),
        "back": onward or listed,
    }
    if is_preview(request):
        return render_preview(request, "systems/gumshoe/hazards/hazard_form.html", form, **page)
    if saved := submit(request, reader, form, lambda sent: save_hazard(sent, form.draft(), key)):
        messages.success(request, _("The hazard is saved."))
        return redirect(onward or f"{listed}#hazard-{saved}")
    return render_form(request, "systems/gumshoe/hazards/hazard_form.html", form, **page)


@for_gms
def delete(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = forms.Form(posted(request))
    # The hazard is looked up afterwards, because the second of two clicks finds it gone.
    if submit(request, reader, form, lambda sent: delete_hazard(sent, key)) is not None:
        messages.success(request, _("The hazard is deleted."))
        return redirect("hazards", reader.campaign.key)
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Delete the hazard “%(hazard)s”?") % {"hazard": _hazard(reader, key)},
        intro=_("Its cards stay in the decks, and in the hands of those who took them."),
        verb=_("Delete the hazard"),
        back=reverse("edit_hazard", args=[reader.campaign.key, key]),
    )


def _hazard(reader: Reader, key: str) -> Hazard:
    return get_object_or_404(queries.hazards(reader.member), key=key)
