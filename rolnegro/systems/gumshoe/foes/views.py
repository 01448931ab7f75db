"""The bestiary."""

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
from rolnegro.decks.models import Foe
from rolnegro.systems.gumshoe.foes.actions import delete_foe, save_foe
from rolnegro.systems.gumshoe.foes.forms import FoeForm
from rolnegro.systems.gumshoe.foes.odds import foe_odds


@for_gms
@require_safe
def bestiary(request: HttpRequest, reader: Reader) -> HttpResponse:
    return render(
        request,
        "systems/gumshoe/foes/bestiary.html",
        {"section": "foes", "foes": queries.foes(reader.member)},
    )


@for_gms
def edit(request: HttpRequest, reader: Reader, key: str | None = None) -> HttpResponse:
    foe = _foe(reader, key) if key else None
    form = FoeForm(posted(request), list(queries.cards(reader.member)), foe)
    onward, listed = next_page(request, ""), reverse("bestiary", args=[reader.campaign.key])
    previewing = is_preview(request)
    if not previewing and (
        saved := submit(request, reader, form, lambda sent: save_foe(sent, form.draft(), key))
    ):
        messages.success(request, _("The foe is saved."))
        return redirect(onward or f"{listed}#foe-{saved}")
    return (render_preview if previewing else render_form)(
        request,
        "systems/gumshoe/foes/foe_form.html",
        form,
        foe=foe,
        odds=foe_odds(reader, *form.so_far()),
        title=_("Edit the foe") if foe else _("New foe"),
        verb=_("Save the foe"),
        back=onward or listed,
    )


@for_gms
def delete(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = forms.Form(posted(request))
    # The foe is looked up afterwards, because the second of two clicks finds it gone.
    if submit(request, reader, form, lambda sent: delete_foe(sent, key)) is not None:
        messages.success(request, _("The foe is deleted."))
        return redirect("bestiary", reader.campaign.key)
    return render_form(
        request,
        "common/form_page.html",
        form,
        title=_("Delete %(foe)s?") % {"foe": _foe(reader, key)},
        intro=_("Its cards stay in the decks, and fights that have already started keep their copy of it."),
        verb=_("Delete the foe"),
        back=reverse("edit_foe", args=[reader.campaign.key, key]),
    )


def _foe(reader: Reader, key: str) -> Foe:
    return get_object_or_404(queries.foes(reader.member), key=key)
