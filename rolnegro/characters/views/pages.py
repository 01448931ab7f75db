"""The list of characters, and a character's page."""

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

import combat.sheets
from combat.new_characters import cost, overspent
from rolnegro.campaigns.submitting import render_form
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.forms.profiles import ReviewForm
from rolnegro.characters.history import history
from rolnegro.characters.models import Character, Tab
from rolnegro.characters.numbered_names import Gang, gangs
from rolnegro.characters.page_access import for_members
from rolnegro.characters.views.tabs import tab_page
from rolnegro.characters.wording import word_entry
from rolnegro.systems.gumshoe.cards.hands.display import hand_of
from sombra.sheets import Sheet


@for_members
@require_safe
def characters(request: HttpRequest, reader: Reader) -> HttpResponse:
    known = list(queries.visible(reader))
    approved = [one for one in known if one.is_approved]
    played = sorted((one for one in approved if one.player), key=lambda one: not reader.plays(one))
    sections = [
        (_("Drafts"), [Gang(one.name, [one]) for one in known if not one.is_approved]),
        (_("The players’ characters"), [Gang(one.name, [one]) for one in played]),
        (_("The GM’s characters"), gangs(one for one in approved if not one.player)),
    ]
    context = {
        "sections": [(heading, found) for heading, found in sections if found],
        "can_pass_time": reader.is_gm and reader.campaign.uses_sombra and bool(queries.bleeding(reader)),
        "has_own": any(map(reader.plays, known)),
    }
    return render(request, "characters/list.html", context)


@for_members
@require_safe
def character(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    return character_page(request, reader, queries.known(reader, key), ReviewForm())


def character_page(request: HttpRequest, reader: Reader, shown: Character, form: BaseForm) -> HttpResponse:
    """The public page, the draft or the sheet. Only the character's player and the GMs get the last two."""
    if not reader.controls(shown):
        return tab_page(request, reader, shown, Tab.DESCRIPTION)
    campaign = reader.campaign
    examined = queries.examined(reader, shown) if campaign.uses_sombra and not reader.is_gm else None
    if not shown.is_approved:
        ratings = shown.drafted_ratings
        spending = {
            "ratings": ratings,
            "sombra": Sheet(shown.drafted_scores),
            "spent": cost(ratings),
            "over": overspent(ratings, campaign.point_budget),
        }
        return render_form(request, "characters/draft.html", form, character=shown, **spending)
    sombra = queries.sombra_sheet(reader, shown) if campaign.uses_sombra else Sheet()
    page = history(reader, shown, request.GET.get("before"))
    entries = [(lines[0], word_entry(lines, reader)) for lines in page.entries]
    return render_form(
        request,
        "characters/sheet.html",
        form,
        character=shown,
        sheet=shown.sheet if _shows_group_sheet(shown, sombra) else None,
        hand=hand_of(shown, campaign),
        sombra=sombra,
        examined=examined,
        entries=entries,
        older=page.older,
    )


def _shows_group_sheet(character: Character, sombra: Sheet) -> bool:
    """An empty one is left out for a character who was made for Sistema Sombra alone."""
    is_used = character.sheet != combat.sheets.Sheet() or bool(character.investigative)
    return character.campaign.uses_group_fights and (is_used or sombra.is_blank)
