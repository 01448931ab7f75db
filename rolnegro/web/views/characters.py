"""The list of characters, and a character's page."""

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from combat.new_characters import cost, overspent
from rolnegro.campaigns.abilities import folded
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.history import history
from rolnegro.characters.models import Character
from rolnegro.web.access import for_members
from rolnegro.web.forms.characters import ReviewForm
from rolnegro.web.submitting import render_form
from rolnegro.web.wording.ledger import word_line


@for_members
@require_safe
def characters(request: HttpRequest, reader: Reader) -> HttpResponse:
    known = list(queries.visible(reader))
    approved = [one for one in known if one.is_approved]
    played = sorted((one for one in approved if one.player), key=lambda one: one.player != reader.member)
    extras = sorted((one for one in approved if not one.player), key=lambda one: folded(one.name))
    sections = [
        (_("Drafts"), [one for one in known if not one.is_approved]),
        (_("The players’ characters"), played),
        (_("The GM’s characters"), extras),
    ]
    context = {
        "sections": [(heading, found) for heading, found in sections if found],
        "has_own": any(one.player == reader.member for one in known),
    }
    return render(request, "characters/list.html", context)


@for_members
@require_safe
def character(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return character_page(request, reader, queries.known(reader, key), ReviewForm())


def character_page(request: HttpRequest, reader: Reader, shown: Character, form: BaseForm) -> HttpResponse:
    """The public page, the draft or the sheet. Only the character's player and the GMs get the last two."""
    campaign = reader.campaign
    if not reader.controls(shown):
        return render(request, "characters/page.html", {"character": shown})
    if not shown.is_approved:
        ratings = shown.drafted_ratings
        spending = {
            "ratings": ratings,
            "spent": cost(ratings),
            "over": overspent(ratings, campaign.point_budget),
        }
        return render_form(request, "characters/draft.html", form, character=shown, **spending)
    page = history(reader, shown, request.GET.get("before"))
    entries = [(lines[0], [word_line(line, campaign) for line in lines]) for lines in page.entries]
    return render_form(
        request,
        "characters/sheet.html",
        form,
        character=shown,
        sheet=shown.sheet,
        entries=entries,
        older=page.older,
    )
