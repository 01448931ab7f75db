"""A character's tabs and portrait."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters import queries, tabs
from rolnegro.characters.actions.tabs import set_portrait, write_tab
from rolnegro.characters.audiences import Reader
from rolnegro.characters.forms.tabs import PortraitForm, TabForm
from rolnegro.characters.models import Character, Tab
from rolnegro.characters.page_access import for_members
from rolnegro.characters.slots import ABOVE_PAGE, CharacterPage
from rolnegro.images.attachments import attach_image, upload_from


@for_members
@require_safe
def character_tab(request: HttpRequest, reader: Reader, key: str, tab: str) -> HttpResponse:
    character = queries.known(reader, key)
    return tab_page(request, reader, character, tabs.find(reader, character, tab))


def tab_page(request: HttpRequest, reader: Reader, character: Character, tab: Tab) -> HttpResponse:
    context = {
        "character": character,
        "tab": tab,
        "text": tabs.text(character, tab),
        "controls": reader.controls(character),
        "above": ABOVE_PAGE.filled(CharacterPage(reader, character, tab)),
        "audience": _audience(character, tab),
    }
    return render(request, "characters/tab.html", context)


@for_members
def edit_tab(request: HttpRequest, reader: Reader, key: str, tab: str) -> HttpResponse:
    character = queries.controlled(reader, key)
    shown = tabs.find(reader, character, tab)
    if shown is Tab.DESCRIPTION:  # It is edited with the profile, or with the draft.
        raise Http404
    form = TabForm(posted(request), initial=TabForm.initial_for(tabs.text(character, shown)))
    form.fields["text"].label, form.fields["text"].help_text = shown.label, _audience(character, shown)
    attach_image(request, reader, form, "text")
    back = reverse("character_tab", args=[reader.campaign.key, key, tab])

    def save(sent: Submission) -> str:
        with form.catching_up():
            return write_tab(sent, key, tab, form.cleaned_data["text"], form.cleaned_data["seen"])

    if submit(request, reader, form, save) is not None:
        return redirect(back)
    return render_form(request, "characters/edit_text.html", form, title=character.name, back=back)


@for_members
def portrait(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    character, removes = queries.controlled(reader, key), "remove" in request.POST
    form = forms.Form(request.POST) if removes else PortraitForm(posted(request), request.FILES or None)
    back = reverse("character", args=[reader.campaign.key, key])

    def save(sent: Submission) -> str:
        return set_portrait(sent, key, None if removes else upload_from(request, reader, square=True))

    if submit(request, reader, form, save) is not None:
        return redirect(back)
    return render_form(request, "characters/portrait.html", form, character=character, back=back)


def _audience(character: Character, tab: Tab) -> str:
    if tab is Tab.GM_NOTES:
        return _("Only the GM reads this.")
    if tab in tabs.PRIVATE:
        return _("Only the character’s player and the GM read this.")
    if character.listed:
        return _("The whole table reads this.")
    return _("The whole table will read this once the character is in the list.")
