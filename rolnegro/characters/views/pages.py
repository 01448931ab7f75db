"""The list of characters, and a character's page."""

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import render_form
from rolnegro.characters import queries
from rolnegro.characters.audiences import Reader
from rolnegro.characters.forms.extra_fields import approval_fields
from rolnegro.characters.forms.new_characters import ReviewForm
from rolnegro.characters.history import history
from rolnegro.characters.models import Character, Tab
from rolnegro.characters.new_sheets import lost_choices
from rolnegro.characters.numbered_names import Gang, gangs
from rolnegro.characters.page_access import for_members
from rolnegro.characters.slots import (
    ABOVE_DRAFT,
    ABOVE_PAGE,
    DRAFTED_SHEETS,
    LIST_TOOLS,
    SHEETS,
    UNDER_SHEETS,
    CharacterPage,
)
from rolnegro.characters.views.tabs import tab_page
from rolnegro.characters.wording import word_entry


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
        "tools": LIST_TOOLS.filled(reader) if reader.is_gm else [],
        "has_own": any(map(reader.plays, known)),
    }
    return render(request, "characters/list.html", context)


@for_members
@require_safe
def character(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    shown = queries.known(reader, key)
    extras = approval_fields(reader) if reader.is_gm and shown.awaits_approval else []
    return character_page(request, reader, shown, ReviewForm(key, extras))


def character_page(request: HttpRequest, reader: Reader, shown: Character, form: BaseForm) -> HttpResponse:
    """The public page, the draft or the sheet. Only the character's player and the GMs get the last two."""
    if not reader.controls(shown):
        return tab_page(request, reader, shown, Tab.DESCRIPTION)
    page = CharacterPage(reader, shown)
    if not shown.is_approved:
        sheets = [*DRAFTED_SHEETS.filled(page), *UNDER_SHEETS.filled(page)]
        return render_form(
            request,
            "characters/draft.html",
            form,
            character=shown,
            above=ABOVE_DRAFT.filled(page),
            sheets=sheets,
            lost_choices=lost_choices(shown),
        )
    changes = history(reader, shown, request.GET.get("before"))
    return render_form(
        request,
        "characters/sheet.html",
        form,
        character=shown,
        above=ABOVE_PAGE.filled(page),
        sheets=SHEETS.filled(page),
        under_sheets=UNDER_SHEETS.filled(page),
        entries=[(lines[0], word_entry(lines, reader)) for lines in changes.entries],
        older=changes.older,
    )
