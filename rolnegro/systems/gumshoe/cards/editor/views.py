"""The Injury and Shock decks."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from combat.cards import Harm, Severity
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_gms
from rolnegro.common.folding import folded
from rolnegro.common.forms.previews import is_preview, render_preview
from rolnegro.decks import queries
from rolnegro.decks.models import Card, CardKind
from rolnegro.systems.gumshoe.cards.editor.actions import TradeLoop, delete_card, save_card
from rolnegro.systems.gumshoe.cards.editor.forms import CardForm
from rolnegro.systems.gumshoe.cards.editor.patterns import PATTERNS
from rolnegro.systems.gumshoe.cards.wording.rules import word_rule
from rolnegro.systems.gumshoe.system import uses_gumshoe


def injury_deck(request: HttpRequest, reader: Reader) -> HttpResponse:
    """The deck of Injuries. The Catalogue tab's own view calls it, for a GM."""
    return _deck(request, reader, Harm.INJURY)


@for_gms
@require_safe
def shock_deck(request: HttpRequest, reader: Reader) -> HttpResponse:
    if not uses_gumshoe(reader.campaign):
        return redirect("decks", reader.campaign.key)
    return _deck(request, reader, Harm.SHOCK)


def _deck(request: HttpRequest, reader: Reader, harm: Harm) -> HttpResponse:
    cards = queries.cards(reader.member).filter(kind__in=[harm, CardKind.BOTH])
    query = request.GET.get("q", "").strip()
    found = [card for card in cards if _mentions(card, query, reader.campaign)]
    context = {"section": harm, "cards": cards, "query": query, "found": found}
    return render(request, "systems/gumshoe/cards/editor/deck.html", context)


@for_gms
def edit(request: HttpRequest, reader: Reader, key: str | None = None) -> HttpResponse:
    asked = CardKind.SHOCK if request.GET.get("kind") == CardKind.SHOCK else CardKind.INJURY
    card = _card(reader, key) if key else Card(kind=asked, severity=Severity.MINOR)
    titles = queries.cards(reader.member).exclude(pk=card.pk).values_list("title", flat=True)
    form = CardForm(posted(request), reader.campaign, card, sorted(titles, key=folded))
    context = {
        "card": card if key else None,
        "sketch": form.sketch().as_rule(),
        "patterns": PATTERNS,
        "title": _("Edit the card") if key else _("New card"),
        "back": _deck_url(reader, card.kind),
    }
    if is_preview(request):
        template = (
            "systems/gumshoe/cards/editor/live.html"
            if request.POST["preview"] == "live"
            else "systems/gumshoe/cards/editor/card_form.html"
        )
        return render_preview(request, template, form, **context)
    if saved := submit(request, reader, form, lambda sent: _save(sent, form, key)):
        messages.success(request, _("The card is saved."))
        return redirect(f"{_deck_url(reader, form.data['kind'])}#card-{saved}")
    return render_form(request, "systems/gumshoe/cards/editor/card_form.html", form, **context)


@for_gms
def delete(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    form = forms.Form(posted(request))
    # The card is looked up afterwards, because the second of two clicks finds it gone.
    if submit(request, reader, form, lambda sent: delete_card(sent, key)) is not None:
        messages.success(request, _("The card is deleted."))
        return redirect(_deck_url(reader, request.POST.get("kind")))
    card = _card(reader, key)
    back = reverse("edit_card", args=[reader.campaign.key, key])
    return render_form(
        request,
        "systems/gumshoe/cards/editor/delete_card.html",
        form,
        card=card,
        title=_("Delete this card?"),
        verb=_("Delete the card"),
        back=back,
    )


def _save(sent: Submission, form: CardForm, key: str | None) -> str:
    try:
        return save_card(sent, form.draft(), key)
    except TradeLoop as refused:
        form.blame_trades(refused.titles, refused.message)
        raise


def _mentions(card: Card, query: str, campaign: Campaign) -> bool:
    """Whether each word of the query is somewhere in the card's title, its text or the wording of its rules."""
    if not query:
        return True
    said = folded(" ".join([card.title, card.text, *(str(word_rule(rule, campaign)) for rule in card.rules)]))
    return all(word in said for word in folded(query).split())


def _card(reader: Reader, key: str) -> Card:
    return get_object_or_404(queries.cards(reader.member), key=key)


def _deck_url(reader: Reader, kind: str | None) -> str:
    return reverse("shock_deck" if kind == CardKind.SHOCK else "decks", args=[reader.campaign.key])
