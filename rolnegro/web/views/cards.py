"""The Injury and Shock decks."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from combat.cards import Harm, Severity
from rolnegro.characters.audiences import Reader
from rolnegro.decks import actions, queries
from rolnegro.decks.models import Card, Kind
from rolnegro.web.access import for_gms
from rolnegro.web.forms.cards import CardForm
from rolnegro.web.submitting import posted, render_form, submit


@for_gms
@require_safe
def deck(request: HttpRequest, reader: Reader, harm: Harm) -> HttpResponse:
    if not reader.campaign.uses_group_fights:
        # The tab leads here, whichever rule sets are in use.
        return redirect("catalogue", reader.campaign.key, "weapons")
    cards = queries.cards(reader.member).filter(kind__in=[harm, Kind.BOTH])
    return render(request, "decks/deck.html", {"section": harm, "cards": cards})


@for_gms
def edit(request: HttpRequest, reader: Reader, key: str | None = None) -> HttpResponse:
    card = _card(reader, key) if key else None
    asked = Kind.SHOCK if request.GET.get("kind") == Kind.SHOCK else Kind.INJURY
    initial = CardForm.initial_for(card) if card else {"kind": asked, "severity": Severity.MINOR}
    form = CardForm(posted(request), initial=initial)
    if saved := submit(request, reader, form, lambda sent: actions.save_card(sent, form.draft(), key)):
        messages.success(request, _("The card is saved."))
        return redirect(f"{_deck_url(reader, form.data['kind'])}#card-{saved}")
    return render_form(
        request,
        "decks/card_form.html",
        form,
        card=card,
        title=_("Edit the card") if card else _("New card"),
        verb=_("Save the card"),
        back=_deck_url(reader, card.kind if card else asked),
    )


@for_gms
def delete(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = forms.Form(posted(request))
    # The card is looked up afterwards, because the second of two clicks finds it gone.
    if submit(request, reader, form, lambda sent: actions.delete_card(sent, key)) is not None:
        messages.success(request, _("The card is deleted."))
        return redirect(_deck_url(reader, request.POST.get("kind")))
    card = _card(reader, key)
    back = reverse("edit_card", args=[reader.campaign.key, key])
    return render_form(
        request,
        "decks/delete_card.html",
        form,
        card=card,
        title=_("Delete this card?"),
        verb=_("Delete the card"),
        back=back,
    )


def _card(reader: Reader, key: str) -> Card:
    return get_object_or_404(queries.cards(reader.member), key=key)


def _deck_url(reader: Reader, kind: str | None) -> str:
    return reverse("shock_deck" if kind == Kind.SHOCK else "decks", args=[reader.campaign.key])
